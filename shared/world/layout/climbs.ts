import { STEEPEST_GRADE } from './clearances';
import { needsSpan, type Way } from './plan';

export const rampNeededM = ({ climbM }: Way): number => Math.abs(climbM) / STEEPEST_GRADE;

/** What a way cannot climb on, between the cores of its ends. */
export const levelStretchM = ({ oneWay }: Way): number => (oneWay ? 28 : 6);

/** What a way needs beside its switchbacks: for its threshold, its drop, and its bridge or tunnel. */
export const thresholdRoomM = (way: Way): number =>
  (way.oneWay ? 24 : 10) + (needsSpan(way) ? (way.oneWay ? 24 : 14) : 0);
