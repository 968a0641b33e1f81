import { depthOfObstacleM, headroomM, isJumped, lengthOfObstacleM, type Emplacement } from '../../obstacles/sideView';
import type { Obstacle } from '../../project/abilities';
import { postAtCell } from './floorPlan';
import {
  BOUND_OF_SIDE,
  cellsFor,
  faceOf,
  lengthOfSpan,
  middleOfSpan,
  opposite,
  SLAB_M,
  STEP_X,
  STEP_Y,
  storeysUnder,
  type Block,
  type Grid,
  type Span,
} from './grid';

/** The compartment that holds an obstacle. */

/** It fits in the storey under it, with the usual metrics. */
const CHASM_M = 3.4;
/** It is this much wider than its corridor on each side, if the grid is fine enough. */
const FLANK_M = 1;
/** Added at each end of a ledge or a gap, so that the low roof of a corridor's mouth cuts no jump short. */
const RUN_UP_M = { rock: 2.5, masonry: 0.5 };

export interface HallSize {
  /** In cells. */
  length: number;
  flank: number;
  /** In storeys. */
  below: number;
  above: number;
}

export const sizeOfHall = (grid: Grid, obstacle: Obstacle, isRock: boolean): HallSize => {
  const runUpM = isJumped(obstacle) ? RUN_UP_M[isRock ? 'rock' : 'masonry'] : 0;
  const depthM = depthOfObstacleM(obstacle, CHASM_M);
  return {
    length: cellsFor(grid, lengthOfObstacleM(obstacle) + 2 * runUpM),
    flank: Math.round(FLANK_M / grid.gridM),
    below: depthM > 0 ? storeysUnder(grid, depthM) : 0,
    above: storeysUnder(grid, headroomM(obstacle)) - 1,
  };
};

/** `entry` looks into the block, along the way. */
export function emplacementIn(grid: Grid, obstacle: Obstacle, block: Block, entry: Span): Emplacement {
  const { side, storey } = entry;
  const end = faceOf(block, opposite(side), storey);
  return {
    obstacle,
    start: postAtCell(grid, middleOfSpan(end), storey),
    along: { x: STEP_X[side], y: STEP_Y[side] },
    lengthM: Math.abs(block[BOUND_OF_SIDE[side]] - end.line) * grid.gridM,
    halfWidthM: (lengthOfSpan(end) * grid.gridM) / 2,
    chasmM: CHASM_M,
    overheadM: (block.high + 1 - storey) * grid.storeyM - SLAB_M,
  };
}
