import { INK, pointsAttribute, tenths } from '../../drawing/markup';
import { headingDeg, ORIGIN, type Point } from '../../geometry/plane';
import type { LinkLine, Mark, MarkKind } from './content';

interface MarkSymbol {
  /** The id of its group. */
  layer: string;
  title: string;
  meaning: string;
  radiusEm: number;
  /** About the origin, in a square of `2 * UNITS` a side. */
  shape: string;
  icon: string;
}

const UNITS = 12;
const DISC = '<circle r="11.2"/>';
const RINGED = '<circle r="11.4" fill="#fff"/><circle r="9.7" stroke="none"/>';
const SQUARE = '<rect x="-10.6" y="-10.6" width="21.2" height="21.2" rx="4"/>';
const solid = (path: string): string => `<path d="${path}" fill="${INK.text}" fill-rule="evenodd" stroke="none"/>`;
const lined = (path: string, width: number): string => `<path d="${path}" fill="none" stroke-width="${width}"/>`;

/** The things that the editor's icons show, drawn solid so that they last in print and at a small size. */
export const SYMBOLS: Record<MarkKind, MarkSymbol> = {
  start: {
    layer: 'starts',
    title: 'Start',
    meaning: 'Where play begins',
    radiusEm: 1.05,
    shape: RINGED,
    icon: lined('M-4 6V-5.4', 1.5) + solid('M-4-5.4q2.4-1.3 4.8 0t4.8 0v6.4q-2.4 1.3-4.8 0t-4.8 0z'),
  },
  goal: {
    layer: 'goals',
    title: 'Goal',
    meaning: 'Where it is won',
    radiusEm: 1.05,
    shape: RINGED,
    icon:
      solid('M-3.7-5.4h7.4v3.8a3.7 3.7 0 0 1-7.4 0z') +
      lined('M-3.7-4H-6q0 3.6 3 3.9M3.7-4H6q0 3.6-3 3.9', 1.1) +
      lined('M0 2v3M-2.8 5.3h5.6', 1.7),
  },
  key: {
    layer: 'keys',
    title: 'Key',
    meaning: 'What a place grants',
    radiusEm: 0.72,
    shape: DISC,
    icon: lined('M.7-.7a3.2 3.2 0 1 1 .1.1L-5.4 5.4M-4.6 4.6l1.8 1.8M-2 2l1.8 1.8', 2.1),
  },
  gate: {
    layer: 'gates',
    title: 'Gate',
    meaning: 'Needs what it names',
    radiusEm: 0.72,
    shape: SQUARE,
    icon:
      lined('M-3.3-1v-2.3a3.3 3.3 0 0 1 6.6 0V-1', 1.9) +
      solid('M-4.6-1.6h9.2q1.3 0 1.3 1.3v6q0 1.3-1.3 1.3h-9.2q-1.3 0-1.3-1.3v-6q0-1.3 1.3-1.3zM-1 1v3.6h2V1z'),
  },
  team: {
    layer: 'teams',
    title: 'Team',
    meaning: 'For one team only',
    radiusEm: 0.62,
    shape: DISC,
    icon: solid(
      'M-2.3-6a2.9 2.9 0 1 0 .1 0zM-7.2 5.6a4.9 4.9 0 0 1 9.8 0zM4-4.6a2.2 2.2 0 1 0 .1 0zM3.8 5.6q0-3-1.8-4.5Q7.4-.6 7.6 5.6z',
    ),
  },
  oneWay: {
    layer: 'one-ways',
    title: 'One way',
    meaning: 'No going back',
    radiusEm: 0.62,
    shape: DISC,
    icon: lined('M-6.6 0H1', 3) + solid('M8.4 0l-10-6.2L.4 0l-2 6.2z'),
  },
  secret: {
    layer: 'secrets',
    title: 'Secret',
    meaning: 'A way to be found',
    radiusEm: 0.62,
    shape: DISC,
    icon: lined('M-3.4-3.2a3.4 3.4 0 1 1 5 3Q0 .7 0 2.4M0 6.2v.1', 2.5),
  },
  up: {
    layer: 'ways-up',
    title: 'Up',
    meaning: 'To a higher storey',
    radiusEm: 0.55,
    shape: DISC,
    icon: solid('M0-7.4L7 4.6H-7z'),
  },
  down: {
    layer: 'ways-down',
    title: 'Down',
    meaning: 'To a lower storey',
    radiusEm: 0.55,
    shape: DISC,
    icon: solid('M0 7.4L7-4.6H-7z'),
  },
  link: {
    layer: 'links',
    title: 'Link',
    meaning: 'A way not walked',
    radiusEm: 0.72,
    shape: DISC,
    icon: lined('M-2-3.8h-2a3.8 3.8 0 0 0 0 7.6h2M2-3.8h2a3.8 3.8 0 0 1 0 7.6H2M-3.4 0h6.8', 1.9),
  },
};

export const radiusPxOf = ({ kind }: Mark, emPx: number): number => SYMBOLS[kind].radiusEm * emPx;

export function drawMark(mark: Mark, at: Point, emPx: number): string {
  const { shape, icon } = SYMBOLS[mark.kind];
  const scale = Math.round((100 * radiusPxOf(mark, emPx)) / UNITS) / 100;
  const turn = mark.way ? ` rotate(${Math.round(headingDeg(ORIGIN, mark.way))})` : '';
  const transform = `translate(${pointsAttribute([at])}) scale(${scale})${turn}`;
  return `<g transform="${transform}" fill="${mark.color}" stroke="${INK.text}" stroke-width="1.3">${shape}${icon}</g>`;
}

/** A dark edge lets a light line show on snow and sea alike. */
export function casedLine(line: readonly Point[], color: string, widthPx: number, dashes = ''): string {
  const stroke = (paint: string, px: number): string =>
    `<polyline points="${pointsAttribute(line)}" fill="none" stroke="${paint}" stroke-width="${tenths(px)}"${dashes && ` stroke-dasharray="${dashes}"`}/>`;
  return stroke(INK.text, 2 * widthPx) + stroke(color, widthPx);
}

export const casedDot = ({ x, y }: Point, color: string, radiusPx: number): string =>
  `<circle cx="${tenths(x)}" cy="${tenths(y)}" r="${tenths(radiusPx)}" fill="${color}" stroke="${INK.text}" stroke-width="${tenths(radiusPx / 3)}"/>`;

export const drawLink = ({ from, to }: LinkLine, emPx: number): string =>
  casedLine([from, to], '#fff', emPx / 8, `${tenths(0.4 * emPx)} ${tenths(0.45 * emPx)}`) +
  [from, to].map((end) => casedDot(end, '#fff', emPx / 4)).join('');
