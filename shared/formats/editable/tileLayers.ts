import { holesIn } from '../../built/mesh/holes';
import { isEnclosed, lowestOf, type Compartment, type FloorPlan } from '../../built/plan/floorPlan';
import { pointOn, areaOf } from '../../built/plan/grid';
import { outlineOfChamfer, type Interior } from '../../built/plan/interior';
import { signedDistance, type Box } from '../../geometry/plane';
import { rockIn } from './contents';
import { tileOfFill, tileOfWalls, type Fill } from './tileset';

/** One storey's tiles, row by row. */
export interface StoreyTiles {
  floors: Uint32Array;
  walls: Uint32Array;
}

function floorFillOf(compartment: Compartment, storey: number): Fill {
  const { kind, space, side = 0 } = compartment;
  if (kind === 'flight') return side % 2 === 0 ? 'stairsEastWest' : 'stairsNorthSouth';
  if (kind !== 'room' && kind !== 'corridor' && kind !== 'gap') return 'climb';
  if (storey > lowestOf(compartment)) return 'air';
  return space === 'caves' ? 'cave' : !isEnclosed(compartment) ? 'yard' : kind === 'room' ? 'room' : 'corridor';
}

/** Whether a cell is rock, or behind the wall that cuts off a corner. */
function solidIn(interior: Interior): (x: number, y: number) => boolean {
  const isRock = rockIn(interior);
  const corners = interior.chamfers.map((chamfer) => [
    chamfer,
    ...outlineOfChamfer(chamfer, interior.compartment.shape),
  ]);
  return (x, y) => isRock(x, y) || corners.some((corner) => signedDistance(corner, x + 0.5, y + 0.5) < 0);
}

/** A wall is drawn inside the cells on both of its sides, and is left out wherever most of a cell's side is doorway. */
export function tilesOfStorey(
  { grid, compartments }: FloorPlan,
  interiors: readonly Interior[],
  box: Box,
  storey: number,
): StoreyTiles {
  const [floors, walls, sides] = [
    new Uint32Array(areaOf(box)),
    new Uint32Array(areaOf(box)),
    new Uint8Array(areaOf(box)),
  ];
  const cellAt = (x: number, y: number): number =>
    (Math.floor(y) - box.minY) * (box.maxX - box.minX) + Math.floor(x) - box.minX;
  function visitCells({ blocks }: Compartment, visit: (x: number, y: number) => void): void {
    for (const { minX, minY, maxX, maxY } of blocks.filter(({ low, high }) => low <= storey && storey <= high))
      for (let y = minY; y < maxY; y++) for (let x = minX; x < maxX; x++) visit(x, y);
  }
  for (const mass of compartments.filter(({ kind }) => kind === 'mass'))
    visitCells(mass, (x, y) => (walls[cellAt(x, y)] = tileOfFill('building')));
  for (const interior of interiors) {
    for (const wall of interior.walls.filter((each) => each.storey === storey)) {
      const doors = holesIn(
        grid,
        wall,
        interior.openings.filter(({ sillM }) => sillM === 0),
      );
      for (let along = wall.first + 0.5; along < wall.last; along++) {
        const isOpen = doors.some(
          ({ along: [from, to] }) =>
            Math.abs(along * grid.gridM - (from + to) / 2) <= Math.max(to - from, grid.gridM) / 2,
        );
        const { x, y } = pointOn(wall, along, -0.5);
        if (!isOpen) sides[cellAt(x, y)] |= 1 << wall.side;
      }
    }
    const [floor, isSolid] = [tileOfFill(floorFillOf(interior.compartment, storey)), solidIn(interior)];
    visitCells(interior.compartment, (x, y) => {
      floors[cellAt(x, y)] = floor;
      walls[cellAt(x, y)] = isSolid(x, y) ? tileOfFill('solid') : tileOfWalls(sides[cellAt(x, y)]);
    });
  }
  return { floors, walls };
}
