import type { Disc } from '../geometry/discs';
import { boxesMeet, centreOf, dot, signedDistance, type Box, type Segment } from '../geometry/plane';
import { elementId } from '../graph/elementId';
import { nameOfRecord } from '../project/names';
import type { Bubble, Project } from '../project/schema';
import { zoneAndDescendants } from '../project/zones';
import { discOf, idOfBubble } from './bubbles';
import { marginOfZone, shapesOfZones, type ZoneShape } from './hulls';
import {
  boxAtSpot,
  CORNER_SIDES,
  LABEL_SIDES,
  placeAtSpots,
  spotOnRim,
  STRAIGHT_SIDES,
  type LabelSide,
  type LabelSpot,
  type SpotLabel,
} from './labels';
import { wrapOf, wrapsOf } from './lettering';
import { lineSpansOf, stopsOf } from './lines';
import { nameWrapsOf, wrapInside } from './nameWraps';
import type { DrawingView } from './placeBadges';
import { coveredAmong } from './storeys';

/** A second try for a zone's name, beyond that of its outermost bubble. */
const FURTHER_PX = 16;
/** From the point that a name hangs below to its middle. */
const HALF_NAME_PX = 10;
/** On paper, the name of a zone is wrapped to this. */
const ZONE_NAME_PX = 300;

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

const reachesInto = (name: Box, { hull, box }: ZoneShape): boolean =>
  boxesMeet(name, box) &&
  [name.minX, (name.minX + name.maxX) / 2, name.maxX].some(
    (x) => signedDistance(hull, x, (name.minY + name.maxY) / 2) < 0,
  );

/** Beside its outline where no other zone is, or else in its middle. */
function labelOfZone(
  project: Project,
  { zone, discs }: ZoneShape,
  shapes: readonly ZoneShape[],
  { zoom, words }: DrawingView,
): SpotLabel {
  // It is in spaced capitals of smaller type, which come to the same.
  const name = nameOfRecord(zone).toUpperCase();
  const wrap = wrapOf(words === 'all' ? wrapsOf(name, ZONE_NAME_PX, Infinity)[0] : [name]);
  const marginM = marginOfZone(project, zone.id);
  const beside = (side: LabelSide, outM: number): LabelSpot => {
    const reachOf = (disc: Disc): number => dot(disc, LABEL_SIDES[side]) + disc.radius;
    const outermost = discs.reduce((a, b) => (reachOf(a) >= reachOf(b) ? a : b));
    return { wrap, ...spotOnRim({ ...outermost, radius: outermost.radius + outM }, side) };
  };
  const outside = [
    ...[marginM, marginM + FURTHER_PX / zoom].flatMap((outM) => [beside('above', outM), beside('below', outM)]),
    beside('left', marginM),
    beside('right', marginM),
  ];
  // The zones around it are no strangers.
  const isForeign = (spot: LabelSpot): boolean =>
    shapes.some(
      (other) =>
        reachesInto(boxAtSpot(spot, wrap.widthPx, zoom), other) &&
        !zoneAndDescendants(project.zones, other.zone.id).has(zone.id),
    );
  const centre = centreOf(discs);
  const middle: LabelSpot = { x: centre.x, y: centre.y - HALF_NAME_PX / zoom, side: 'below', wrap };
  const free = outside.filter((spot) => !isForeign(spot));
  // The pane seldom has room to the left or right, so those spots cannot be counted on.
  const hasRoom = free.some(({ side }) => side === 'above' || side === 'below');
  return {
    id: elementId('zone', zone.id),
    widthPx: wrap.widthPx,
    spots: hasRoom ? free : [...free, middle],
    isRequired: true,
  };
}

function labelOfBubble(bubble: Bubble, owner: Disc, forms: typeof NAME_FORMS, isRequired: boolean): SpotLabel {
  const wraps = nameWrapsOf(bubble);
  const spots: LabelSpot[] = [];
  for (const { sides, wrap, leaderPx, cost } of forms) {
    if (wrap >= wraps.length) continue;
    for (const side of sides) {
      const { x, y } = spotOnRim(owner, side);
      spots.push({ x, y, side, wrap: wraps[wrap], leaderPx, cost });
    }
  }
  return { id: idOfBubble(bubble), widthPx: wraps[0].widthPx, spots, owner, isRequired };
}

export interface PlacedNames {
  /** Of the names that stand by their bubbles and zones, by element id. */
  spots: Map<string, LabelSpot>;
  /** How many lines each name takes that stands inside its bubble. */
  inside: Map<string, number>;
}

/** The names of bubbles come before those of zones. Through `amend`, the editor adds and restricts labels. */
export function placeNames(
  project: Project,
  view: DrawingView,
  marks: readonly Box[],
  amend = (labels: SpotLabel[]): SpotLabel[] => labels,
): PlacedNames {
  const { zoom, words } = view;
  const discs = project.bubbles.map(discOf);
  const inside = new Map<string, number>();
  const covered = coveredAmong(project.bubbles);
  const ofBubbles = project.bubbles.flatMap((bubble, at) => {
    const wrap = covered.has(bubble.id) ? undefined : wrapInside(bubble, zoom);
    if (wrap) inside.set(idOfBubble(bubble), wrap.lines.length);
    const isOverview = discs.length > OVERVIEW.overBubbles || bubble.radius * zoom < OVERVIEW.underRadiusPx;
    return wrap
      ? []
      : labelOfBubble(bubble, discs[at], isOverview && words !== 'all' ? PLAIN_FORMS : NAME_FORMS, words === 'all');
  });
  const shapes = shapesOfZones(project);
  const ofZones = shapes.map((shape) => labelOfZone(project, shape, shapes, view));
  const lines = lineSpansOf(project)
    .map(stopsOf)
    .flatMap((stops) => stops.slice(1).map((stop, at): Segment => [stops[at], stop]));
  return { spots: placeAtSpots(amend([...ofBubbles, ...ofZones]), { discs, lines, marks }, zoom), inside };
}
