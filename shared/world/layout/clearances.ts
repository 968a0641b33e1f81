import type { Project } from '../../project/schema';

/** The distances that keep the project's player in. Each has a margin for the mesh, whose tiles are about 3 m wide. */
export interface Clearances {
  /** Between floors that must not be joined. */
  gapM: number;
  /** How far a rim stands over the floor that it seals. */
  rimM: number;
  /** How far from a floor its rim must keep that height. */
  guardReachM: number;
  /** The least depth of water beside a floor. */
  deepM: number;
  /** The fall of a one-way route. */
  dropM: number;
  /** From a way to the deck of one that crosses over it. */
  overpassM: number;
  /** The height of a wall that cannot be jumped. */
  parapetM: number;
}

/** A hex reaches further past the edge of its floor than an organic tile does. */
export const OVERREACH_M = { organic: 0, hex: 1.3 };

export const clearancesFor = ({ player: { jumpUpM, jumpAcrossM, wadeM }, tiling }: Project): Clearances => ({
  gapM: Math.max(7, jumpAcrossM + 3) + OVERREACH_M[tiling],
  rimM: Math.max(2.1, jumpUpM + 0.85),
  guardReachM: Math.max(8.5, jumpAcrossM + 4.5) + OVERREACH_M[tiling],
  deepM: wadeM + 0.8,
  dropM: Math.max(2.9, jumpUpM + 1.65),
  overpassM: Math.max(4.6, jumpUpM + 3.3),
  parapetM: Math.max(1.2, jumpUpM + 0.35),
});

/** The narrowest way that always has an unbroken chain of tiles. */
export const LEAST_HALF_WIDTH_M = 2.6;

/** Rise over run: about 17°, which leaves room under 20° for the inside of a bend. */
export const STEEPEST_GRADE = 0.3;

/** No way runs lower than this over the sea. */
export const LOWEST_FLOOR_M = 1;
