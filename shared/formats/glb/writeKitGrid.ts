import { remembered } from '../../cache/remembered';
import { TAU } from '../../geometry/maths';
import type { Address, Lattice } from '../../kits/lattice';
import type { PalettePiece, Tile } from '../../kits/palette';
import { joinedPieces } from './file/pieces';
import { gltfOf } from './gltfOf';
import { NodeTree, poseAt } from './nodes/NodeTree';

/** One node for each cell, at the size at which the kit was modelled. The copies of a piece share its mesh. */
export function writeKitGrid(lattice: Lattice, addresses: readonly Address[], tiles: readonly Tile[]): Uint8Array {
  const [{ size, sides }, tree] = [lattice, new NodeTree()];
  const meshOf = remembered(({ name, mesh }: PalettePiece) => ({ name, art: mesh }));
  tiles.forEach(({ piece, turn }, cell) => {
    const { x, y } = lattice.centreOf(addresses[cell]);
    const pose = poseAt([x, 0, y], (-TAU * turn) / sides, [size, size, size]);
    tree.add(`${piece.name}_${cell}`, { craton: { role: 'solid' }, pose, mesh: meshOf(piece) });
  });
  return joinedPieces(gltfOf(tree).finish());
}
