import { append } from '../../graph/grouped';
import { unpack } from '../../scene/meshes/packed';
import { plumb } from '../../scene/meshes/rasterise';
import { isFarLand, isSolid, isWater, type SceneMesh } from '../../scene/scene';
import { OPEN_SEA_DEPTH_M } from '../shapes/wildField';
import type { VoxelPalette } from './palette';
import { layersUnder, samplesOf, type VoxelBox } from './volume';

/** The land as seen from above. Each array has a value for each column, row by row, and heights count layers. */
export interface Columns {
  ground: Int16Array;
  /** The same before it was rounded, or infinite on the bed of the open sea. */
  groundM: Float32Array;
  /** The swatch of the ground's top voxel, or air on the bed of the open sea. */
  turf: Uint8Array;
  /** It is dry wherever this is no more than `ground`. */
  water: Int16Array;
  /** What stands on the ground or spans it: bridges, roofs and walls. */
  built: { column: number; from: number; to: number; swatch: number }[];
}

/** A road is drawn where it has worn through more of the grass than this. */
const WORN = 0.45;

/** The lowest surface in a column is the ground. Any other is the top of something built. */
export function* measureColumns(
  box: VoxelBox,
  meshes: readonly SceneMesh[],
  palette: VoxelPalette,
): Generator<void, Columns> {
  const [grid, count] = [samplesOf(box), box.width * box.depth];
  const [groundM, turf] = [new Float32Array(count).fill(Infinity), new Uint8Array(count)];
  const water = new Int16Array(count).fill(layersUnder(box, 0));
  for (const mesh of [...meshes.filter((each) => !isFarLand(each)), ...meshes.filter(isFarLand)]) {
    if (isSolid(mesh) || isFarLand(mesh)) {
      plumb(grid, unpack(mesh), (column, spot) => {
        if (isSolid(mesh) ? spot.along(1) >= groundM[column] : groundM[column] < Infinity) return;
        groundM[column] = spot.along(1);
        turf[column] = palette.near('turf', spot.color());
      });
    }
    if (isWater(mesh)) plumb(grid, mesh, (column, spot) => (water[column] = layersUnder(box, spot.along(1))));
    yield;
  }
  const ground = Int16Array.from(groundM, (heightM, column) => {
    if (heightM === Infinity) return layersUnder(box, -OPEN_SEA_DEPTH_M);
    return Math.max(layersUnder(box, heightM), heightM > 0 ? Math.min(water[column], layersUnder(box, 0)) : 0);
  });

  const built: Columns['built'] = [];
  for (const packed of meshes) {
    const { alphas } = packed;
    if (alphas) {
      plumb(grid, unpack(packed), (column, spot) => {
        if (spot.read(alphas) > WORN) turf[column] = palette.near('turf', spot.color());
      });
    }
    if (!isSolid(packed)) continue;
    const mesh = unpack(packed);
    const undersides = new Map<number, number[]>();
    plumb(grid, mesh, (column, spot) => spot.facesUp || append(undersides, column, spot.along(1)), 'all');
    plumb(grid, mesh, (column, spot) => {
      const to = layersUnder(box, spot.along(1));
      if (to <= ground[column]) return;
      const footM = Math.max(...(undersides.get(column) ?? []).filter((heightM) => heightM < spot.along(1)));
      const from = Math.max(ground[column], Math.min(to - 1, layersUnder(box, footM)));
      built.push({ column, from, to, swatch: palette.near('built', spot.color()) });
    });
    yield;
  }
  return { ground, groundM, turf, water, built };
}
