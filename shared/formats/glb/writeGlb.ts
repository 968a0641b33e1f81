import type { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import { encodeGlb } from './encodeGlb';
import { nodesOf } from './levelNodes';
import { simplifierFor } from './simplify';

export async function writeGlb(world: World, options: ExportOptions = {}): Promise<Uint8Array> {
  const { tree, scene, isInReach } = nodesOf(world, options);
  const triangles =
    options.navmesh &&
    scene.walks &&
    (await import('./navmesh')).navmeshOf(scene, isInReach, world.project.player.wadeM);
  if (triangles) {
    const mesh = { name: 'navmesh', triangles, look: 'unseen' } as const;
    tree.add('level', { suffix: '-navmesh', craton: { role: 'navmesh' }, mesh });
  }
  return encodeGlb(tree, await simplifierFor(isInReach));
}
