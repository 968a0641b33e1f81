/**
 * Bubbles that hide each other are listed beside their discs, a row for each from the top storey down, as in a lift.
 * The lines among them run from row to row.
 */
import {
  BADGE_PX,
  badgesOfBubble,
  badgesOfLine,
  boxAtSpot,
  CORNER_SIDES,
  discOf,
  idOfBubble,
  idOfLine,
  isRouteSpan,
  LABEL_SIDES,
  lineOf,
  lineSpansOf,
  spotOnRim,
  widthOfText,
  type Badge,
  type LabelSide,
  type LabelSpot,
  type LineSpan,
  type SpotLabel,
} from '../../../shared/drawing';
import { distance, dot, lerp, moved, offsetOf, signedDistance, type Disc, type Point } from '../../../shared/geometry';
import { nameOfRecord, type Bubble, type Item, type Project } from '../../../shared/project';

/** As in storeyList.css. `fixed` is a row without its name and badges. */
export const ROW_PX = { height: 22, fixed: 56, port: 4 };
const BRACKET_PX = { out: 15, clear: 7 };
/** Of a bracket, at a zoom of 1. It keeps the two lanes of a route close. */
const BRACKET_SCALE = 0.6;
/** Its bends, as shares of how far it stands out and of the way from row to row. */
const BRACKET_SHAPE = [
  [0.75, 0.06],
  [1, 0.5],
  [0.75, 0.94],
];
const SIDES: LabelSide[] = ['right', 'left', 'below', 'above', ...CORNER_SIDES];
const LEADERS_PX = [13, 34];

export interface Stack {
  /** What its label is known by, among the names. */
  id: string;
  /** From the top storey down. */
  bubbles: Bubble[];
  widthPx: number;
  /** How far each line among them stands out from the rows, by its element id. */
  brackets: Map<string, { span: LineSpan; outPx: number }>;
  /** With the lines and their badges. */
  bracketsPx: number;
}

export interface ListRow {
  stack: string;
  /** The point that the list hangs from, measured from the bubble's centre so that it rides with that. */
  offsetM: Point;
  /** From that point to the row's middle. */
  nudgePx: Point;
  widthPx: number;
  /** The end that routes are drawn from: the one away from the discs. */
  port: 'left' | 'right';
  isFirst: boolean;
  isLast: boolean;
  side: LabelSide;
  leaderPx: number;
  /** How far along x the list has been moved from its leader, to stay in the pane. */
  shiftM: number;
  /** The list has no room, and shows only while its stack is pointed at or selected. */
  isCrowded: boolean;
}

export interface Bracket {
  from: ListRow;
  to: ListRow;
  outPx: number;
}

export interface StoreyLists {
  /** Both are by element id. */
  rows: ReadonlyMap<string, ListRow>;
  brackets: ReadonlyMap<string, Bracket>;
}

const storeyOf = ({ storey = 0 }: Bubble): number => storey;

const holds = (disc: Disc, { x, y }: Point): boolean =>
  disc.outline ? signedDistance(disc.outline, x, y) < 0 : distance(disc, { x, y }) < disc.radius;

/** A bubble goes with the highest that lies over its centre, so every bubble has its middle or a row in sight. */
function pilesOf(bubbles: readonly Bubble[]): Bubble[][] {
  if (bubbles.every(({ storey }) => !storey)) return [];
  const passed: { disc: Disc; storey: number; pile: Bubble[] }[] = [];
  for (const bubble of bubbles.toSorted((a, b) => storeyOf(b) - storeyOf(a))) {
    const [disc, storey] = [discOf(bubble), storeyOf(bubble)];
    const pile = passed.find((over) => over.storey > storey && holds(over.disc, disc))?.pile ?? [];
    pile.push(bubble);
    passed.push({ disc, storey, pile });
  }
  return [...new Set(passed.map(({ pile }) => pile))].filter(({ length }) => length > 1);
}

/** Its row has the storey's number at its head. */
export const badgesOfRow = (items: readonly Item[], bubble: Bubble): Badge[] =>
  badgesOfBubble(items, bubble).filter(({ kind }) => kind !== 'storey');

const widthOfBadges = ({ length }: readonly Badge[]): number => length * (BADGE_PX.side + BADGE_PX.gap);

/** A line goes round the shorter ones that it passes. One that was bent by hand stays on the map. */
function stackOf(items: readonly Item[], bubbles: Bubble[], spans: readonly LineSpan[]): Stack {
  const among = spans.flatMap((span) => {
    const [top, bottom] = [bubbles.indexOf(span.from), bubbles.indexOf(span.to)].sort((a, b) => a - b);
    const isBent = isRouteSpan(span) && span.element.waypoints.length > 0;
    return top < 0 || isBent || storeyOf(span.from) === storeyOf(span.to) ? [] : { span, top, bottom };
  });
  const takenPx = bubbles.map(() => 0);
  const brackets: Stack['brackets'] = new Map();
  for (const { span, top, bottom } of among.sort((a, b) => a.bottom - a.top - (b.bottom - b.top))) {
    const outPx = Math.max(...takenPx.slice(top, bottom)) + BRACKET_PX.out;
    const badges = badgesOfLine(items, span, lineOf(span)).filter(({ icon }) => icon);
    takenPx.fill(outPx + widthOfBadges(badges), top, bottom);
    brackets.set(idOfLine(span.element), { span, outPx });
  }
  const widthsPx = bubbles.map((each) => widthOfText(nameOfRecord(each)) + widthOfBadges(badgesOfRow(items, each)));
  return {
    id: `stack ${bubbles[0].id}`,
    bubbles,
    widthPx: ROW_PX.fixed + Math.max(...widthsPx),
    brackets,
    bracketsPx: Math.max(...takenPx) + BRACKET_PX.clear,
  };
}

export function stacksOf(project: Project): Stack[] {
  const piles = pilesOf(project.bubbles);
  const spans = piles.length > 0 ? lineSpansOf(project) : [];
  return piles.map((pile) => stackOf(project.items, pile, spans));
}

export function labelOfStack({ id, bubbles, widthPx, bracketsPx }: Stack, zoom: number): SpotLabel {
  const discs = bubbles.map(discOf);
  const spots = SIDES.flatMap((side, rank) => {
    const way = LABEL_SIDES[side];
    const outermost = discs.map((disc) => spotOnRim(disc, side)).reduce((a, b) => (dot(a, way) >= dot(b, way) ? a : b));
    const { x, y } = moved(outermost, way, 1 / zoom);
    return LEADERS_PX.map((leaderPx, step) => ({ x, y, side, leaderPx, cost: rank / 4 + 2 * step }));
  });
  return { id, spots, owner: discs[0], widthPx: widthPx + bracketsPx, heightPx: bubbles.length * ROW_PX.height };
}

/** `spotOf` gives where a list hangs, and whether that is for want of a better place. */
export function listsOf(
  stacks: readonly Stack[],
  spotOf: (stack: Stack) => { spot: LabelSpot; isCrowded: boolean },
): StoreyLists {
  const [rows, brackets] = [new Map<string, ListRow>(), new Map<string, Bracket>()];
  for (const stack of stacks) {
    const { id, bubbles, widthPx, bracketsPx } = stack;
    const { spot, isCrowded } = spotOf(stack);
    const { side, leaderPx = 0, shiftM = 0 } = spot;
    const port = LABEL_SIDES[side].x < 0 ? 'left' : 'right';
    const box = boxAtSpot({ x: 0, y: 0, side, leaderPx }, widthPx + bracketsPx, 1, bubbles.length * ROW_PX.height);
    const x = port === 'left' ? box.maxX - widthPx / 2 : box.minX + widthPx / 2;
    const own = bubbles.map((bubble, at): ListRow => ({
      stack: id,
      offsetM: offsetOf(discOf(bubble), spot),
      nudgePx: { x, y: box.minY + (at + 0.5) * ROW_PX.height },
      isFirst: at === 0,
      isLast: at === bubbles.length - 1,
      widthPx,
      port,
      side,
      leaderPx,
      shiftM,
      isCrowded,
    }));
    bubbles.forEach((bubble, at) => rows.set(idOfBubble(bubble), own[at]));
    for (const [line, { span, outPx }] of stack.brackets)
      brackets.set(line, { from: own[bubbles.indexOf(span.from)], to: own[bubbles.indexOf(span.to)], outPx });
  }
  return { rows, brackets };
}

/** Without the crowded lists, but for that of one stack. */
export const listsShown = ({ rows, brackets }: StoreyLists, open: string | undefined): StoreyLists => {
  const isShown = ({ isCrowded, stack }: ListRow): boolean => !isCrowded || stack === open;
  return {
    rows: new Map([...rows].filter(([, row]) => isShown(row))),
    brackets: new Map([...brackets].filter(([, { from }]) => isShown(from))),
  };
};

/** The point of the map that lies so far to the right of a row's middle. */
export function pointInRow(bubble: Bubble, { offsetM, nudgePx }: ListRow, zoom: number, rightPx: number): Point {
  return moved(moved(discOf(bubble), offsetM, 1), { x: nudgePx.x + rightPx, y: nudgePx.y }, 1 / zoom);
}

export const portOf = (bubble: Bubble, row: ListRow, zoom: number): Disc => ({
  ...pointInRow(bubble, row, zoom, (row.port === 'left' ? -row.widthPx : row.widthPx) / 2),
  radius: ROW_PX.port / zoom,
});

/** The line as if its bubbles were the ports of their rows. */
export function spanAsBracket<Span extends LineSpan>(span: Span, { from, to, outPx }: Bracket, zoom: number): Span {
  const [start, end] = [portOf(span.from, from, zoom), portOf(span.to, to, zoom)];
  const outM = (from.port === 'left' ? -outPx : outPx) / zoom;
  // A plain bow would cut through the badges of the lines that it goes round.
  const waypoints = BRACKET_SHAPE.map(([out, along]) => [start.x + out * outM, lerp(start.y, end.y, along)]);
  return {
    ...span,
    element: isRouteSpan(span) ? { ...span.element, waypoints } : span.element,
    from: { ...span.from, ...start, outline: undefined },
    to: { ...span.to, ...end, outline: undefined },
    bowM: isRouteSpan(span) ? 0 : Math.sign(start.y - end.y) * outM,
    scale: BRACKET_SCALE / zoom,
  };
}
