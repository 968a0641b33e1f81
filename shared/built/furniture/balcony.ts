import { imageOfPoint, type Point } from '../../geometry/plane';
import { lowestOf } from '../plan/floorPlan';
import { blockAround, floorOf, HALF_WALL_M, lengthOfSpan, pointOn, STEP_X, STEP_Y, type Grid } from '../plan/grid';
import { ceilingOf } from '../plan/interior';
import type { FloorPatch, FloorSpace } from './FloorSpace';

/** Stairs rise from `foot` along a wall, and their deck runs on to `end`, over any doors. Both lie on the wall's line, in cells. */
export interface Balcony {
  foot: Point;
  end: Point;
  /** From the wall into the room. */
  inward: Point;
}

export const BALCONY_DEPTH_M = 1.9;
/** Before its first step, and the least of its deck. */
const LANDING_M = 1.6;

export const balconyHeightOf = ({ doorHeightM }: Grid): number => doorHeightM + 1.1;
export const balconyStepsOf = (grid: Grid): number => Math.ceil(balconyHeightOf(grid) / grid.riseM);

export const imageOfBalcony = (flip: Point, { foot, end, inward }: Balcony): Balcony => ({
  foot: imageOfPoint(flip, foot),
  end: imageOfPoint(flip, end),
  inward: imageOfPoint(flip, inward),
});

/** On the longest wall that has room for its stairs, if the room is tall enough and it leads to no window. */
export function balconiesIn(floor: FloorSpace): Balcony[] {
  const { grid, compartment, walls, chamfers } = floor.interior;
  const [storey, heightM, flightM] = [lowestOf(compartment), balconyHeightOf(grid), balconyStepsOf(grid) * grid.runM];
  const ceilingM = ceilingOf(grid, compartment, blockAround(compartment.blocks).high) - floorOf(grid, storey);
  if (ceilingM < heightM + grid.doorHeightM || chamfers.length > 0) return [];
  const [landing, flight, depth] = [LANDING_M, flightM, BALCONY_DEPTH_M / 2 + HALF_WALL_M].map(
    (each) => each / grid.gridM,
  );
  const long = walls
    .filter((wall) => wall.storey === storey && lengthOfSpan(wall) >= flight + 2 * landing)
    .sort((one, other) => lengthOfSpan(other) - lengthOfSpan(one));
  for (const wall of long) {
    const patchOf = (from: number, to: number): FloorPatch => {
      const [alongM, acrossM] = [(Math.abs(to - from) * grid.gridM) / 2, BALCONY_DEPTH_M / 2];
      const halfM = wall.side % 2 === 0 ? { x: acrossM, y: alongM } : { x: alongM, y: acrossM };
      return { halfM, ...pointOn(wall, (from + to) / 2, -depth) };
    };
    if (!floor.isNoStep(patchOf(wall.first, wall.last), heightM)) continue;
    for (const [start, end, sign] of [
      [wall.first, wall.last, 1],
      [wall.last, wall.first, -1],
    ]) {
      const stairs = patchOf(start, start + sign * (landing + flight));
      if (!floor.hasRoom(stairs)) continue;
      floor.reserve(stairs);
      const inward = { x: -STEP_X[wall.side], y: -STEP_Y[wall.side] };
      const balcony = { foot: pointOn(wall, start + sign * landing), end: pointOn(wall, end), inward };
      return floor.flip ? [balcony, imageOfBalcony(floor.flip, balcony)] : [balcony];
    }
  }
  return [];
}
