import { boxesMeet, boxOf, dot, offsetOf, signedDistance, type Box, type Point } from '../../../shared/geometry/plane';
import { elementId } from '../../../shared/graph/elementId';
import { nameOf } from '../../../shared/project/names';
import type { Bubble, Project, Zone } from '../../../shared/project/schema';
import { bubblesInZone, zoneAndDescendants } from '../../../shared/project/zones';
import type { Disc } from '../curve';
import type { LabelView } from '../framing';
import {
  boxAt,
  CORNER_SIDES,
  covers,
  keptInPane,
  LABEL_SIDES,
  spotOnRim,
  STRAIGHT_SIDES,
  type Label,
  type LabelSide,
  type Size,
  type Spot,
} from '../labels';
import { widthOfLine } from '../lettering';
import { placeLabels } from '../placeLabels';
import { hullOf, marginOfZone, middleOf } from './hulls';
import { nameWrapsOf, wrapInside } from './nameWraps';
import type { Pills } from './pills';
import { discOf, foldIdOf, idOfBubble, PLACEHOLDER_RING_M } from './sketchElements';
import { marksOf, type SketchMarks } from './sketchMarks';

/** A second try for a zone's name, beyond that of its outermost bubble. */
const FURTHER_PX = 16;
/** From the point that a name hangs below to its middle. */
const HALF_NAME_PX = 10;
export const FOLD_PX: Size = { widthPx: 34, heightPx: 17 };
const FOLD_SIDES: LabelSide[] = ['above', 'below', 'left', 'right', ...CORNER_SIDES];

/** How a name may stand by its bubble, the best first. A wrap of 1 is on one line more than it needs. */
const NAME_FORMS = [
  { sides: STRAIGHT_SIDES, wrap: 0, leaderPx: 0, cost: 0 },
  { sides: STRAIGHT_SIDES, wrap: 1, leaderPx: 0, cost: 1 },
  { sides: CORNER_SIDES, wrap: 0, leaderPx: 0, cost: 1.5 },
  { sides: CORNER_SIDES, wrap: 1, leaderPx: 0, cost: 2.5 },
  ...[11, 22, 36].flatMap((leaderPx, step) =>
    [0, 1].map((wrap) => ({
      sides: [...STRAIGHT_SIDES, ...CORNER_SIDES],
      wrap,
      leaderPx,
      cost: 3 + 1.5 * step + wrap,
    })),
  ),
];
/** In an overview, corners and leaders would only be clutter, and trying them would make zooming slow. */
const PLAIN_FORMS = NAME_FORMS.filter(({ sides }) => sides === STRAIGHT_SIDES);
const OVERVIEW = { overBubbles: 80, underRadiusPx: 5 };

/** It is measured from the middle of the zone's bubbles, so that it rides with them. */
export type ZoneName = Pick<Spot, 'x' | 'y' | 'side' | 'isCovering'>;

export interface SketchLayout extends Pick<SketchMarks, 'liftPx' | 'mirrored' | 'pillNudges'> {
  /** Of the names that stand by their bubbles, by element, and of the fold buttons. */
  spots: Map<string, Spot>;
  /** How many lines each name takes that stands inside its bubble. */
  inside: Map<string, number>;
  /** By the zone's own id. */
  zoneNames: Map<string, ZoneName>;
}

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
  // It is in spaced capitals of smaller type, which come to the same.
  const widthPx = widthOfLine(nameOf(zone).toUpperCase());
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
  const centre = middleOf(discs);
  const middle: Spot = { x: centre.x, y: centre.y - HALF_NAME_PX / zoom, side: 'below' };
  const free = outside.filter((spot) => !isForeign(spot));
  // The pane seldom has room to the left or right, so those spots cannot be counted on.
  const hasRoom = free.some(({ side }) => side === 'above' || side === 'below');
  return { id: elementId('zone', zone.id), widthPx, spots: hasRoom ? free : [...free, middle] };
}

function labelOfFold(bubble: Bubble): Label {
  const ring = { ...discOf(bubble), radius: bubble.radius + PLACEHOLDER_RING_M };
  return { id: foldIdOf(idOfBubble(bubble)), spots: FOLD_SIDES.map((side) => spotOnRim(ring, side)), ...FOLD_PX };
}

function labelOfBubble(bubble: Bubble, owner: Disc, isOverview: boolean): Label {
  const wraps = nameWrapsOf(bubble);
  const spots: Spot[] = [];
  for (const { sides, wrap, leaderPx, cost } of isOverview ? PLAIN_FORMS : NAME_FORMS) {
    if (wrap >= wraps.length) continue;
    for (const side of sides) {
      const { x, y } = spotOnRim(owner, side);
      spots.push({ x, y, side, wrap: wraps[wrap], leaderPx, cost });
    }
  }
  return { id: idOfBubble(bubble), widthPx: wraps[0].widthPx, spots, owner };
}

/** Marks stand first, then the fold buttons, then the names of bubbles, and last those of zones. */
export function layOutSketch(
  project: Project,
  { zoom, pane }: LabelView,
  placeholders?: ReadonlySet<string>,
  pills?: Pills,
): SketchLayout {
  const { legs, marks, ...ofBadges } = marksOf(project, zoom, pills);
  const discs = project.bubbles.map(discOf);
  const inside = new Map<string, number>();
  const names = project.bubbles.flatMap((bubble, at) => {
    const isOverview = discs.length > OVERVIEW.overBubbles || bubble.radius * zoom < OVERVIEW.underRadiusPx;
    const wrap = wrapInside(bubble, zoom);
    if (wrap) inside.set(idOfBubble(bubble), wrap.lineCount);
    return wrap ? [] : [labelOfBubble(bubble, discs[at], isOverview)];
  });
  const folds = project.bubbles.filter((bubble) => placeholders?.has(idOfBubble(bubble))).map(labelOfFold);
  const inPane = (label: Label): Label => keptInPane(label, pane, zoom);
  const shapes = shapesOf(project);
  const zoneLabels = shapes.map((shape) => inPane(labelOfZone(project.zones, shape, shapes, zoom)));
  const placed = placeLabels([...[...folds, ...names].map(inPane), ...zoneLabels], { discs, legs, marks }, zoom);
  const zoneNames = new Map<string, ZoneName>();
  zoneLabels.forEach(({ id, widthPx, spots }, at) => {
    if (spots.length === 0) return;
    // A zone is named even where there is no room.
    const spot = placed.get(id) ?? spots[0];
    const box = boxAt(spot, widthPx, zoom);
    const { x, y } = offsetOf(middleOf(shapes[at].discs), spot);
    const isCovering = !placed.has(id) && discs.some((disc) => covers(box, disc));
    zoneNames.set(shapes[at].zone.id, { x, y, side: spot.side, isCovering });
  });
  return { spots: placed, inside, zoneNames, ...ofBadges };
}
