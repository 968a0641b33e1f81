import { boxOfDiscs, covers, type Disc } from '../geometry/discs';
import { distance, type Box, type Point } from '../geometry/plane';
import { pointAlong } from '../geometry/polyline';
import type { Item, Project } from '../project/schema';
import { badgeCountOf, badgesOfBubble, badgesOfLine, hasCaption, type Badge } from './badges';
import { discOf, idOfBubble, SHOWN_FROM_PX } from './bubbles';
import { boxAbout } from './labels';
import { TEXT_PX, widthOfText, wrapOf, wrapsOf, type WrappedText } from './lettering';
import { isRouteSpan, lineOf, lineSpansOf, type LineSpan } from './lines';
import { indexAtZoom } from './placeLabels';

export interface DrawingView {
  /** Pixels for each metre. */
  zoom: number;
  /** How near the view may come before things are placed again. */
  closestZoom: number;
  /** On the canvas, words that have no room wait for the pointer. On paper they cannot. */
  words: 'all' | 'fitting' | 'none';
}

/** It has no lines while its words are not shown. */
export interface PlacedBadge {
  badge: Badge;
  lines: readonly string[];
  box: Box;
}

export const BADGE_PX = { side: 17, gap: 2, besideIcon: 18, besideWords: 4 };
/** Where a bubble's badges stand, in radii. From there they are lifted clear of its icon. */
export const SHOULDER = { x: 0.75, y: -0.5, liftPx: 9 };

/** How much of a route must show beside its words. */
const BARE_PX = 10;
/** Words are not wrapped to be narrower than this. */
const LEAST_WORDS_PX = 80;

const lengthBetweenRims = ({ from, to }: LineSpan): number =>
  Math.max(1, distance(discOf(from), discOf(to)) - from.radius - to.radius);

const oneLineOf = (words: string): WrappedText => ({
  lines: [words],
  widthPx: widthOfText(words),
  heightPx: TEXT_PX.lineHigh,
});

function wrapWithin(words: string, roomPx: number): WrappedText {
  const wraps = wrapsOf(words, TEXT_PX.mostWide, Infinity).map(wrapOf);
  return wraps.find(({ widthPx }) => widthPx <= Math.max(LEAST_WORDS_PX, roomPx)) ?? wraps[wraps.length - 1];
}

/** Without `wrap`, a badge is its icon alone. */
function sized(badge: Badge, wrap?: (words: string) => WrappedText): WrappedText & { badge: Badge } {
  if (!wrap || !badge.words) return { badge, lines: [], widthPx: BADGE_PX.side, heightPx: BADGE_PX.side };
  const { lines, widthPx, heightPx } = wrap(badge.words);
  const besidePx = badge.icon ? BADGE_PX.besideIcon : BADGE_PX.besideWords;
  return { badge, lines, widthPx: widthPx + besidePx, heightPx: heightPx + BADGE_PX.side - TEXT_PX.lineHigh };
}

/** The zoom from which a line is long enough to show the words of its caption. */
export const zoomForWords = (span: LineSpan, badges: readonly Badge[]): number =>
  (Math.max(...badges.map((badge) => sized(badge, oneLineOf).widthPx)) + BARE_PX) / lengthBetweenRims(span);

export const captionPointOf = (span: LineSpan, line: readonly Point[]): Point =>
  pointAlong(line, isRouteSpan(span) ? 0.5 : 0.35);

/** A column of badges, centred on the line. */
export function placeCaption(
  items: readonly Item[],
  span: LineSpan,
  { zoom, closestZoom, words }: DrawingView,
): PlacedBadge[] {
  if (!hasCaption(span)) return [];
  const line = lineOf(span);
  const badges = badgesOfLine(items, span, line);
  const roomPx = lengthBetweenRims(span) * zoom - BADGE_PX.besideIcon - BARE_PX;
  const fits = words === 'fitting' && closestZoom >= zoomForWords(span, badges);
  const wrap = words === 'all' ? (text: string) => wrapWithin(text, roomPx) : fits ? oneLineOf : undefined;
  const rows = badges.filter(({ icon }) => icon ?? wrap).map((badge) => sized(badge, wrap));
  const { x, y } = captionPointOf(span, line);
  let topPx = -rows.reduce((sum, { heightPx }) => sum + heightPx + BADGE_PX.gap, -BADGE_PX.gap) / 2;
  return rows.map((row) => {
    const box = boxAbout({ x, y: y + (topPx + row.heightPx / 2) / zoom }, row, zoom);
    topPx += row.heightPx + BADGE_PX.gap;
    return { badge: row.badge, lines: row.lines, box };
  });
}

/** `way` is 1 for the right shoulder, and -1 for the left. */
export const shoulderOf = ({ x, y, radius }: Disc, way: number, liftM: number): Point => ({
  x: x + way * SHOULDER.x * radius,
  y: y + SHOULDER.y * radius - liftM,
});

/** Bare badges grow outward in a row, and those with words upward. */
function placeOnShoulder(
  badges: readonly Badge[],
  { x, y }: Point,
  way: number,
  { zoom, words }: DrawingView,
): PlacedBadge[] {
  let passedPx = 0;
  return badges.map((badge) => {
    const size = sized(badge, words === 'all' ? (text) => wrapWithin(text, Infinity) : undefined);
    const outPx = (size.widthPx - BADGE_PX.side) / 2 + (words === 'all' ? 0 : passedPx);
    const upPx = (size.heightPx - BADGE_PX.side) / 2 + (words === 'all' ? passedPx : 0);
    passedPx += size.heightPx + BADGE_PX.gap;
    return { badge, lines: size.lines, box: boxAbout({ x: x + (way * outPx) / zoom, y: y - upPx / zoom }, size, zoom) };
  });
}

/**
 * Captions cannot move, nor can `standing`, so a bubble's badges change to its left shoulder to keep off them.
 * `mirrored` has the element ids of those bubbles.
 */
export function placeBadges(
  project: Project,
  view: DrawingView,
  standing: readonly Box[] = [],
  liftPx = SHOULDER.liftPx,
): { badges: PlacedBadge[]; mirrored: Set<string> } {
  const { items, bubbles } = project;
  const badges = lineSpansOf(project).flatMap((span) => placeCaption(items, span, view));
  const taken = indexAtZoom([...standing, ...badges.map(({ box }) => box)], (box) => box, view.zoom);
  const discs = indexAtZoom(bubbles.map(discOf), (disc) => boxOfDiscs([disc]), view.zoom);
  const mirrored = new Set<string>();
  bubbles.forEach((bubble, at) => {
    if (badgeCountOf(bubble) === 0 || bubble.radius * view.closestZoom < SHOWN_FROM_PX.badges) return;
    const [disc, own] = [discs.items[at], badgesOfBubble(items, bubble)];
    const isClear = ({ box }: PlacedBadge): boolean =>
      taken.within(box).length === 0 && !discs.within(box).some((other) => other !== disc && covers(box, other));
    const [right, left] = [1, -1].map((way) =>
      placeOnShoulder(own, shoulderOf(disc, way, liftPx / view.zoom), way, view),
    );
    if (!right.every(isClear) && left.every(isClear)) mirrored.add(idOfBubble(bubble));
    badges.push(...(mirrored.has(idOfBubble(bubble)) ? left : right));
  });
  return { badges, mirrored };
}
