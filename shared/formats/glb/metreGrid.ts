import { vectorAt } from '../../geometry/sphere/sphere';
import { ofCorners, type PackedTriangles } from '../../scene/packed';
import { areaVector, vectorFrom } from '../../scene/triangles';

/** For a face that looks along x, y or z: the two axes that its grid follows. */
const GRID_AXES = [
  [2, 1],
  [0, 2],
  [0, 1],
];

/** Grey, with metres laid on each triangle from the axis that it faces most. A vertex is split where its triangles disagree. */
export function withMetreGrid(mesh: PackedTriangles): PackedTriangles {
  const axes = new Uint8Array(mesh.indices.length / 3).map((_, triangle) => {
    const [a, b, c] = [0, 1, 2]
      .map((corner) => vectorAt(mesh.positions, mesh.indices[3 * triangle + corner]))
      .map(vectorFrom);
    const shares = Object.values(areaVector(a, b, c)).map(Math.abs);
    return shares.indexOf(Math.max(...shares));
  });
  const axisAt = (corner: number): number => axes[Math.floor(corner / 3)];
  const split = ofCorners(mesh, mesh.indices, (corner) => 3 * mesh.indices[corner] + axisAt(corner));
  const uvs = new Float32Array((2 * split.positions.length) / 3);
  split.indices.forEach((vertex, corner) =>
    uvs.set(
      GRID_AXES[axisAt(corner)].map((along) => split.positions[3 * vertex + along]),
      2 * vertex,
    ),
  );
  return { ...split, uvs, materials: ['blockout'] };
}
