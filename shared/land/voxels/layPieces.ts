import { plumb, stipple } from '../../scene/meshes/rasterise';
import type { Triangles } from '../../scene/meshes/triangles';
import type { Columns } from './measureColumns';
import type { VoxelPalette } from './palette';
import { AIR, cellAt, samplesOf, type Voxels } from './volume';

/** A kit's own ground lies up to this far over the land. */
const PAVING_M = 0.6;

/** Puts a kit's pieces in: their paving as the colour of the turf, and all that stands over it as voxels of its own. */
export function layPieces(
  voxels: Voxels,
  { ground, groundM }: Columns,
  pieces: Triangles,
  palette: VoxelPalette,
): void {
  const { cells, origin, sizeM, width, height, depth } = voxels;
  plumb(samplesOf(voxels), pieces, (column, spot) => {
    if (Math.abs(spot.along(1) - groundM[column]) > PAVING_M) return;
    const top = cellAt(voxels, column % width, ground[column] - 1, Math.floor(column / width));
    cells[top] = palette.near('turf', spot.color());
  });
  stipple(pieces, 0.45 * sizeM, (spot) => {
    const inside = (axis: number): number =>
      Math.floor(spot.along(axis) / sizeM - 0.25 * spot.read(pieces.normals, 3, axis));
    const [x, y, z] = [inside(0) - origin.x, inside(1) - origin.y, inside(2) - origin.z];
    if (x < 0 || x >= width || y >= height || z < 0 || z >= depth) return;
    const column = z * width + x;
    const overM = spot.along(1) - groundM[column];
    if (overM <= PAVING_M) return;
    // The foot of a wall reaches down to the turf, however that was rounded.
    const foot = overM < PAVING_M + sizeM ? ground[column] : y;
    for (let layer = foot; layer <= y; layer++) {
      const cell = cellAt(voxels, x, layer, z);
      // Seen from above, a roof must win over the beams and walls that share its voxel.
      const isRoof = palette.swatches[cells[cell]].matter === 'built' && spot.read(pieces.normals, 3, 1) > 0.3;
      if (cells[cell] === AIR || isRoof) cells[cell] = palette.near('built', spot.color());
    }
  });
}
