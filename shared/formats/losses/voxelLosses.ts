import { OPEN_SEA_DEPTH_M } from '../../land/shapes/wildField';
import { cellAt, layersUnder, type Matter, type Voxels } from '../../land/voxels/volume';
import type { ScenePart } from '../../scene/scene';
import type { World } from '../../world/world';
import { lossesIn } from './losses';
import { partsNearFloors } from './patches';

const SOFT: readonly Matter[] = ['air', 'water', 'plant', 'loose'];
const EARTH: readonly Matter[] = ['soil', 'rock', 'bedrock', 'ore'];

/** For each face of a voxel: the step to the voxel that it faces, and its corners, anticlockwise from there. */
const FACES = [
  { toward: [0, 1, 0], corners: [0, 1, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0] },
  { toward: [0, -1, 0], corners: [0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1] },
  { toward: [1, 0, 0], corners: [1, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1] },
  { toward: [-1, 0, 0], corners: [0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0] },
  { toward: [0, 0, 1], corners: [0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1] },
  { toward: [0, 0, -1], corners: [0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0, 0] },
];

/** How many layers of each column are earth. No cave opens to the sky, so the caves count as earth too. */
function earthOf(voxels: Voxels): Int16Array {
  const { width, height, depth, cells, palette } = voxels;
  const isEarth = palette.map(({ matter }) => EARTH.includes(matter));
  return new Int16Array(width * depth).map((_, column) => {
    const foot = cellAt(voxels, column % width, 0, Math.floor(column / width));
    let layers = height;
    while (layers > 0 && !isEarth[cells[foot + (layers - 1) * width]]) layers--;
    return layers;
  });
}

/** The bare faces of the solid voxels, and the tops of the water. */
function voxelParts(world: World, voxels: Voxels): ScenePart[] {
  const { origin, sizeM, width, height, depth, cells, palette } = voxels;
  const [earth, isHard] = [earthOf(voxels), palette.map(({ matter }) => !SOFT.includes(matter))];
  const isSolid = (x: number, y: number, z: number): boolean =>
    x >= 0 &&
    x < width &&
    y < height &&
    z >= 0 &&
    z < depth &&
    (y < earth[z * width + x] || isHard[cells[cellAt(voxels, x, y, z)]]);
  const isWater = (x: number, y: number, z: number): boolean =>
    y < height && palette[cells[cellAt(voxels, x, y, z)]].matter === 'water';
  const placed = (corners: number[], x: number, y: number, z: number): number[] => {
    const least = [origin.x + x, origin.y + y, origin.z + z];
    return corners.map((step, at) => (least[at % 3] + step) * sizeM);
  };
  const lowest = layersUnder(voxels, -OPEN_SEA_DEPTH_M) - 1;
  const lattice = { westM: origin.x * sizeM, northM: origin.z * sizeM, cellM: sizeM, columns: width, rows: depth };
  return partsNearFloors(world, lattice, (patch, solid, water) => {
    for (let z = patch.minY; z < patch.maxY; z++) {
      for (let y = lowest; y < height; y++) {
        for (let x = patch.minX; x < patch.maxX; x++) {
          if (isSolid(x, y, z)) {
            for (const { toward, corners } of FACES)
              if (!isSolid(x + toward[0], y + toward[1], z + toward[2])) solid.add(...placed(corners, x, y, z));
          } else if (isWater(x, y, z) && !isWater(x, y + 1, z)) water.add(...placed(FACES[0].corners, x, y, z));
        }
      }
    }
  });
}

export function voxelLosses(world: World, voxels: Voxels): string[] {
  const { sizeM } = voxels;
  const remedy = `Voxels turn slopes, cliffs and props into steps of ${sizeM} m, which must be jumped and can be climbed. To play the level as drawn, use the GLB.`;
  return lossesIn(world, { name: 'the voxels', parts: voxelParts(world, voxels), grainM: sizeM, remedy });
}
