/** What the editor adds to the drawing's badges: pins, and the pills of an overlay. */
import {
  BADGE_PX,
  boxAbout,
  boxAtSpot,
  captionPointOf,
  discOf,
  idOfBubble,
  idOfLine,
  indexAtZoom,
  isRouteSpan,
  LABEL_SIDES,
  lineOf,
  lineSpansOf,
  placeBadges,
  placeCaption,
  SHOULDER,
  shoulderOf,
  type PlacedBadge,
  type Size,
} from '../../../shared/drawing';
import { boxAround, moved, offsetOf, ORIGIN, pointAlong, type Box, type Point } from '../../../shared/geometry';
import type { Project } from '../../../shared/project';
import { canvasViewAt } from '../useLabelView';
import { arePillsOnRims, PILL_PX, PILL_SIDE, pillPointOf, type Pills } from './pills';

/** A share of a route's length. */
export const PIN_ALONG = 0.25;

const LIFT_OVER_PILL_PX = 14;
const PIN_PX: Size = { widthPx: BADGE_PX.side, heightPx: BADGE_PX.side };
const NUDGES_PX = [4, 8, 13].flatMap((outPx) => Object.values(LABEL_SIDES).map((way) => moved(ORIGIN, way, outPx)));

export interface EditorMarks {
  /** Around each badge, pin and pill. */
  marks: Box[];
  liftPx: number;
  /** The bubbles whose badges are on the left, and pin on the right. */
  mirrored: Set<string>;
  /** How far in pixels pills step aside for badges and locks, by the element id of their bubble or route. */
  pillNudges: Map<string, Point>;
}

/** Moves a route's pill off its caption. It goes across the route, since a short one has no room along it. */
function pastCaption(caption: readonly PlacedBadge[], line: readonly Point[], zoom: number): Point {
  if (caption.length === 0) return ORIGIN;
  const { minX, minY, maxX, maxY } = boxAround(caption.map(({ box }) => box));
  const { x, y } = offsetOf(line[0], line[line.length - 1]);
  return Math.abs(y) > Math.abs(x)
    ? { x: -((maxX - minX) * zoom + PILL_PX.repeats.widthPx) / 2 - BADGE_PX.gap, y: 0 }
    : { x: 0, y: ((maxY - minY) * zoom + PILL_PX.repeats.heightPx) / 2 + BADGE_PX.gap };
}

/** Lines' marks cannot move, so badges keep off them, and then the pills on bubbles keep off both. */
export function marksOf(project: Project, zoom: number, { onBubbles: pill, onRoutes }: Pills = {}): EditorMarks {
  const view = canvasViewAt(zoom);
  const pinned = new Set(project.overrides.map(({ pin }) => pin));
  const pillNudges = new Map<string, Point>();
  const marks: Box[] = [];
  for (const span of lineSpansOf(project).filter(isRouteSpan)) {
    const id = idOfLine(span.element);
    if (pinned.has(id)) marks.push(boxAbout(pointAlong(lineOf(span), PIN_ALONG), PIN_PX, zoom));
    if (!onRoutes?.has(id)) continue;
    const line = lineOf(span);
    const nudgePx = pastCaption(placeCaption(project.items, span, view), line, zoom);
    pillNudges.set(id, nudgePx);
    marks.push(boxAbout(moved(captionPointOf(span, line), nudgePx, 1 / zoom), PILL_PX.repeats, zoom));
  }

  const liftPx = pill ? LIFT_OVER_PILL_PX : SHOULDER.liftPx;
  const { badges, mirrored } = placeBadges(project, view, marks, liftPx);
  for (const { box } of badges) marks.push(box);
  for (const bubble of project.bubbles.filter((each) => pinned.has(idOfBubble(each)))) {
    const way = mirrored.has(idOfBubble(bubble)) ? 1 : -1;
    marks.push(boxAbout(shoulderOf(discOf(bubble), way, liftPx / zoom), PIN_PX, zoom));
  }
  if (!pill) return { marks, liftPx, mirrored, pillNudges };

  const taken = indexAtZoom([...marks], (mark) => mark, zoom);
  const isOnRim = arePillsOnRims(project.bubbles, zoom);
  for (const bubble of project.bubbles) {
    const boxWith = (nudgePx: Point): Box => {
      const { x, y } = moved(pillPointOf(bubble, isOnRim), nudgePx, 1 / zoom);
      return isOnRim
        ? boxAtSpot({ x, y, side: PILL_SIDE }, pill.widthPx, zoom, pill.heightPx)
        : boxAbout({ x, y }, pill, zoom);
    };
    const isClear = (nudgePx: Point): boolean => taken.within(boxWith(nudgePx)).length === 0;
    const nudgePx = isClear(ORIGIN) ? undefined : NUDGES_PX.find(isClear);
    if (nudgePx) pillNudges.set(idOfBubble(bubble), nudgePx);
    marks.push(boxWith(nudgePx ?? ORIGIN));
  }
  return { marks, liftPx, mirrored, pillNudges };
}
