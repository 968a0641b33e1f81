import type { CurvePoint } from '../../geometry/curve';

export const LAPSE_C_PER_M = 0.0065;

/** The open ocean of an Earth-like planet, by degrees from the equator. Winds are in metres a second. */
// prettier-ignore
export const BY_LATITUDE = {
  eastwardWind: [[0, -4], [15, -7], [30, 0], [45, 9], [60, 0], [75, -4], [90, -1]],
  polewardWind: [[0, 0], [14, -3], [30, 0], [45, 2], [60, 0], [75, -1.5], [90, 0]],
  seaLevelC: [[0, 27], [15, 25.5], [25, 22], [35, 16.5], [45, 9.5], [55, 2.5], [65, -6], [75, -17], [90, -27]],
  rainMm: [[0, 2250], [7, 1950], [15, 1250], [25, 780], [35, 1040], [46, 1170], [56, 1050], [66, 720], [76, 340], [90, 150]],
} satisfies Record<string, CurvePoint[]>;
