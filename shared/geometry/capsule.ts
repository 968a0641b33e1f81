import { boxOf, distanceToSegment, type Box, type Point } from './plane';

/** All that is within some metres of a segment. A disc has both ends in one place. */
export interface Capsule {
  from: Point;
  to: Point;
  radiusM: number;
}

/** How far a point is outside the nearest capsule, or minus how far inside. */
export const gapTo = (capsules: readonly Capsule[], { x, y }: Point): number =>
  capsules.reduce(
    (least, { from, to, radiusM }) => Math.min(least, distanceToSegment(from, to, x, y) - radiusM),
    Infinity,
  );

export const boxOfCapsule = ({ from, to, radiusM }: Capsule, marginM = 0): Box => boxOf([from, to], radiusM + marginM);
