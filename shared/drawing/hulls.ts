import { discsAround, type Disc } from '../geometry/discs';
import { TAU } from '../geometry/maths';
import { boxOf, dot, heading, moved, type Box, type Point } from '../geometry/plane';
import type { Bubble, Project, Zone } from '../project/schema';
import { scaleOfZone, type Spaced } from '../project/spaces';
import { bubblesInZone, zoneAndDescendants } from '../project/zones';
import { discOf } from './bubbles';

const ZONE_MARGIN_M = 18;
const NESTING_MARGIN_M = 10;
const MOST_NESTING = 3;
const DIRECTIONS = Array.from({ length: 96 }, (_, at) => heading((TAU * at) / 96));

/** It leaves room for the outlines of the zones inside. */
export const marginOfZone = (project: Spaced, zoneId: string): number =>
  scaleOfZone(project, zoneId).spacing *
  (ZONE_MARGIN_M + NESTING_MARGIN_M * Math.min(zoneAndDescendants(project.zones, zoneId).size - 1, MOST_NESTING));

/** The outline that is drawn around a zone's bubbles. */
export function hullOf(project: Spaced, zoneId: string, bubbles: readonly Bubble[]): Point[] {
  const marginM = marginOfZone(project, zoneId);
  const discs = bubbles.map(discOf).flatMap(discsAround);
  // In each direction, the outline touches whichever disc reaches furthest.
  return DIRECTIONS.map((way) => {
    const furthest = discs.reduce((a, b) => (dot(a, way) + a.radius >= dot(b, way) + b.radius ? a : b));
    return moved(furthest, way, furthest.radius + marginM);
  });
}

/** How strongly the colour of a zone fills and edges its hull. */
export const opacitiesOfZone = ({ open }: Zone): { fillOpacity: number; strokeOpacity: number } => ({
  fillOpacity: open ? 0.15 : 0.08,
  strokeOpacity: 0.32,
});

export interface ZoneShape {
  zone: Zone;
  discs: Disc[];
  hull: Point[];
  box: Box;
}

/** Of the zones that have bubbles. */
export const shapesOfZones = (project: Project): ZoneShape[] =>
  project.zones.flatMap((zone) => {
    const bubbles = bubblesInZone(project, zone.id);
    if (bubbles.length === 0) return [];
    const hull = hullOf(project, zone.id, bubbles);
    return [{ zone, discs: bubbles.map(discOf), hull, box: boxOf(hull) }];
  });
