import { dot, heading, moved, signedDistance, type Point } from '../../../shared/geometry/plane';
import type { Bubble, Project, Zone } from '../../../shared/project/schema';
import { bubblesInZone, zoneAndDescendants } from '../../../shared/project/zones';
import { discOf } from './sketchElements';

const ZONE_MARGIN_M = 18;
const NESTING_MARGIN_M = 10;
const MOST_NESTING = 3;
const DIRECTIONS = 96;

/** It leaves room for the outlines of the zones inside. */
export const marginOfZone = (zones: readonly Zone[], zoneId: string): number =>
  ZONE_MARGIN_M + NESTING_MARGIN_M * Math.min(zoneAndDescendants(zones, zoneId).size - 1, MOST_NESTING);

/** The outline that is drawn around a zone's bubbles. */
export function hullOf(zones: readonly Zone[], zoneId: string, bubbles: readonly Bubble[]): Point[] {
  const marginM = marginOfZone(zones, zoneId);
  const discs = bubbles.map(discOf);
  // In each direction, the outline touches whichever disc reaches furthest.
  return Array.from({ length: DIRECTIONS }, (_, at) => {
    const way = heading((2 * Math.PI * at) / DIRECTIONS);
    const furthest = discs.reduce((a, b) => (dot(a, way) + a.radius >= dot(b, way) + b.radius ? a : b));
    return moved(furthest, way, furthest.radius + marginM);
  });
}

export const middleOf = (points: readonly Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

export interface ZoneOutline {
  zone: string;
  /** Negative inside. */
  distanceM: (point: Point) => number;
}

/** Of each zone that has bubbles, the smallest first, so that an inner zone is found before the one around it. */
export function zoneOutlinesOf(sketch: Pick<Project, 'zones' | 'bubbles'>): ZoneOutline[] {
  return sketch.zones
    .map(({ id }) => ({ id, bubbles: bubblesInZone(sketch, id), family: zoneAndDescendants(sketch.zones, id).size }))
    .filter(({ bubbles }) => bubbles.length > 0)
    .sort((a, b) => a.family - b.family || a.bubbles.length - b.bubbles.length)
    .map(({ id, bubbles }) => {
      const hull = hullOf(sketch.zones, id, bubbles);
      return { zone: id, distanceM: ({ x, y }) => signedDistance(hull, x, y) };
    });
}

export const zoneAt = (outlines: readonly ZoneOutline[], point: Point): string | undefined =>
  outlines.find(({ distanceM }) => distanceM(point) < 0)?.zone;
