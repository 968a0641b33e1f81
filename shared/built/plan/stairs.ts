import { clamp, cos, sin, TAU } from '../../geometry/maths';
import { middleOf, type Box, type Point } from '../../geometry/plane';
import type { Post } from '../../scene/post';
import { postAtCell } from './floorPlan';
import { cellsFor, HALF_WALL_M, STEP_X, STEP_Y, turned, type Block, type Grid, type Side } from './grid';

/** The measures of each way to change storey. The search reserves them, and the mesh and the walk follow them. */

/** A flight has a landing after at most so many steps. */
const MOST_STEPS = 16;
const LANDING_M = 1.2;
/** Rise over run: about 18°. */
const RAMP_GRADE = 0.33;
/** From a drop's threshold to its edge. */
const LEDGE_M = 2;
const PIT_M = 3;
const STAIR_WIDTH_M = 2;
/** A spiral's steps take this share of a turn, and the landing at its door the rest. */
export const SPIRAL_SHARE = 0.8;
/** Where a spiral's treads are as deep as the metrics ask, there is this much of them left to walk on. */
const SPIRAL_WALK_M = 2.4;

export const stepsPerStorey = ({ storeyM, riseM }: Grid): number => Math.ceil(storeyM / riseM - 1e-6);

const flightsPerStorey = (grid: Grid): number => Math.ceil(stepsPerStorey(grid) / MOST_STEPS);

export type StraightClimb = 'flight' | 'ramp' | 'drop';

export function lengthOfClimb(grid: Grid, kind: StraightClimb, runM: number): number {
  if (kind === 'drop') return cellsFor(grid, LEDGE_M) + cellsFor(grid, PIT_M);
  if (kind === 'ramp') return cellsFor(grid, grid.storeyM / RAMP_GRADE) + 2;
  return cellsFor(grid, stepsPerStorey(grid) * runM + (flightsPerStorey(grid) - 1) * LANDING_M);
}

/** The floor of a straight climb as seen from the side, from its low end: metres along it, and metres up. */
export function profileOf(grid: Grid, kind: StraightClimb, lengthM: number, runM: number): Point[] {
  const { storeyM, gridM } = grid;
  const ends = (...between: Point[]): Point[] => [{ x: 0, y: 0 }, ...between, { x: lengthM, y: storeyM }];
  if (kind === 'ramp') return ends({ x: gridM, y: 0 }, { x: lengthM - gridM, y: storeyM });
  const edgeM = lengthM - cellsFor(grid, LEDGE_M) * gridM;
  if (kind === 'drop') return ends({ x: edgeM, y: 0 }, { x: edgeM, y: storeyM });
  const [steps, flights] = [stepsPerStorey(grid), flightsPerStorey(grid)];
  const perFlight = Math.ceil(steps / flights);
  const slackM = lengthM - (steps - 1) * runM;
  const landingM = flights > 1 ? Math.min(2 * LANDING_M, (slackM - runM) / (flights - 1)) : 0;
  const startM = (slackM - (flights - 1) * landingM) / 2;
  const risers = Array.from(
    { length: steps },
    (_, step) => startM + step * runM + Math.floor(step / perFlight) * landingM,
  );
  return ends(...risers.flatMap((x, step) => [step, step + 1].map((up) => ({ x, y: (up * storeyM) / steps }))));
}

export type WindingClimb = 'well' | 'spiral' | 'shaft';

/** A winding climb is square. Its door is in the middle of one side, with a flank to each hand. In cells. */
export function sizeOfWinding(grid: Grid, kind: WindingClimb, runM: number): { door: number; flank: number } {
  const [steps, door] = [
    stepsPerStorey(grid),
    cellsFor(grid, Math.max(STAIR_WIDTH_M, grid.doorWidthM + 2 * HALF_WALL_M)),
  ];
  if (kind === 'shaft') return { door: Math.max(door, cellsFor(grid, grid.corridorM)), flank: 0 };
  if (kind === 'spiral') {
    const radiusM = (runM * steps) / (SPIRAL_SHARE * TAU) + SPIRAL_WALK_M + HALF_WALL_M;
    return { door, flank: cellsFor(grid, radiusM - (door * grid.gridM) / 2) };
  }
  // Three flights, with a landing in each corner and one at the door.
  const pad = Math.max(door, cellsFor(grid, (Math.ceil(steps / 3) - 1) * runM));
  return { door: pad, flank: pad };
}

/** A place in a winding climb, from its middle: `out` toward its door, and `across` to one hand. Both run from -1 to 1. */
export function inWinding(box: Box, side: Side, out: number, across: number): Point {
  const [{ x, y }, half, hand] = [middleOf(box), (box.maxX - box.minX) / 2, turned(side, 1)];
  return {
    x: x + half * (out * STEP_X[side] + across * STEP_X[hand]),
    y: y + half * (out * STEP_Y[side] + across * STEP_Y[hand]),
  };
}

const RING = 2 / 3;
/** One storey of the walk up a well: `out`, `across`, and the share of the storey that has been climbed. */
const WELL_WALK = [
  [RING, 0, 0],
  [RING, RING, 0],
  [1 / 3, RING, 0],
  [-1 / 3, RING, 1 / 3],
  [-RING, RING, 1 / 3],
  [-RING, 1 / 3, 1 / 3],
  [-RING, -1 / 3, 2 / 3],
  [-RING, -RING, 2 / 3],
  [-1 / 3, -RING, 2 / 3],
  [1 / 3, -RING, 1],
  [RING, -RING, 1],
  [RING, 0, 1],
];
const SPIRAL_WALK = Array.from({ length: 21 }, (_, at) => {
  const turn = at / 20;
  return [RING * cos(TAU * turn), RING * sin(TAU * turn), clamp((turn - (1 - SPIRAL_SHARE) / 2) / SPIRAL_SHARE, 0, 1)];
});

/** From the landing at its lowest door to that at its highest. */
export function walkUpWinding(grid: Grid, kind: 'well' | 'spiral', block: Block, side: Side): Post[] {
  return Array.from({ length: block.high - block.low }, (_, storey) =>
    (kind === 'well' ? WELL_WALK : SPIRAL_WALK)
      .slice(storey > 0 ? 1 : 0)
      .map(([out, across, up]) => postAtCell(grid, inWinding(block, side, out, across), block.low + storey + up)),
  ).flat();
}
