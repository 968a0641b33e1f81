import type { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import type { GltfFile } from './GltfFile';
import { gltfOf } from './gltfOf';
import { glbNodesOf } from './levelNodes';
import { simplifierFor } from './simplify';

async function gltfOfWorld(world: World, options: ExportOptions): Promise<GltfFile> {
  const { tree, scene, isInReach } = glbNodesOf(world, options);
  const triangles =
    options.navmesh &&
    scene.walks &&
    (await import('./navmesh')).navmeshOf(scene, isInReach, world.project.player.wadeM);
  if (triangles) {
    const mesh = { name: 'navmesh', triangles, look: 'unseen' } as const;
    tree.add('level', { suffix: '-navmesh', craton: { role: 'navmesh' }, mesh });
  }
  return gltfOf(tree, await simplifierFor(isInReach));
}

/** It does not await, so that the nodes are let go before the file takes its memory, as is the world if no one else has it. */
export const writeGlb = (world: World, options: ExportOptions = {}): Promise<Uint8Array> =>
  gltfOfWorld(world, options).then((file) => file.finish());
