import { lerp, sin } from '../../geometry/maths';
import { boxAround, distance, middleOf, type Point } from '../../geometry/plane';
import { markAt, type Marking } from '../cells/layCells';
import { lowestOf } from '../plan/floorPlan';
import {
  faceOf,
  HALF_WALL_M,
  lengthOfSpan,
  middleOfSpan,
  pointOn,
  shareFaces,
  STEP_X,
  STEP_Y,
  turned,
  type Side,
} from '../plan/grid';
import type { Interior, Wall } from '../plan/interior';
import { turnToward } from './FloorSpace';

/** Where furniture might stand in a room, in cells. */

export interface Stance extends Point {
  turn: number;
}

export const stanceAt = ({ x, y }: Point, turn: number): Stance => ({ x, y, turn });

/** The least first. Each place is measured once. */
export const sortedBy = <Place>(places: readonly Place[], measure: (place: Place) => number): Place[] =>
  places
    .map((place) => ({ place, size: measure(place) }))
    .sort((one, other) => one.size - other.size)
    .map(({ place }) => place);

/** Places along the walls of the floor, about so far apart, for something of this half width and depth. */
export function alongWalls(
  { grid, compartment, walls, openings, chamfers }: Interior,
  pitchM: number,
  halfM: Point,
): Stance[] {
  const [half, out] = [(halfM.x + HALF_WALL_M) / grid.gridM, -(halfM.y + HALF_WALL_M + 0.02) / grid.gridM];
  return walls
    .filter(({ storey }) => storey === lowestOf(compartment))
    .flatMap((wall) => {
      const [first, last] = [wall.first + HALF_WALL_M / grid.gridM, wall.last - HALF_WALL_M / grid.gridM];
      const count = Math.max(1, Math.floor(((last - first) * grid.gridM) / pitchM));
      const turn = turnToward({ x: -STEP_X[wall.side], y: -STEP_Y[wall.side] });
      const holes = openings.filter((opening) => shareFaces(opening, wall));
      const isBlank = (along: number): boolean =>
        along - half >= wall.first &&
        along + half <= wall.last &&
        !holes.some((opening) => opening.first < along + half && along - half < opening.last) &&
        chamfers.every((chamfer) => distance(chamfer, pointOn(wall, along)) > chamfer.size + half);
      return Array.from({ length: count }, (_, at) => lerp(first, last, (at + 0.5) / count))
        .filter(isBlank)
        .map((along) => stanceAt(pointOn(wall, along, out), turn));
    });
}

/** A room that is this much longer than it is wide is headed at an end, even if that must be beside a door. */
const LONG_ASPECT = 1.3;

/** Each straight wall as one, whatever lies behind it. */
function wholeWalls(walls: readonly Wall[]): Wall[] {
  const whole: Wall[] = [];
  for (const wall of sortedBy(walls, ({ first }) => first)) {
    const before = whole.find(
      ({ storey, side, line, last }) =>
        storey === wall.storey && side === wall.side && line === wall.line && last === wall.first,
    );
    if (before) before.last = wall.last;
    else whole.push({ ...wall });
  }
  return whole;
}

/** The middles of walls first, and of those the furthest from the doors and the middle of the room. */
export function atTheHead(interior: Interior, halfM: Point): Stance[] {
  const box = boxAround(interior.compartment.blocks);
  const [middle, walls] = [middleOf(box), wholeWalls(interior.walls)];
  const remoteness = (place: Point): number =>
    2 * distance(middle, place) +
    Math.min(1e6, ...interior.openings.map((opening) => distance(middleOfSpan(opening), place)));
  const lengthOn = (side: Side): number => lengthOfSpan(faceOf(box, side, 0));
  const isFlank = ({ side }: Wall): boolean => lengthOn(side) > LONG_ASPECT * lengthOn(turned(side, 1));
  return [walls.filter((wall) => !isFlank(wall)), walls.filter(isFlank)].flatMap((some) =>
    [Infinity, 2 * halfM.x].flatMap((pitchM) =>
      sortedBy(alongWalls({ ...interior, walls: some }, pitchM, halfM), (place) => -remoteness(place)),
    ),
  );
}

/** A lattice about the middle of a room, with an aisle down its axis. All face one way. */
export function inRows({ grid }: Interior, { box }: Marking, pitchM: Point, turn: number): Stance[] {
  const middle = middleOf(box);
  const pitch = Math.abs(sin(turn)) > 0.5 ? { x: pitchM.y, y: pitchM.x } : pitchM;
  const offsets = (cells: number, stepM: number): number[] => {
    const count = Math.ceil((cells * grid.gridM) / stepM / 2);
    return Array.from({ length: 2 * count }, (_, at) => ((at - count + 0.5) * stepM) / grid.gridM);
  };
  return offsets(box.maxX - box.minX, pitch.x).flatMap((across) =>
    offsets(box.maxY - box.minY, pitch.y).map((down) => ({ x: middle.x + across, y: middle.y + down, turn })),
  );
}

/** The middles of the cells in a marking's box, row by row: all of them, or those that have one mark. */
export function cellsIn(marking: Marking, mark?: number): Point[] {
  const { minX, minY, maxX, maxY } = marking.box;
  const places: Point[] = [];
  for (let y = minY + 0.5; y < maxY; y++)
    for (let x = minX + 0.5; x < maxX; x++)
      if (mark === undefined || markAt(marking, x, y) === mark) places.push({ x, y });
  return places;
}

/** The same, the nearest to the middle of the room first. */
export function fromTheMiddle(marking: Marking, mark?: number): Point[] {
  const middle = middleOf(marking.box);
  return sortedBy(cellsIn(marking, mark), (place) => distance(place, middle));
}
