/** How routes and sightlines run from bubble to bubble. */
import { remembered } from '../cache/remembered';
import { rimToRim, type Disc } from '../geometry/discs';
import { between, headingDeg, movedAside, type Point } from '../geometry/plane';
import { nearestOnOutline } from '../geometry/polygon';
import { curveThrough, pointAlong } from '../geometry/polyline';
import { elementId } from '../graph/elementId';
import { append } from '../graph/grouped';
import { wantedDoorOf, type RouteEnd } from '../project/outlines';
import type { Bubble, Route, Sightline } from '../project/schema';
import { hasBuiltSpace, scaleOfZone } from '../project/spaces';
import type { RouteStyle } from '../vocabulary/words';
import { discOf } from './bubbles';
import { areStacked, stacksAmong, type SketchStorey } from './storeys';

export interface LineSpan<Element extends Route | Sightline = Route | Sightline> {
  element: Element;
  from: Bubble;
  to: Bubble;
  /** How far to the right of the straight line the middle lies, to clear others between the same bubbles. */
  bowM: number;
  /** That of the sizes of its space. */
  scale: number;
}

/** A route that is one thing going and another coming back has two lanes. */
export interface Lane {
  line: Point[];
  style: RouteStyle | 'sightline';
  widthPx: number;
  /** A dash of no length is a dot. */
  dashesPx?: number[];
  /** Of the arrowhead at its end, if it has one. */
  arrowDeg: number | undefined;
}

const STROKES: Record<Lane['style'], Pick<Lane, 'widthPx' | 'dashesPx'>> = {
  plain: { widthPx: 1.6 },
  challenge: { widthPx: 2.8 },
  shortcut: { widthPx: 1.8, dashesPx: [8, 3] },
  sightline: { widthPx: 1.6, dashesPx: [0, 5] },
};
const LINK_DASHES_PX = [2, 3];
export const SECRET_OPACITY = 0.55;
/** In pixels, with its tip at the origin. */
export const ARROWHEAD = 'M1 0L-13 -6.5L-10 0L-13 6.5Z';
/** The pieces of a curve from one stop to the next. */
export const STEPS_PER_STOP = 16;

const BOW_SPACING_M = 20;
const LANE_OFFSET_M = 4;
/** How far a line between stacked bubbles loops out from under them. */
const LOOP_M = 12;

export const isRouteSpan = (span: LineSpan): span is LineSpan<Route> => 'oneWay' in span.element;

/**
 * Routes between one pair of places spread evenly about the straight line, and sightlines go outside them. These are in
 * steps. Bubbles right over each other are one place, which `stacks` names.
 */
function bowsAmong(
  routes: readonly Route[],
  sightlines: readonly Sightline[],
  stacks?: ReadonlyMap<string, string>,
): Map<Route | Sightline, number> {
  const placesOf = ({ from, to }: Route | Sightline): string[] => [from, to].map((id) => stacks?.get(id) ?? id);
  const bundles = new Map<string, (Route | Sightline)[]>();
  for (const line of [...routes.filter(({ waypoints }) => waypoints.length === 0), ...sightlines])
    append(bundles, JSON.stringify(placesOf(line).sort()), line);
  const bows = new Map<Route | Sightline, number>();
  for (const bundle of bundles.values()) {
    const centred = bundle.filter((line) => 'oneWay' in line).length || bundle.length;
    bundle.forEach((line, at) => {
      const [lane, [from, to]] = [at - (centred - 1) / 2, placesOf(line)];
      bows.set(line, (from > to ? -lane : lane) + 0);
    });
  }
  return bows;
}

const unstackedBowsOf = remembered((routes: readonly Route[]) =>
  remembered((sightlines: readonly Sightline[]) => bowsAmong(routes, sightlines)),
);

function bowOf(steps: number, element: Route | Sightline, from: Bubble, to: Bubble, scale: number): number {
  const isBent = 'waypoints' in element && element.waypoints.length > 0;
  const loopM = !isBent && areStacked(from, to) ? Math.max(from.radius, to.radius) + LOOP_M * scale : 0;
  return steps * BOW_SPACING_M * scale + (steps < 0 ? -loopM : loopM);
}

/** In the order that they are drawn. A line is left out unless both its bubbles are there, and one is no ghost. */
export function lineSpansOf(plan: SketchStorey): LineSpan[] {
  const { bubbles, ghosts = [], routes, sightlines } = plan;
  const all = [...bubbles, ...ghosts];
  const [byId, stacks] = [new Map(all.map((bubble) => [bubble.id, bubble])), stacksAmong(all)];
  const bows = stacks.size > 0 ? bowsAmong(routes, sightlines, stacks) : unstackedBowsOf(routes)(sightlines);
  const [isBuilt, unseen] = [hasBuiltSpace(plan), new Set(ghosts)];
  return [...sightlines, ...routes].flatMap((element) => {
    const [from, to] = [byId.get(element.from), byId.get(element.to)];
    if (!from || !to || (unseen.has(from) && unseen.has(to))) return [];
    const scale = isBuilt ? Math.max(scaleOfZone(plan, from.zone).size, scaleOfZone(plan, to.zone).size) : 1;
    return { element, from, to, scale, bowM: bowOf(bows.get(element) ?? 0, element, from, to, scale) };
  });
}

/** The faint shapes of the other storeys: their bubbles, and the routes among them. */
export function ghostsOf({ ghosts = [], ...project }: SketchStorey): { discs: Disc[]; lines: Point[][] } {
  const spans = lineSpansOf({ ...project, bubbles: [...ghosts] }).filter(isRouteSpan);
  return { discs: ghosts.map(discOf), lines: spans.map((span) => lineOf(span)) };
}

/** What a line starts or ends at: its bubble, or the door that the designer has put in that one's outline. */
function endOf(span: LineSpan, end: RouteEnd): Disc {
  const disc = discOf(span[end]);
  const door = disc.outline && isRouteSpan(span) && !span.element.link && wantedDoorOf(span.element, end, span[end]);
  if (!disc.outline || !door) return disc;
  const { x, y } = nearestOnOutline(disc.outline, door);
  return { x, y, radius: 0 };
}

/** The points that a line passes through, centres included. */
export function stopsOf(span: LineSpan): Point[] {
  const [start, end] = [endOf(span, 'from'), endOf(span, 'to')];
  const bends = isRouteSpan(span) ? span.element.waypoints.map(([x, y]) => ({ x, y })) : [];
  if (span.bowM !== 0) bends.push(movedAside(between(start, end, 0.5), start, end, span.bowM));
  return [start, ...bends, end];
}

/** From centre to centre. */
export function curveOf(span: LineSpan): Point[] {
  const stops = stopsOf(span);
  return stops.length > 2 ? curveThrough(stops, STEPS_PER_STOP) : stops;
}

/** From rim to rim. */
export const lineOf = (span: LineSpan, curve = curveOf(span)): Point[] =>
  rimToRim(curve, endOf(span, 'from'), endOf(span, 'to'));

export function lanesOf(span: LineSpan): Lane[] {
  const curve = curveOf(span);
  const lane = (line: Point[], style: Lane['style'], hasArrow: boolean): Lane => ({
    line,
    style,
    arrowDeg: hasArrow ? headingDeg(pointAlong(line, 0.9), line[line.length - 1]) : undefined,
    ...STROKES[style],
    ...(isRouteSpan(span) && span.element.link && { dashesPx: LINK_DASHES_PX }),
  });
  if (!isRouteSpan(span)) return [lane(lineOf(span, curve), 'sightline', true)];
  const { style, styleBack = style, oneWay } = span.element;
  if (oneWay || styleBack === style) return [lane(lineOf(span, curve), style, oneWay)];
  const [forth, back] = [LANE_OFFSET_M, -LANE_OFFSET_M].map((byM) =>
    lineOf(
      span,
      curve.map((point, at) => movedAside(point, curve[at - 1] ?? point, curve[at + 1] ?? point, byM * span.scale)),
    ),
  );
  return [lane(forth, style, true), lane(back.reverse(), styleBack, true)];
}

export const idOfLine = remembered((line: Route | Sightline) =>
  elementId('oneWay' in line ? 'route' : 'sightline', line.id),
);
