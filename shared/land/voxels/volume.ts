import { defineLayer } from '../../pipeline/layers';
import { VOXEL_LIMITS } from '../../project/records/voxelSchema';
import type { SampleGrid } from '../../scene/meshes/rasterise';
import { solidsOf, type ScenePart } from '../../scene/scene';

/** `wood` is what is solid of a plant. `loose` is cloth and flame, and what the game opens or takes away. */
export const MATTERS = [
  'air',
  'turf',
  'soil',
  'rock',
  'bedrock',
  'ore',
  'lava',
  'water',
  'plant',
  'wood',
  'built',
  'loose',
] as const;
export type Matter = (typeof MATTERS)[number];

export interface VoxelSwatch {
  matter: Matter;
  /** sRGB bytes. */
  color: readonly number[];
  glows: boolean;
}

/** A box of voxels, with Y up. Sea level lies between two layers. */
export interface VoxelBox {
  sizeM: number;
  /** Its least corner, counted in voxels from the world's origin. */
  origin: { x: number; y: number; z: number };
  /** Along x, y and z. */
  width: number;
  height: number;
  depth: number;
}

export interface Voxels extends VoxelBox {
  /** Two with one key are the same. */
  key: string;
  /** Indices into `palette`, in the order of `cellAt`. */
  cells: Uint8Array;
  /** The first is air. */
  palette: VoxelSwatch[];
}

export const AIR = 0;
export const BOTTOM_M = -32;
/** The sea around the land, and the room for trees over it. */
const MARGIN_M = 14;

export const cellAt = ({ width, height }: VoxelBox, x: number, y: number, z: number): number =>
  (z * height + y) * width + x;

/** The world coordinate of the middle of a voxel. */
export const middleM = (box: VoxelBox, axis: 'x' | 'y' | 'z', voxel: number): number =>
  (box.origin[axis] + voxel + 0.5) * box.sizeM;

/** How many layers have their middles under a height. */
export const layersUnder = ({ origin, sizeM }: VoxelBox, heightM: number): number =>
  Math.round(heightM / sizeM) - origin.y;

/** The box around all the dry land. */
export function boxOfDryLand(parts: readonly ScenePart[], sizeM: number): VoxelBox {
  const [least, most] = [
    [Infinity, BOTTOM_M + MARGIN_M, Infinity],
    [-Infinity, 0, -Infinity],
  ];
  for (const { positions } of solidsOf(parts)) {
    for (let at = 0; at < positions.length; at += 3) {
      for (let axis = 0; axis < 3 && positions[at + 1] > 0; axis++) {
        least[axis] = Math.min(least[axis], positions[at + axis]);
        most[axis] = Math.max(most[axis], positions[at + axis]);
      }
    }
  }
  const finite = (valueM: number): number => (Number.isFinite(valueM) ? valueM : 0);
  const [x, y, z] = least.map((valueM) => Math.floor((finite(valueM) - MARGIN_M) / sizeM));
  const [endX, endY, endZ] = most.map((valueM) => Math.ceil((finite(valueM) + MARGIN_M) / sizeM));
  return { sizeM, origin: { x, y, z }, width: endX - x, height: endY - y, depth: endZ - z };
}

export const fits = ({ width, height, depth }: VoxelBox): boolean =>
  width * height * depth <= VOXEL_LIMITS.count && Math.max(width, height, depth) <= VOXEL_LIMITS.side;

export const VOXELS = defineLayer<Voxels>('voxels');

/** Just off the middle, so that no column runs along an edge between sites that lie on round numbers. */
const PLUMB = { x: 0.5013, z: 0.5029 };

/** A sample for each column of voxels. */
export const samplesOf = ({ sizeM, origin, width, depth }: VoxelBox): SampleGrid => ({
  westM: (origin.x + PLUMB.x) * sizeM,
  northM: (origin.z + PLUMB.z) * sizeM,
  cellM: sizeM,
  columns: width,
  rows: depth,
});
