import { distance, type Point } from '../../../shared/geometry/plane';
import type { Bubble, Route } from '../../../shared/project/schema';
import { headingDeg } from '../curve';
import type { Size } from '../labels';
import { widthOfText } from '../lettering';
import { discOf } from './sketchElements';

export const BADGE_PX = 17;
export const BADGE_GAP_PX = 2;
/** Shares of a line's length. */
export const MARK_ALONG = { caption: 0.5, eye: 0.35, pin: 0.25 };

/** How much of a route must show beside its words, which otherwise wait until it is pointed at. */
const BARE_PX = 10;
const BESIDE_WORDS_PX = 24;

interface Directed {
  text: string;
  sign: string;
}

/** Each direction's text, marked with the way that it points on the screen where the two differ. */
function directed(forth: string, back: string | undefined, line: readonly Point[]): Directed[] {
  if (back === undefined || back === forth) return forth ? [{ text: forth, sign: '' }] : [];
  const quarter = Math.round(headingDeg(line[0], line[line.length - 1]) / 90) + 4;
  const signed = [forth, back].map((text, turn) => ({ text, sign: '→↓←↑'[(quarter + turn * 2) % 4] }));
  return signed.filter(({ text }) => text);
}

export const locksOf = (route: Route, line: readonly Point[]): Directed[] =>
  directed(route.requires, route.oneWay ? undefined : route.requiresBack, line);

export const wordsOf = (route: Route, line: readonly Point[]): Directed[] =>
  directed(route.label, route.oneWay ? undefined : route.labelBack || undefined, line);

export const hasCaption = ({ requires, requiresBack, label, labelBack, team, link, secret }: Route): boolean =>
  Boolean(requires || requiresBack || label || labelBack || team || link || secret);

function widthOfWords(route: Route): number {
  const locks = [route.requires, route.requiresBack, route.link].map((text) =>
    text ? widthOfText(text) + BESIDE_WORDS_PX : 0,
  );
  return Math.max(widthOfText(route.label), widthOfText(route.labelBack), ...locks);
}

export const zoomForWords = ({ route, from, to }: { route: Route; from: Bubble; to: Bubble }): number =>
  (widthOfWords(route) + BARE_PX) / Math.max(1, distance(discOf(from), discOf(to)) - from.radius - to.radius);

/** A caption is a column of badges and words. It has no height where there are none. */
export function sizeOfCaption(route: Route, line: readonly Point[], isSpelt: boolean): Size {
  const badges = locksOf(route, line).length + [route.team, route.secret, route.link].filter(Boolean).length;
  const rows = badges + (isSpelt ? wordsOf(route, line).length : 0);
  return {
    widthPx: Math.max(BADGE_PX, isSpelt ? widthOfWords(route) : 0),
    heightPx: Math.max(0, rows * (BADGE_PX + BADGE_GAP_PX) - BADGE_GAP_PX),
  };
}
