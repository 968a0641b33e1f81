import { keyedUnit, mix, unit, waitingTime } from '../../geometry/hash';
import { length2 } from '../../geometry/maths';
import { boxOf, distance, distanceToSegment, middleOf, segmentCrossing, type Point } from '../../geometry/plane';
import { grouped } from '../../graph/grouped';
import { SPACE_SIZES, type Space } from '../../vocabulary/builtWords';
import type { Project } from '../schema';
import { usualGapIn } from '../spaces';
import { huddle, type Huddled, type Join } from './huddle';
import { reachOfBubble, type LayoutSketch } from './web';

/** Moves a layout onto a lattice, on which joined bubbles are neighbours wherever they can be, as the rooms of a building are. */

const COST = { far: 2.5, perSlot: 1.2, crossing: 5, throughRoom: 2.5, boxedIn: 4, fromMiddle: 0.06 };
const TRIES_PER_BUBBLE = 900;
/** Each try looks at every link, so a large sketch gets fewer. */
const MOST_LOOKS = 12_000_000;
const FIRST_HEAT = 2.2;
/**
 * As shares of the usual gap between rims: the lattice's, how far a bubble strays from its slot, and the least that is
 * left. Rooms keep just enough for a route to be seen on the canvas, and caves enough for a tunnel to wind.
 */
const GAPS: Record<Space, Record<'lattice' | 'stray' | 'least', number>> = {
  land: { lattice: 1, stray: 0, least: 1 },
  rooms: { lattice: 1, stray: 0, least: 0.8 },
  caves: { lattice: 1.4, stray: 0.8, least: 1.1 },
  streets: { lattice: 1, stray: 0, least: 1 },
};
const BESIDE = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const keyOf = (x: number, y: number): number => y * 0x4000 + x;
const lengthOfLink = ([one, other]: Join): number => Math.abs(one.x - other.x) + Math.abs(one.y - other.y);

const areCrossed = (one: Join, other: Join): boolean =>
  !one.includes(other[0]) &&
  !one.includes(other[1]) &&
  segmentCrossing(one[0], one[1], other[0], other[1]) !== undefined;

class SlotLayout {
  private readonly taken = new Map<number, Huddled>();
  private readonly linksAt: Map<Huddled, Join[]>;

  constructor(
    private readonly bubbles: readonly Huddled[],
    private readonly links: readonly Join[],
    private readonly wall: readonly Huddled[],
  ) {
    this.linksAt = grouped(links.flatMap((link) => link.map((end) => [end, link] as const)));
    const lengthsM = links.map((link) => distance(...link)).sort((one, other) => one - other);
    const [pitchM, middle] = [lengthsM.at(lengthsM.length >> 1) || 80, { ...(wall.at(0) ?? middleOf(boxOf(bubbles))) }];
    for (const bubble of bubbles) {
      let [x, y] = [Math.round((bubble.x - middle.x) / pitchM), Math.round((bubble.y - middle.y) / pitchM)];
      if (wall.length > 0) [x, y] = wall.includes(bubble) ? [0, wall.indexOf(bubble)] : [Math.max(1, x), y];
      for (let step = 0; this.taken.has(keyOf(x, y)); step++) [x, y] = step % 2 ? [x + 1, y] : [x, y + 1];
      this.taken.set(keyOf(x, y), Object.assign(bubble, { x, y }));
    }
  }

  /** By annealing: a bubble is tried beside one that it is joined to, or beside where it is, and swaps with any that is there. */
  improve(): void {
    const { bubbles, links } = this;
    const tries = Math.min(TRIES_PER_BUBBLE * bubbles.length, MOST_LOOKS / (links.length + 1));
    for (let at = 0; at < tries; at++) {
      const draw = (salt: number): number => unit(mix(mix(salt, at), bubbles.length));
      const bubble = bubbles[at % bubbles.length];
      const ends = [bubble, ...(this.linksAt.get(bubble) ?? []).map(([one, other]) => (one === bubble ? other : one))];
      const [near, [stepX, stepY]] = [ends[Math.floor(draw(1) * ends.length)], BESIDE[Math.floor(4 * draw(2))]];
      const [from, to] = [
        { x: bubble.x, y: bubble.y },
        { x: near.x + stepX, y: near.y + stepY },
      ];
      if (this.wall.length > 0 && Math.min(from.x, to.x) < 1) continue;
      const before = this.costAround(from, to);
      this.swap(from, to);
      if (this.costAround(from, to) - before > FIRST_HEAT * (1 - at / tries) * waitingTime(draw(3)))
        this.swap(from, to);
    }
  }

  private swap(one: Point, other: Point): void {
    const [first, second] = [one, other].map(({ x, y }) => this.taken.get(keyOf(x, y)));
    for (const [bubble, { x, y }] of [
      [first, other],
      [second, one],
    ] as const) {
      if (bubble) this.taken.set(keyOf(x, y), Object.assign(bubble, { x, y }));
      else this.taken.delete(keyOf(x, y));
    }
  }

  /** All of the cost that a swap of two slots can change. */
  private costAround(...slots: Point[]): number {
    const here = slots.flatMap(({ x, y }) => this.taken.get(keyOf(x, y)) ?? []);
    const own = new Set(here.flatMap((bubble) => this.linksAt.get(bubble) ?? []));
    const far = this.links.filter((link) => lengthOfLink(link) > 1);
    let cost = 0;
    for (const link of own) {
      const isFar = lengthOfLink(link) > 1;
      if (isFar) cost += COST.far + COST.perSlot * lengthOfLink(link);
      for (const other of isFar ? this.links : far) if (areCrossed(link, other)) cost += COST.crossing;
    }
    for (const link of far)
      for (const bubble of own.has(link) ? this.bubbles : here)
        if (!link.includes(bubble) && distanceToSegment(link[0], link[1], bubble.x, bubble.y) < 0.4)
          cost += COST.throughRoom;
    const beside = slots.flatMap(({ x, y }) =>
      BESIDE.flatMap(([stepX, stepY]) => this.taken.get(keyOf(x + stepX, y + stepY)) ?? []),
    );
    for (const bubble of new Set([...beside, ...[...own].flat()])) cost += COST.boxedIn * this.lackAt(bubble);
    return here.reduce((sum, { x, y }) => sum + COST.fromMiddle * length2(x, y), cost);
  }

  /** How many of a bubble's far links have no free side to leave by, if two can share one. */
  private lackAt(bubble: Huddled): number {
    const far = (this.linksAt.get(bubble) ?? []).filter((link) => lengthOfLink(link) > 1).length;
    return Math.max(0, far - 2 * BESIDE.filter(([x, y]) => !this.taken.has(keyOf(bubble.x + x, bubble.y + y))).length);
  }
}

/** Each row and each column is as wide as its widest bubble, with `gapM` between. An empty one is `emptyM` wide. */
function spaceOut(bubbles: readonly Huddled[], gapM: number, emptyM: number): void {
  for (const axis of ['x', 'y'] as const) {
    const lines = grouped(bubbles.map((bubble) => [bubble[axis], bubble] as const));
    let edgeM = 0;
    const [least, most] = [Math.min(...lines.keys()), Math.max(...lines.keys())];
    for (let line = least; line <= most; line++) {
      const members = lines.get(line) ?? [];
      const halfM = Math.ceil(Math.max(emptyM / 2, ...members.map(({ radiusM }) => radiusM)));
      for (const bubble of members) bubble[axis] = edgeM + halfM;
      edgeM += 2 * halfM + gapM;
    }
    for (const bubble of bubbles) bubble[axis] -= Math.round(edgeM / 2);
  }
}

/**
 * The places of bubbles that already have rough ones, about the origin. The bubbles of a `wall` stand in a column, in
 * that order, and all others keep to its right.
 */
export function tightPlaces(
  { bubbles, routes, sightlines = [] }: LayoutSketch & Partial<Pick<Project, 'sightlines'>>,
  space: Space,
  wall: readonly string[] = [],
): Map<string, Point> {
  const inOrder = bubbles.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const slots = new Map(
    inOrder.map((bubble) => [
      bubble.id,
      { id: bubble.id, x: bubble.x ?? 0, y: bubble.y ?? 0, radiusM: reachOfBubble(bubble) },
    ]),
  );
  // A window needs its two rooms side by side, as a door does.
  const lines = [...routes.filter(({ link }) => !link), ...sightlines.filter(({ hidden }) => !hidden)];
  const pairs = new Map(lines.map(({ from, to }) => [JSON.stringify([from, to].sort()), [from, to].sort()]));
  const links = [...pairs.keys()].sort().flatMap((key): Join[] => {
    const [one, other] = (pairs.get(key) ?? []).map((id) => slots.get(id));
    return one && other ? [[one, other]] : [];
  });
  const [all, posts] = [[...slots.values()], wall.flatMap((id) => slots.get(id) ?? [])];
  new SlotLayout(all, links, posts).improve();
  // Of two routes that cross, the longer needs room for its stairs.
  const isBridge = (link: Join): boolean =>
    lengthOfLink(link) > 1 &&
    links.some((other) => lengthOfLink(other) <= lengthOfLink(link) && areCrossed(link, other));
  const joins = space === 'rooms' ? links.filter((link) => !isBridge(link)) : [];
  const [gapM, { lattice, stray, least }] = [usualGapIn(space), GAPS[space]];
  spaceOut(all, lattice * gapM, SPACE_SIZES[space].radiusM);
  for (const [id, bubble] of slots)
    for (const axis of wall.includes(id) ? [] : (['x', 'y'] as const))
      bubble[axis] += stray * gapM * (2 * keyedUnit(0, id, axis) - 1);
  huddle({ bubbles: all, lines: links, joins, wall: posts, gapM: least * gapM });
  return new Map([...slots].map(([id, { x, y }]) => [id, { x, y }]));
}
