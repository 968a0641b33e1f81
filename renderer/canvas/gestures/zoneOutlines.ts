import { hullOf } from '../../../shared/drawing';
import { signedDistance, type Point } from '../../../shared/geometry';
import { bubblesInZone, zoneAndDescendants, type Project } from '../../../shared/project';

export interface ZoneOutline {
  zone: string;
  /** Negative inside. */
  distanceM: (point: Point) => number;
}

/** Of each zone that has bubbles, the smallest first, so that an inner zone is found before the one around it. */
export function zoneOutlinesOf(sketch: Project): ZoneOutline[] {
  return sketch.zones
    .map(({ id }) => ({ id, bubbles: bubblesInZone(sketch, id), family: zoneAndDescendants(sketch.zones, id).size }))
    .filter(({ bubbles }) => bubbles.length > 0)
    .sort((a, b) => a.family - b.family || a.bubbles.length - b.bubbles.length)
    .map(({ id, bubbles }) => {
      const hull = hullOf(sketch, id, bubbles);
      return { zone: id, distanceM: ({ x, y }) => signedDistance(hull, x, y) };
    });
}

export const zoneAt = (outlines: readonly ZoneOutline[], point: Point): string | undefined =>
  outlines.find(({ distanceM }) => distanceM(point) < 0)?.zone;
