/** The diagram as the layout sees it: discs, joined by straight strands. All lengths are metres. */
import type { Disc } from '../../geometry/discs';
import type { Point } from '../../geometry/plane';
import { LIMITS } from '../records/limits';
import type { Bubble, Route } from '../schema';
import type { scaleOf } from '../spaces';

/** As much of a sketch as a layout reads. */
export interface LayoutSketch {
  bubbles: Pick<Bubble, 'id' | 'x' | 'y' | 'radius' | 'zone' | 'outline'>[];
  routes: Pick<Route, 'from' | 'to' | 'link'>[];
}

export interface WebDisc extends Disc {
  readonly id: string;
  readonly zone: string | undefined;
  /** The designer gave it a position. */
  readonly fixed: boolean;
  readonly neighbours: WebDisc[];
  /** While false, the disc and its strands are in nobody's way. */
  present: boolean;
  /** Under symmetry: its twin, which may be itself, and the direction from the mirror to its own side. */
  tie?: { twin: WebDisc; flip: Point; side: Point };
}

export type Strand = readonly [WebDisc, WebDisc];

export interface Web {
  discs: WebDisc[];
  strands: Strand[];
}

const byId = (a: WebDisc, b: WebDisc): number => (a.id < b.id ? -1 : 1);

/** Adding zero turns -0, which JSON cannot hold, into 0. */
export const wholeMetres = (metres: number): number =>
  Math.max(-LIMITS.coordinateM, Math.min(LIMITS.coordinateM, Math.round(metres))) + 0;

/** How far a bubble's floor reaches from its centre, along either axis. */
export const reachOfBubble = ({ radius, outline = [] }: LayoutSketch['bubbles'][number]): number =>
  Math.max(radius, ...outline.flat().map(Math.abs));

/** The layout's clearances are the land's, so a sketch of another space is enlarged for it. */
export const atLandScale = (
  { bubbles, routes }: LayoutSketch,
  { size, spacing }: ReturnType<typeof scaleOf>,
): LayoutSketch => ({
  routes,
  bubbles: bubbles.map(({ x, y, ...bubble }) => ({
    ...bubble,
    radius: reachOfBubble(bubble) / size,
    ...(x !== undefined && y !== undefined && { x: x / spacing, y: y / spacing }),
  })),
});

/** In order of id, so that the order of the file has no effect. */
export function discsOf({ bubbles, routes }: LayoutSketch): WebDisc[] {
  const discs = new Map<string, WebDisc>();
  for (const { id, x, y, radius, zone } of bubbles) {
    const fixed = x !== undefined && y !== undefined;
    discs.set(id, { id, x: x ?? 0, y: y ?? 0, radius, zone, fixed, neighbours: [], present: true });
  }
  for (const route of routes) {
    const [from, to] = [discs.get(route.from), discs.get(route.to)];
    // A link needs no corridor, so it may cross anything.
    if (!from || !to || route.link || from === to || from.neighbours.includes(to)) continue;
    from.neighbours.push(to);
    to.neighbours.push(from);
  }
  for (const disc of discs.values()) disc.neighbours.sort(byId);
  return [...discs.values()].sort(byId);
}

export const webOf = (discs: WebDisc[]): Web => ({
  discs,
  strands: discs.flatMap((disc) => disc.neighbours.filter(({ id }) => id > disc.id).map((to): Strand => [disc, to])),
});

/** The loose discs that lie on no cycle and between none, each after the disc that it hangs from. */
export function twigsOf(discs: readonly WebDisc[]): WebDisc[] {
  const cut = new Set<WebDisc>();
  const queue = [...discs];
  for (const disc of queue) {
    const stems = disc.neighbours.filter((next) => !cut.has(next));
    if (disc.fixed || cut.has(disc) || stems.length !== 1) continue;
    cut.add(disc);
    queue.push(stems[0]);
  }
  return [...cut].reverse();
}

/** The fraction of the way from `a` to `b` at which `c` to `d` crosses it, or -1. A shared end is no crossing. */
export function crossingAlong(a: Point, b: Point, c: Point, d: Point): number {
  if (a === c || a === d || b === c || b === d) return -1;
  const sideOfA = (d.x - c.x) * (a.y - c.y) - (d.y - c.y) * (a.x - c.x);
  const sideOfB = (d.x - c.x) * (b.y - c.y) - (d.y - c.y) * (b.x - c.x);
  if (sideOfA > 0 === sideOfB > 0) return -1;
  const sideOfC = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const sideOfD = (b.x - a.x) * (d.y - a.y) - (b.y - a.y) * (d.x - a.x);
  return sideOfC > 0 === sideOfD > 0 ? -1 : sideOfA / (sideOfA - sideOfB);
}

export function crossedStrandsOf({ strands }: Web): [Strand, Strand][] {
  const present = strands.filter(([from, to]) => from.present && to.present);
  const crossings: [Strand, Strand][] = [];
  present.forEach((one, index) => {
    for (let before = 0; before < index; before++) {
      const other = present[before];
      if (crossingAlong(one[0], one[1], other[0], other[1]) >= 0) crossings.push([one, other]);
    }
  });
  return crossings;
}
