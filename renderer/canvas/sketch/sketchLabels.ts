import { elementId } from '../../../shared/project/elementId';
import type { Project, Zone } from '../../../shared/project/schema';
import { nameOf } from '../../elements/names';
import { bubblesInZone } from '../../elements/zones';
import {
  keptInPane,
  placeLabels,
  spotOnRim,
  spotsAround,
  widthOfText,
  type Label,
  type Leg,
  type Spot,
} from '../labels';
import { marginOfZone } from './hulls';
import { discOf, stopsOf } from './sketchElements';

/** A zone's name is in spaced capitals. */
const CAPITALS_WIDTH = 1.25;
/** A second try for a zone's name, beyond that of its outermost bubble. */
const FURTHER_PX = 16;

function labelOfZone(project: Project, zone: Zone, zoom: number): Label[] {
  const discs = bubblesInZone(project, zone.id).map(discOf);
  if (discs.length === 0) return [];
  const top = discs.reduce((a, b) => (a.y - a.radius <= b.y - b.radius ? a : b));
  const bottom = discs.reduce((a, b) => (a.y + a.radius >= b.y + b.radius ? a : b));
  const marginM = marginOfZone(project.zones, zone.id);
  const spots = [marginM, marginM + FURTHER_PX / zoom].flatMap((outM) => [
    spotOnRim({ ...top, radius: top.radius + outM }, 'above'),
    spotOnRim({ ...bottom, radius: bottom.radius + outM }, 'below'),
  ]);
  return [{ id: elementId('zone', zone.id), widthPx: widthOfText(nameOf(zone)) * CAPITALS_WIDTH, spots }];
}

/** Where the names of bubbles and zones stand at a zoom, by element. */
export function labelSpotsOf(project: Project, zoom: number, paneWidthPx: number): Map<string, Spot> {
  const bubbles = new Map(project.bubbles.map((bubble) => [bubble.id, bubble]));
  const legs = [...project.routes, ...project.sightlines].flatMap((line): Leg[] => {
    const [from, to] = [bubbles.get(line.from), bubbles.get(line.to)];
    const stops = from && to ? stopsOf({ from, to, bowM: 0 }, 'waypoints' in line ? line.waypoints : []) : [];
    return stops.slice(1).map((stop, at) => [stops[at], stop]);
  });
  const labels = [
    ...project.bubbles.map((bubble) => ({
      id: elementId('bubble', bubble.id),
      widthPx: widthOfText(nameOf(bubble)),
      spots: spotsAround(discOf(bubble)),
    })),
    ...project.zones.flatMap((zone) => labelOfZone(project, zone, zoom)),
  ];
  const discs = project.bubbles.map(discOf);
  return placeLabels(keptInPane(labels, discs, paneWidthPx, zoom), discs, legs, zoom);
}
