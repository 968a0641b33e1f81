import { square } from '../geometry/maths';
import type { Player } from './schema';

export const RUN_FACTOR = 1.7;
/** A player who cannot jump still walks up a kerb, and still falls along an arc. */
export const KERB_M = 0.3;

/** The running jump: a parabola that rises `upM`, and lands on the level `acrossM` away. The land, the check and the walk all go by it. */
export interface Jump {
  upM: number;
  acrossM: number;
  /** It stands for every jump from this height up. The lowest of them falls most gently, and so carries furthest. */
  leastUpM?: number;
}

export const jumpOf = ({ jumpUpM, jumpAcrossM }: Player): Jump => ({
  upM: Math.max(KERB_M, jumpUpM),
  acrossM: jumpAcrossM,
});

/** The highest that the feet can be, over the take-off, this far out. A slower jump tops out sooner, so it is level at first. */
export function riseAtM({ upM, acrossM, leastUpM = upM }: Jump, outM: number): number {
  const share = 1 - square(Math.max(0, (2 * outM) / acrossM - 1));
  return (share < 0 ? leastUpM : upM) * share;
}

/** How far a jump carries when it lands this far under its take-off. A ledge that is out of reach gives 0. */
export const reachM = ({ upM, acrossM, leastUpM = upM }: Jump, fallM: number): number =>
  fallM < -upM ? 0 : (acrossM / 2) * (1 + Math.sqrt(1 + fallM / (fallM > 0 ? leastUpM : upM)));

/** How far back from an edge something of this height must stand, to be no better a take-off than the edge itself. */
export const setbackM = (jump: Jump, heightM: number): number => (heightM > 0 ? reachM(jump, heightM - jump.upM) : 0);

/** The gravity under which a player at a run flies just that parabola. */
export function gravityMPerS2(player: Player): number {
  const { upM, acrossM } = jumpOf(player);
  return (8 * upM * square(RUN_FACTOR * player.walkMPerS)) / square(acrossM);
}
