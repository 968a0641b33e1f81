import { hashText, keyedUnit } from '../../geometry/hash';
import { clamp, cos, lerp, smoothstep, square, TAU } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { dot, heading, moved, type Point } from '../../geometry/plane';
import type { GroundShape } from '../../project/presets/groundShapes';

export const RAYS: readonly Point[] = Array.from({ length: 64 }, (_, ray) => heading((TAU * ray) / 64));
export const LEAST_RADIUS_M = 4.6;
const SMALLEST_RADIUS_M = 6.5;

/** A point on each ray, at a ground's edge. They are its outline, unless that was drawn. */
export const rimOf = (ground: Point & { radiiM: readonly number[] }): Point[] =>
  RAYS.map((ray, at) => moved(ground, ray, ground.radiiM[at]));

/** What a ground must keep out of, relative to its centre. */
export interface Surrounds {
  discs: (Point & { radiusM: number })[];
  /** Each is a line, `awayM` from the centre along its normal. */
  fences: { normal: Point; awayM: number }[];
  /** The directions in which its ways leave. */
  exits: Point[];
}

export interface GroundSpec {
  shape: GroundShape;
  radiusM: number;
  /** How far its outline is from round, against its shape's own measure. */
  lobing: number;
  seed: number;
  id: string;
}

/** How nearly a direction points at an exit, as a cosine. */
export function towardExit(exits: readonly Point[], { x, y }: Point): number {
  let most = -1;
  for (const exit of exits) most = Math.max(most, exit.x * x + exit.y * y);
  return most;
}

/** The direction that is furthest from every exit. */
export const backOf = (exits: readonly Point[]): Point =>
  RAYS.reduce((best, ray) => (towardExit(exits, ray) < towardExit(exits, best) ? ray : best), RAYS[48]);

/** How far the ground would reach along each ray with nothing in its way. */
function freeRadiiM({ shape, radiusM, lobing, seed, id }: GroundSpec, exits: readonly Point[]): number[] {
  const draw = (key: string): number => keyedUnit(seed, id, key);
  const back = backOf(exits);
  const waves = shape.lobes.map((strength, at) => ({
    size: lobing * strength * (0.6 + 0.8 * draw(`size ${at}`)),
    phase: TAU * draw(`phase ${at}`),
  }));
  const shares = RAYS.map((outward, ray) => {
    const lobes = waves.reduce(
      (sum, { size, phase }, at) => sum + size * cos(((at + 2) * TAU * ray) / RAYS.length + phase),
      1,
    );
    return (
      lobes *
      lerp(shape.exits.elsewhere, shape.exits.toward, smoothstep(0.8, 1, towardExit(exits, outward))) *
      lerp(shape.back.elsewhere, shape.back.toward, smoothstep(0.55, 1, dot(back, outward)))
    );
  });
  const meanShare = Math.sqrt(shares.reduce((sum, share) => sum + square(share), 0) / shares.length);
  return shares.map((share) => (share / meanShare) * (shape.isSmallest ? SMALLEST_RADIUS_M : 1.06 * radiusM));
}

export function roomAlongM(ray: Point, { discs, fences }: Surrounds): number {
  let roomM = Infinity;
  for (const { normal, awayM } of fences)
    if (dot(ray, normal) > 0.05) roomM = Math.min(roomM, awayM / dot(ray, normal));
  for (const { x, y, radiusM } of discs) {
    const aheadM = ray.x * x + ray.y * y;
    const chordSquared = square(radiusM) - (x * x + y * y - square(aheadM));
    if (aheadM > 0 && chordSquared > 0) roomM = Math.min(roomM, aheadM - Math.sqrt(chordSquared));
  }
  return roomM;
}

/** The distance to a ground's edge along each of `RAYS`. */
export function groundRadiiM(spec: GroundSpec, surrounds: Surrounds): number[] {
  const free = freeRadiiM(spec, surrounds.exits);
  let radiiM = RAYS.map((ray, at) => Math.min(free[at], roomAlongM(ray, surrounds)));
  // Whatever follows only takes ground away, so that it never undoes a clearance.
  for (let pass = 0; pass < 4; pass++) {
    radiiM = radiiM.map((radiusM, ray, all) => {
      const [before, after] = [all[(ray + all.length - 1) % all.length], all[(ray + 1) % all.length]];
      return Math.min(radiusM, (before + 2 * radiusM + after) / 4, 1.22 * Math.min(before, after));
    });
  }
  const grain = hashText(spec.id, spec.seed);
  return radiiM.map((radiusM, ray) => {
    const biteShare = clamp(0.4 + noise(grain, (RAYS[ray].x * radiusM) / 8, (RAYS[ray].y * radiusM) / 8), 0, 1);
    return Math.max(LEAST_RADIUS_M, radiusM - biteShare * Math.min(2.6, 0.13 * radiusM));
  });
}

export const flipped = ({ x, y }: Point, flip: Point): Point => ({ x: x * flip.x, y: y * flip.y });

/** Values that are given for each ray, as they fall on the rays of a twin. */
export const flippedRays = (values: readonly number[], flip: Point): number[] =>
  values.map(
    (_, ray) => values[(RAYS.length + (flip.x < 0 ? RAYS.length / 2 : 0) + flip.x * flip.y * ray) % RAYS.length],
  );

/** What a ground must keep out of, if its twin is to have the same shape. */
export const withTwins = (own: Surrounds, { discs, fences }: Surrounds, flip: Point): Surrounds => ({
  discs: [...own.discs, ...discs.map((disc) => ({ radiusM: disc.radiusM, ...flipped(disc, flip) }))],
  fences: [...own.fences, ...fences.map(({ normal, awayM }) => ({ normal: flipped(normal, flip), awayM }))],
  exits: own.exits,
});
