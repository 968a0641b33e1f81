import type { ScenePart } from '../../scene/scene';
import type { World } from '../../world/world';
import { partsNearFloors } from '../losses/patches';
import type { RasterGrid } from './grid';

/** The terrain that an engine makes of a heightmap. The only water that the file tells of is the sea. */
export function heightmapParts(
  world: World,
  { side, westM, northM, widthM }: RasterGrid,
  heightsM: Float32Array,
): ScenePart[] {
  const cellM = widthM / (side - 1);
  const cornerAt = (column: number, row: number): number[] => [
    westM + column * cellM,
    heightsM[row * side + column],
    northM + row * cellM,
  ];
  return partsNearFloors(world, { westM, northM, cellM, columns: side - 1, rows: side - 1 }, (patch, solid, water) => {
    for (let row = patch.minY; row < patch.maxY; row++) {
      for (let column = patch.minX; column < patch.maxX; column++)
        solid.add(
          ...cornerAt(column, row),
          ...cornerAt(column, row + 1),
          ...cornerAt(column + 1, row + 1),
          ...cornerAt(column + 1, row),
        );
    }
    const [[minX, , minY], [maxX, , maxY]] = [cornerAt(patch.minX, patch.minY), cornerAt(patch.maxX, patch.maxY)];
    water.addLevel({ minX, minY, maxX, maxY }, 0);
  });
}
