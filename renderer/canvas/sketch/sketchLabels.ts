import { boxesMeet, boxOf, dot, signedDistance, type Box, type Point } from '../../../shared/geometry/plane';
import { elementId } from '../../../shared/project/elementId';
import { nameOf } from '../../../shared/project/names';
import type { Bubble, Project, Zone } from '../../../shared/project/schema';
import { bubblesInZone, zoneAndDescendants } from '../../elements/zones';
import type { Disc } from '../curve';
import {
  boxAt,
  covers,
  keptInPane,
  LABEL_SIDES,
  placeLabels,
  spotOnRim,
  spotsAround,
  widthOfText,
  type Label,
  type LabelSide,
  type Leg,
  type Spot,
} from '../labels';
import { hullOf, marginOfZone } from './hulls';
import { discOf, foldIdOf, idOfBubble, PLACEHOLDER_RING_M, stopsOf } from './sketchElements';

/** A zone's name is in spaced capitals. */
const CAPITALS_WIDTH = 1.25;
/** A second try for a zone's name, beyond that of its outermost bubble. */
const FURTHER_PX = 16;
/** From the point that a name hangs below to its middle. */
const HALF_NAME_PX = 10;
const FOLD_PX = { widthPx: 34, heightPx: 17 };
const FOLD_SIDES: LabelSide[] = ['above', 'below', 'left', 'right'];

interface ZoneShape {
  zone: Zone;
  discs: Disc[];
  hull: Point[];
  box: Box;
}

const shapesOf = (project: Project): ZoneShape[] =>
  project.zones.flatMap((zone) => {
    const bubbles = bubblesInZone(project, zone.id);
    if (bubbles.length === 0) return [];
    const hull = hullOf(project.zones, zone.id, bubbles);
    return [{ zone, discs: bubbles.map(discOf), hull, box: boxOf(hull) }];
  });

const reachesInto = (name: Box, { hull, box }: ZoneShape): boolean =>
  boxesMeet(name, box) &&
  [name.minX, (name.minX + name.maxX) / 2, name.maxX].some(
    (x) => signedDistance(hull, x, (name.minY + name.maxY) / 2) < 0,
  );

/** Beside its outline where no other zone is, or else in its middle. */
function labelOfZone(
  zones: readonly Zone[],
  { zone, discs }: ZoneShape,
  shapes: readonly ZoneShape[],
  zoom: number,
): Label {
  const widthPx = widthOfText(nameOf(zone)) * CAPITALS_WIDTH;
  const marginM = marginOfZone(zones, zone.id);
  const beside = (side: LabelSide, outM: number): Spot => {
    const reachOf = (disc: Disc): number => dot(disc, LABEL_SIDES[side]) + disc.radius;
    const outermost = discs.reduce((a, b) => (reachOf(a) >= reachOf(b) ? a : b));
    return spotOnRim({ ...outermost, radius: outermost.radius + outM }, side);
  };
  const outside = [
    ...[marginM, marginM + FURTHER_PX / zoom].flatMap((outM) => [beside('above', outM), beside('below', outM)]),
    beside('left', marginM),
    beside('right', marginM),
  ];
  // The zones around it are no strangers.
  const isForeign = (spot: Spot): boolean =>
    shapes.some(
      (other) =>
        reachesInto(boxAt(spot, widthPx, zoom), other) && !zoneAndDescendants(zones, other.zone.id).has(zone.id),
    );
  const meanOf = (axis: 'x' | 'y'): number => discs.reduce((sum, disc) => sum + disc[axis], 0) / discs.length;
  const middle: Spot = { x: meanOf('x'), y: meanOf('y') - HALF_NAME_PX / zoom, side: 'below' };
  const free = outside.filter((spot) => !isForeign(spot));
  // The pane seldom has room to the left or right, so those spots cannot be counted on.
  const hasRoom = free.some(({ side }) => side === 'above' || side === 'below');
  return { id: elementId('zone', zone.id), widthPx, spots: hasRoom ? free : [...free, middle] };
}

function labelOfFold(bubble: Bubble): Label {
  const ring = { ...discOf(bubble), radius: bubble.radius + PLACEHOLDER_RING_M };
  return { id: foldIdOf(idOfBubble(bubble)), spots: FOLD_SIDES.map((side) => spotOnRim(ring, side)), ...FOLD_PX };
}

/** Where the names of bubbles and zones stand at a zoom, by element, and the fold buttons, which choose first. */
export function labelSpotsOf(
  project: Project,
  zoom: number,
  paneWidthPx: number,
  placeholders?: ReadonlySet<string>,
): Map<string, Spot> {
  const bubbles = new Map(project.bubbles.map((bubble) => [bubble.id, bubble]));
  const legs = [...project.routes, ...project.sightlines].flatMap((line): Leg[] => {
    const [from, to] = [bubbles.get(line.from), bubbles.get(line.to)];
    const stops = from && to ? stopsOf({ from, to, bowM: 0 }, 'waypoints' in line ? line.waypoints : []) : [];
    return stops.slice(1).map((stop, at) => [stops[at], stop]);
  });
  const shapes = shapesOf(project);
  const zoneLabels = shapes.map((shape) => labelOfZone(project.zones, shape, shapes, zoom));
  const labels = [
    ...project.bubbles.map((bubble) => ({
      id: idOfBubble(bubble),
      widthPx: widthOfText(nameOf(bubble)),
      spots: spotsAround(discOf(bubble)),
    })),
    ...zoneLabels,
  ];
  const discs = project.bubbles.map(discOf);
  const inPane = keptInPane(labels, discs, paneWidthPx, zoom);
  const folds = project.bubbles.filter((bubble) => placeholders?.has(idOfBubble(bubble))).map(labelOfFold);
  const placed = placeLabels([...folds, ...inPane], discs, legs, zoom);
  // A zone is named even where there is no room.
  for (const { id, widthPx, spots } of inPane.slice(project.bubbles.length)) {
    if (placed.has(id) || spots.length === 0) continue;
    const box = boxAt(spots[0], widthPx, zoom);
    placed.set(id, { ...spots[0], isCovering: discs.some((disc) => covers(box, disc)) });
  }
  return placed;
}
