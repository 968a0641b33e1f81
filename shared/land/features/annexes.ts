import { length2 } from '../../geometry/maths';
import { cross, direction, distance, dot, moved, offsetOf, type Point } from '../../geometry/plane';
import { LEAST_RADIUS_M, RAYS, type Surrounds } from './groundOutline';

/** Half the width of the neck that joins an annex to its bubble's centre. */
const NECK_M = LEAST_RADIUS_M;
/** A longer neck would fall between the rays of its outline. */
export const LONGEST_NECK_M = 50;

const isClear = (place: Point, { discs, fences }: Surrounds): boolean =>
  fences.every(({ normal, awayM }) => awayM - dot(normal, place) >= NECK_M) &&
  discs.every((disc) => distance(disc, place) - disc.radiusM >= NECK_M);

/** As far toward a place as a neck has room to reach. Both are measured from the bubble's centre. */
export function furthestToward(wanted: Point, mostM: number, surrounds: Surrounds): Point {
  const lengthM = length2(wanted.x, wanted.y);
  const at = (outM: number): Point => moved({ x: 0, y: 0 }, wanted, Math.min(1, outM / lengthM || 0));
  let outM = 0;
  while (outM < Math.min(lengthM, mostM) && isClear(at(outM + 1), surrounds)) outM++;
  return at(outM);
}

/** The same surrounds, from a place within them. Its one exit leads back to the centre. */
export const seenFrom = (place: Point, { discs, fences }: Surrounds): Surrounds => ({
  discs: discs.map((disc) => ({ ...offsetOf(place, disc), radiusM: disc.radiusM })),
  fences: fences.map(({ normal, awayM }) => ({ normal, awayM: awayM - dot(normal, place) })),
  exits: [direction(place, { x: 0, y: 0 })],
});

/** The radii of an annex at this place, lengthened along its neck. */
export function withNeck(radiiM: readonly number[], place: Point): number[] {
  const [home, lengthM] = [direction(place, { x: 0, y: 0 }), length2(place.x, place.y)];
  return RAYS.map((ray, at) => {
    const [along, across] = [dot(ray, home), Math.abs(cross(ray, home))];
    return along > 0 ? Math.max(radiiM[at], Math.min(lengthM / along, NECK_M / across)) : radiiM[at];
  });
}
