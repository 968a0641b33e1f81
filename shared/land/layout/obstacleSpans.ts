import type { WayBetween } from '../../flow/ways';
import { direction, dot, offsetOf, perpendicular, type Point } from '../../geometry/plane';
import { lengthOfObstacleM } from '../../obstacles/sideView';
import type { Obstacle } from '../../project/abilities';
import type { StationSpan } from './course';

/** Where on its way an obstacle stands. */

const STATION_M = 2;
/** From the end of a one-way route's obstacle to the threshold, which is at the top of the drop. */
const STATIONS_TO_THRESHOLD = 2;
/** How far a way may stray from the straight line through its obstacle. */
export const MOST_BEND_M = 1;

/** The level floor before each end, so that no jump at it starts from higher ground. */
const apronOf = ({ jump }: Obstacle): number => Math.ceil(Math.max(4, 0.6 * jump.acrossM) / STATION_M);

/** The stations that it covers. */
export function obstacleSpanOf(
  { obstacle, oneWay }: WayBetween,
  threshold: number | undefined,
): StationSpan | undefined {
  if (!obstacle || threshold === undefined) return undefined;
  const half = Math.ceil((0.52 * lengthOfObstacleM(obstacle)) / STATION_M);
  const middle = oneWay ? threshold - STATIONS_TO_THRESHOLD - half : threshold;
  return { first: middle - half, last: middle + half };
}

/** The same with its aprons, all of which is level. */
export function levelSpanOf(way: WayBetween, threshold: number | undefined): StationSpan | undefined {
  const [span, apron] = [obstacleSpanOf(way, threshold), way.obstacle ? apronOf(way.obstacle) : 0];
  return span && { first: span.first - apron, last: span.last + apron };
}

/** What an obstacle adds to the length that its way needs. */
export function obstacleRoomM(way: WayBetween): number {
  const span = levelSpanOf(way, 0);
  return span ? STATION_M * (span.last - span.first) : 0;
}

/** How far the stations of a span stray to the left of the line between its ends, at the least and the most. */
export function bendOf(points: readonly Point[], { first, last }: StationSpan): [leastM: number, mostM: number] {
  const left = perpendicular(direction(points[first], points[last]));
  const offsetsM = points.slice(first, last + 1).map((point) => dot(offsetOf(points[first], point), left));
  return [Math.min(...offsetsM), Math.max(...offsetsM)];
}
