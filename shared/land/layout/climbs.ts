import { timesRepaired, type Repair } from '../repairs';
import { obstacleRoomM } from './obstacleSpans';
import { needsSpan, type Way } from './plan';

/** The share of its grade that a way keeps, once it has been eased twice. */
const EASED_SHARE = 0.8;

/** Sets how far and how steeply each way climbs, as the repairs ask. */
export function adjustClimbs(ways: readonly Way[], repairs: readonly Repair[]): void {
  const climbsM = new Map(repairs.flatMap((repair) => (repair.kind === 'climb' ? [...repair.climbsM] : [])));
  for (const way of ways) {
    way.climbM = climbsM.get(way.id) ?? way.climbM;
    if (timesRepaired(repairs, 'ease', way.id) > 1) way.grade *= EASED_SHARE;
  }
}

export const rampNeededM = ({ climbM, grade }: Way): number => Math.abs(climbM) / grade;

/** What a way cannot climb on, between the cores of its ends. */
export const levelStretchM = (way: Way): number => (way.oneWay ? 28 : 6) + obstacleRoomM(way);

/** What a way needs beside its switchbacks: for its threshold, its obstacle, its drop, and its bridge or tunnel. */
export const thresholdRoomM = (way: Way): number =>
  (way.oneWay ? 24 : 10) + obstacleRoomM(way) + (needsSpan(way) ? (way.oneWay ? 24 : 14) : 0);
