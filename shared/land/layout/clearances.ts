import { boldestJumpOf, moverOf } from '../../project/abilities';
import { reachM, setbackM, type Jump } from '../../project/jump';
import type { Ability, Project } from '../../project/schema';

/** The distances that keep the project's player in. Each has a margin for the mesh, whose tiles are about 3 m wide. */
export interface Clearances {
  jump: Jump;
  /** Water then seals nothing, so rock stands between it and every floor. */
  swims: boolean;
  /** The steepest that the player stands on. */
  slopeDeg: number;
  /** Between floors that must not be joined, at one height. */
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
  /** The height of a gate, which is jumped at from a ramp. */
  gateM: number;
  /** How far the mesh of a floor may reach past its edge. */
  overreachM: number;
}

/** A hex reaches further past the edge of its floor than an organic tile does. */
const OVERREACH_M = { organic: 0, hex: 1.3 };

/** Each is raised as far as the player needs. */
export const LEAST_CLEARANCES = {
  gap: { label: 'Narrowest barrier', unit: 'm', usual: 7, least: 7, most: 16 },
  rim: { label: 'Lowest rim around a floor', unit: 'm', usual: 2.1, least: 2.1, most: 10 },
  drop: { label: 'Drop of a one-way route', unit: 'm', usual: 2.9, least: 2.9, most: 4 },
};

/** They hold in the player who has all of the abilities. */
export function clearancesFor(
  { player, tiling }: Pick<Project, 'player' | 'tiling'>,
  { gap, rim, drop }: Record<keyof typeof LEAST_CLEARANCES, number>,
  abilities: readonly Ability[],
): Clearances {
  const { jumpUpM, jumpAcrossM, wadeM, swims = false } = moverOf(player, abilities);
  return {
    jump: boldestJumpOf(player, abilities),
    swims,
    slopeDeg: player.slopeDeg,
    overreachM: OVERREACH_M[tiling],
    gateM: Math.max(3, jumpUpM + 1.75),
    gapM: Math.max(gap, jumpAcrossM + 3) + OVERREACH_M[tiling],
    rimM: Math.max(rim, jumpUpM + 0.85),
    guardReachM: Math.max(8.5, jumpAcrossM + 4.5) + OVERREACH_M[tiling],
    deepM: wadeM + 0.8,
    dropM: Math.max(drop, jumpUpM + 1.65),
    overpassM: Math.max(4.6, jumpUpM + 3.3),
    parapetM: Math.max(1.2, jumpUpM + 0.35),
  };
}

/** A body takes off from, and lands on, the last of an edge, and the mesh is not exact. */
const LEAP_MARGIN_M = 2;

/** Over open water, floors nearer than this are within a jump of each other. It grows with the height between them. */
export const leapM = ({ jump, overreachM }: Clearances, fallM: number): number =>
  reachM(jump, fallM) + LEAP_MARGIN_M + overreachM;

/** How much wider than `gapM` a barrier is between floors at these heights, where there is room. */
export const extraGapM = (clearances: Clearances, oneM: number, otherM: number): number =>
  Math.max(0, leapM(clearances, Math.abs(oneM - otherM) + 0.5) + 0.3 - clearances.gapM);

/** A hex of the rim reaches as far over a floor's edge as its corner is from its middle. */
export const inreachM = ({ overreachM }: Clearances): number => 1.5 * overreachM;

/** How far inside a floor's outline something must stand, if the player can climb so high on it. */
export const standBackM = (clearances: Clearances, perchM: number): number =>
  perchM > 0 ? setbackM(clearances.jump, perchM) + inreachM(clearances) : 0;

/** The narrowest way that always has an unbroken chain of tiles. */
export const LEAST_HALF_WIDTH_M = 2.6;

/** A way with an obstacle has room for the rocks that flank it. */
export const OBSTACLE_HALF_WIDTH_M = 4.2;

/** Rise over run: about 17°, which leaves room under 20° for the inside of a bend. */
export const STEEPEST_GRADE = 0.3;

/** No way runs lower than this over the sea. */
export const LOWEST_FLOOR_M = 1;
