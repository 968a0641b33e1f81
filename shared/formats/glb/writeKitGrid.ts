import { WebIO, type Mesh } from '@gltf-transform/core';
import { cos, sin } from '../../geometry/maths';
import type { Address, Lattice } from '../../kits/lattice';
import type { PalettePiece, Tile } from '../../kits/palette';
import { GlbWriter } from './GlbWriter';

/** One node for each cell, at the size at which the kit was modelled. The copies of a piece share its mesh. */
export function writeKitGrid(
  lattice: Lattice,
  addresses: readonly Address[],
  tiles: readonly Tile[],
): Promise<Uint8Array> {
  const { size, sides } = lattice;
  const writer = new GlbWriter();
  const meshes = new Map<PalettePiece, Mesh>();
  tiles.forEach(({ piece, turn }, cell) => {
    const mesh = meshes.get(piece) ?? writer.art.mesh(piece.name, piece.mesh);
    meshes.set(piece, mesh);
    const { x, y } = lattice.centreOf(addresses[cell]);
    const halfAngle = (-Math.PI * turn) / sides;
    writer
      .node(`${piece.name}_${cell}`, { role: 'solid' })
      .setMesh(mesh)
      .setTranslation([x, 0, y])
      .setRotation([0, sin(halfAngle), 0, cos(halfAngle)])
      .setScale([size, size, size]);
  });
  return new WebIO().writeBinary(writer.document);
}
