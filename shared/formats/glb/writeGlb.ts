import type { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import { joinedPieces, piecesInParts, type FilePiece } from './file/pieces';
import { gltfOf } from './gltfOf';
import { simplifierFor } from './meshes/simplify';
import { glbNodesOf } from './nodes/levelNodes';

async function piecesOfGlb(world: World, options: ExportOptions): Promise<FilePiece[]> {
  const { tree, scene, isInReach } = glbNodesOf(world, options);
  const triangles =
    options.navmesh &&
    scene.walks &&
    (await import('./nodes/navmesh')).navmeshOf(scene, isInReach, world.project.player.wadeM);
  if (triangles) {
    const mesh = { name: 'navmesh', triangles, look: 'unseen' } as const;
    tree.add('level', { suffix: '-navmesh', craton: { role: 'navmesh' }, mesh });
  }
  return gltfOf(tree, await simplifierFor(isInReach)).finish();
}

/** It does not await, so that the nodes are let go before the file takes its memory, as is the world if no one else has it. */
export const writeGlb = (world: World, options: ExportOptions = {}): Promise<Uint8Array> =>
  piecesOfGlb(world, options).then(joinedPieces);

export const writeGlbInParts = (world: World, options: ExportOptions): Promise<Iterable<Uint8Array>> =>
  piecesOfGlb(world, options).then(piecesInParts);
