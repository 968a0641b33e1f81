import { square } from '../../geometry/maths';
import type { Point } from '../../geometry/plane';

/** What a corridor must keep its distance from. */
export interface NearFloors {
  /** Stations of other ways, which may widen too. `gapM` allows for the difference between the ways' half-widths. */
  rivals: (Point & { gapM: number })[];
  /** Edges that will not move, each an obstacle to the stations from `first` to `last`. */
  fixed: (Point & { gapM: number; first: number; last: number })[];
}

/** How fast a corridor may widen along its length. Any faster, and a jump could cut the corner. */
export const TAPER = 0.45;

/**
 * How far a corridor may spread from a station in one direction. Every point of it must be nearer to its own line than to
 * a rival's by the gap. If both ways hold to that, the triangle inequality keeps them a whole gap apart.
 */
export function roomTowardM(
  from: Point,
  station: number,
  outward: Point,
  mostM: number,
  { rivals, fixed }: NearFloors,
): number {
  let roomM = mostM;
  for (const rival of rivals) {
    const dx = rival.x - from.x;
    const dy = rival.y - from.y;
    const closing = dx * outward.x + dy * outward.y + rival.gapM;
    if (closing > 0) roomM = Math.min(roomM, (dx * dx + dy * dy - square(rival.gapM)) / (2 * closing));
  }
  for (const edge of fixed) {
    if (station < edge.first || station > edge.last) continue;
    const dx = edge.x - from.x;
    const dy = edge.y - from.y;
    const aheadM = dx * outward.x + dy * outward.y;
    const chordSquared = square(edge.gapM) - (dx * dx + dy * dy - square(aheadM));
    if (aheadM > 0 && chordSquared > 0) roomM = Math.min(roomM, aheadM - Math.sqrt(chordSquared));
  }
  return roomM;
}

/** Lowers values until none exceeds its neighbour by more than `step`. */
export function tapered(values: readonly number[], step: number): number[] {
  const result = [...values];
  for (let at = 1; at < result.length; at++) result[at] = Math.min(result[at], result[at - 1] + step);
  for (let at = result.length - 2; at >= 0; at--) result[at] = Math.min(result[at], result[at + 1] + step);
  return result;
}
