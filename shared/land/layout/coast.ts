import { roundTo, smoothstep } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { dot, perpendicular, type Point } from '../../geometry/plane';
import type { LevelSetting } from '../../project/schema';
import type { Course } from './course';
import type { Plan } from './plan';

const SEAWARD = { north: { x: 0, y: -1 }, east: { x: 1, y: 0 }, south: { x: 0, y: 1 }, west: { x: -1, y: 0 } };
/** It lies this far beyond the last floor, at a place that few edits move. */
const SHORE = { beyondM: 16, stepM: 16 };
/** Away from the level, capes and bays grow to this size. */
const CAPES = { reachM: 130, lengthM: 420 };

/** Where an inland level meets the sea. */
export interface Shoreline {
  seaward: Point;
  atM: number;
  /** Along it, where the floors are nearest. */
  middleM: number;
}

export function shorelineOf(
  { surroundings, coast }: Pick<LevelSetting, 'surroundings' | 'coast'>,
  plan: Plan,
  courses: readonly Course[],
): Shoreline | undefined {
  const discs: (Point & { radiusM: number })[] = [
    ...plan.sites,
    ...plan.keepOuts,
    ...courses.flatMap(({ line }) => line.points.map((point) => ({ ...point, radiusM: 0 }))),
  ];
  if (surroundings === 'island' || coast === 'none' || discs.length === 0) return undefined;
  const seaward = SEAWARD[coast];
  const outM = (disc: (typeof discs)[number]): number => dot(disc, seaward) + disc.radiusM;
  const last = discs.reduce((best, disc) => (outM(disc) > outM(best) ? disc : best));
  return {
    seaward,
    atM: roundTo(outM(last) + SHORE.beyondM, SHORE.stepM),
    middleM: roundTo(dot(last, perpendicular(seaward)), 4 * SHORE.stepM),
  };
}

/** Negative on the land, and everywhere if there is no shore. */
export function offshoreM(shoreline: Shoreline | undefined, place: Point): number {
  if (!shoreline) return -Infinity;
  const { seaward, atM, middleM } = shoreline;
  const alongM = dot(place, perpendicular(seaward));
  const capeM =
    CAPES.reachM * smoothstep(120, 600, Math.abs(alongM - middleM)) * (0.4 + noise(131, alongM / CAPES.lengthM, 0.7));
  return dot(place, seaward) - atM - capeM;
}
