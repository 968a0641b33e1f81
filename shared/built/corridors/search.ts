/** Finds one corridor by A*. It moves a square as wide as the corridor over the cells, and a change of storey is one move. */
import FlatQueue from 'flatqueue';
import { clamp } from '../../geometry/maths';
import { boxOf, distanceToSegment, grown, inBox, type Point } from '../../geometry/plane';
import { grouped } from '../../graph/grouped';
import {
  beyond,
  blockOf,
  commonTo,
  faceOf,
  opposite,
  shareCells,
  SIDES,
  STEP_X,
  STEP_Y,
  type Block,
  type Side,
} from '../plan/grid';
import type { HallSize } from '../plan/obstacleHalls';
import type { StraightClimb, WindingClimb } from '../plan/stairs';

/** The square at a place. `x` and `y` are its least corner, and `side` the way that it is heading. */
export interface CorridorPose extends Point {
  storey: number;
  side: Side;
}

/** Where a corridor may begin or end. It heads away from the wall that it opens in. */
export interface Terminal extends CorridorPose {
  cost: number;
  /** Cells that must be kept empty if it ends here. */
  claim?: Block;
}

/** An obstacle is one move too, though it leads to no other storey. */
export type Climb = { cost: number } & (
  | { kind: StraightClimb; length: number }
  | ({ kind: 'obstacle' } & HallSize)
  | { kind: WindingClimb; door: number; flank: number }
);

export interface Toll extends Block {
  /** For each cell. */
  toll: number;
}

/** On a block, and on so many cells around it. */
export const tollOn = (block: Block, toll: number, margin = 0): Toll => ({
  toll,
  ...blockOf(grown(block, margin), block.low, block.high),
});

/** All that decides a search, as plain data. */
export interface CorridorSearch {
  window: Block;
  width: number;
  starts: Terminal[];
  goals: Terminal[];
  waypoints: Point[];
  climbs: Climb[];
  /** What it must do once on its way. A drop, a shaft or an obstacle is used no more than that. */
  must?: 'drop' | 'shaft' | 'obstacle' | 'turn';
  obstacles: Block[];
  tolls: Toll[];
  turnCost: number;
  /** On every storey, a cell is the dearer the further it lies from this line. */
  course?: Point[];
}

/** A pose on the way, and the climb that led to it with the cells that this takes. */
export interface Stop extends CorridorPose {
  climb?: Climb;
  volume?: Block;
}

export interface CorridorPath {
  /** The first heads away from the wall that it starts at. */
  stops: Stop[];
  /** The side of the last square on which it ends. */
  endSide: Side;
  claim?: Block;
}

interface Node extends Stop {
  cost: number;
  /** Twice the waypoints that it has passed, and one more if it has done what it must. */
  phase: number;
  before: Node | undefined;
  lastClimb: Node | undefined;
  /** It is back in the queue, to have its climbs tried. */
  isPutOff: boolean;
}

const BLOCKED = 1e7;
/** More than 1 gives up the very best way for a far smaller search. A winding way costs far more than its estimate. */
const HASTE = { usual: 1.25, winding: 2.2 };
/** For each step on a storey over both ends, and under both. A way that hides is the better. */
const STRAY_COST = { over: 0.6, under: 0.2 };
/** For each cell by which a cell lies further from the course than a third of the width, and the most that this comes to. */
const OFF_COURSE = { toll: 0.5, most: 1 };
/** A search that is not over after `beforeProbe` looks from its other end, for as long again, to see if that is walled in. */
const EXPANSIONS = { beforeProbe: 3000, most: 400_000 };
/** The least by which leaving the goal's storey raises the estimate of the whole way, in climbs. */
const DETOUR_CLIMBS = 1.5;

export const squareAt = ({ x, y, storey }: Omit<CorridorPose, 'side'>, width: number): Block => ({
  minX: x,
  minY: y,
  maxX: x + width,
  maxY: y + width,
  low: storey,
  high: storey,
});

function distanceToLine(line: readonly Point[], x: number, y: number): number {
  let least = Infinity;
  for (let at = 1; at < line.length; at++) least = Math.min(least, distanceToSegment(line[at - 1], line[at], x, y));
  return least;
}

function addAlong(sums: Float64Array, first: number, count: number, toll: number): void {
  for (let at = first; at < first + count; at++) sums[at] += toll;
}

/** Turns a row of tolls into sums of all that lies before and above each, given the sums of the row above. */
function sumAlong(sums: Float64Array, first: number, rowSize: number): void {
  for (let at = first, row = 0; at < first + rowSize - 1; at++) {
    row += sums[at];
    sums[at] = row + sums[at - rowSize];
  }
}

/** Sums of the tolls over any block, each in a few steps. */
class TollTable {
  private readonly sums: Float64Array;
  private readonly rowSize: number;
  private readonly storeySize: number;

  constructor(private readonly search: CorridorSearch) {
    const { window, obstacles, tolls, course } = search;
    this.rowSize = window.maxX - window.minX + 1;
    this.storeySize = this.rowSize * (window.maxY - window.minY + 1);
    this.sums = new Float64Array(this.storeySize * (window.high - window.low + 1));
    for (const block of obstacles) this.charge(block, BLOCKED);
    for (const block of tolls) this.charge(block, block.toll);
    if (course) this.chargeOff(course);
    for (let storey = window.low; storey <= window.high; storey++)
      for (let y = window.minY; y < window.maxY; y++)
        sumAlong(this.sums, this.indexOf(window.minX + 1, y + 1, storey), this.rowSize);
  }

  /** A block that leaves the window is blocked. */
  of({ minX, minY, maxX, maxY, low, high }: Block): number {
    const { window } = this.search;
    if (minX < window.minX || minY < window.minY || maxX > window.maxX || maxY > window.maxY) return BLOCKED;
    if (low < window.low || high > window.high) return BLOCKED;
    const [{ sums }, across, down] = [this, maxX - minX, (maxY - minY) * this.rowSize];
    let sum = 0;
    for (let storey = low, at = this.indexOf(minX, minY, low); storey <= high; storey++, at += this.storeySize)
      sum += sums[at + across + down] - sums[at + across] - sums[at + down] + sums[at];
    return sum;
  }

  indexOf(x: number, y: number, storey: number): number {
    const { window } = this.search;
    return (storey - window.low) * this.storeySize + (y - window.minY) * this.rowSize + x - window.minX;
  }

  get size(): number {
    return this.sums.length;
  }

  private charge(block: Block, toll: number): void {
    const { minX, minY, maxX, maxY, low, high } = commonTo(block, this.search.window);
    for (let storey = low; storey <= high; storey++)
      for (let y = minY; y < maxY; y++) addAlong(this.sums, this.indexOf(minX + 1, y + 1, storey), maxX - minX, toll);
  }

  private chargeOff(course: readonly Point[]): void {
    const { window, goals, width } = this.search;
    // A forecourt is not dug, and a toll on it would keep the search going long after it had arrived.
    const [{ claim }] = goals;
    for (let y = window.minY; y < window.maxY; y++)
      for (let x = window.minX; x < window.maxX; x++) {
        if (claim && inBox(claim, x + 0.5, y + 0.5)) continue;
        const off = distanceToLine(course, x + 0.5, y + 0.5) - width / 3;
        for (let storey = window.low; storey <= window.high; storey++)
          this.sums[this.indexOf(x + 1, y + 1, storey)] += clamp(OFF_COURSE.toll * off, 0, OFF_COURSE.most);
      }
  }
}

/** The cells that a square has newly covered, if it has come so far to a pose. */
const frontOf = ({ x, y, storey, side }: CorridorPose, width: number, stride: number): Block => ({
  minX: side === 0 ? x + width - stride : x,
  minY: side === 1 ? y + width - stride : y,
  maxX: x + (side === 2 ? stride : width),
  maxY: y + (side === 3 ? stride : width),
  low: storey,
  high: storey,
});

function storeysBy(climb: Climb, from: number, goal: number, isMust: boolean): number[] {
  if (climb.kind === 'drop') return [from - 1];
  if (climb.kind === 'obstacle') return [from];
  if ('door' in climb && isMust) return [goal];
  return 'door' in climb && Math.abs(goal - from) > 1 ? [goal, from - 1, from + 1] : [from - 1, from + 1];
}

/** Where a climb from a pose to another storey ends, and the cells that it takes. */
function climbed({ x, y, storey, side }: CorridorPose, to: number, climb: Climb, width: number): Stop {
  const face = faceOf(squareAt({ x, y, storey }, width), side, storey);
  const [low, high] = [Math.min(storey, to), Math.max(storey, to)];
  if ('length' in climb) {
    const reach = climb.length + width;
    const { flank = 0, below = 0, above = 0 } = climb.kind === 'obstacle' ? climb : {};
    const wide = { ...face, first: face.first - flank, last: face.last + flank };
    const volume = blockOf(beyond(wide, climb.length), low - below, high + above);
    return { x: x + STEP_X[side] * reach, y: y + STEP_Y[side] * reach, storey: to, side, climb, volume };
  }
  const size = climb.door + 2 * climb.flank;
  const first = face.first - Math.floor((size - width) / 2);
  const volume = blockOf(beyond({ ...face, first, last: first + size }, size), low, high);
  return { x, y, storey: to, side: opposite(side), climb, volume };
}

/** The tolls cannot know of a way's own cells, so it is checked against them as it is taken from the queue. */
function runsIntoItself(node: Node, width: number): boolean {
  const square = squareAt(node, width);
  for (let climb = node.lastClimb; climb; climb = climb.before?.lastClimb) {
    if (!climb.volume) continue;
    if (shareCells(climb.volume, square) || (node.volume && climb !== node && shareCells(climb.volume, node.volume)))
      return true;
  }
  if (!node.volume) return false;
  for (let stop = node.before; stop; stop = stop.before)
    if (shareCells(node.volume, squareAt(stop, width))) return true;
  return false;
}

function pathTo(end: Node, { side, claim }: Terminal): CorridorPath {
  const stops: Stop[] = [];
  for (let node: Node | undefined = end; node; node = node.before) {
    const { x, y, storey, side, climb, volume } = node;
    stops.push({ x, y, storey, side, climb, volume });
  }
  return { stops: stops.reverse(), endSide: opposite(side), claim };
}

/** The least that is left to pay from a place, having passed so many waypoints. */
function estimatorOf({
  goals,
  waypoints,
  climbs,
  width,
  must,
}: CorridorSearch): (stop: CorridorPose, phase: number) => number {
  const ends = boxOf(goals);
  const marks = waypoints.map(({ x, y }) => ({ x: x - width / 2, y: y - width / 2 }));
  const toEnds = ({ x, y }: Point): number =>
    Math.max(0, ends.minX - x, x - ends.maxX) + Math.max(0, ends.minY - y, y - ends.maxY);
  const from = (point: Point, passed: number): number =>
    passed < marks.length
      ? Math.abs(point.x - marks[passed].x) + Math.abs(point.y - marks[passed].y) + from(marks[passed], passed + 1)
      : toEnds(point);
  const climbCost = Math.min(...climbs.map(({ cost }) => cost));
  return (stop, phase) => {
    const rise = goals[0].storey - stop.storey;
    const storeys = must === 'drop' && phase % 2 === 0 ? Math.abs(rise + 1) + 1 : Math.abs(rise);
    return from(stop, phase >> 1) + storeys * climbCost;
  };
}

/** Yields after each place that it has gone on from. */
function* searching(search: CorridorSearch, table: TollTable): Generator<void, CorridorPath | undefined> {
  const { window, width, starts, goals, waypoints, climbs, must, turnCost } = search;
  const estimate = estimatorOf(search);
  const [lastPhase, toGoal] = [2 * waypoints.length + 1, goals[0].storey];
  const [low, high] = [Math.min(starts[0].storey, toGoal), Math.max(starts[0].storey, toGoal)];
  const haste = search.course ? HASTE.winding : HASTE.usual;
  const detourCost = DETOUR_CLIMBS * Math.min(...climbs.map(({ cost }) => cost));
  const isSettled = new Uint8Array(4 * table.size * (lastPhase + 1));
  const stateOf = ({ x, y, storey, side }: CorridorPose, phase: number): number =>
    4 * (phase * table.size + table.indexOf(x, y, storey)) + side;
  const goalsAt = grouped(goals.map((goal) => [table.indexOf(goal.x, goal.y, goal.storey), goal] as const));
  const costOf = ({ cost, claim }: Terminal): number => cost + (claim ? table.of(claim) : 0);
  // No way avoids this much for its forecourt. If it counted, the search would read all of its window for a cheaper one.
  const sunkCost = Math.min(...goals.map(costOf)) - Math.min(...goals.map(({ cost }) => cost));
  if (sunkCost >= BLOCKED / 2) return undefined;
  const queue = new FlatQueue<Node>();

  function offer(stop: Stop, before: Node | undefined, cost: number, hasDone: boolean): void {
    if (cost >= BLOCKED / 2) return;
    const { x, y, storey, side, climb, volume } = stop;
    let phase = (before?.phase ?? 0) | Number(hasDone);
    const next = waypoints.at(phase >> 1);
    if (next && inBox(squareAt(stop, width), next.x, next.y)) phase += 2;
    if (isSettled[stateOf(stop, phase)]) return;
    const lastClimb = before?.lastClimb;
    const node: Node = { x, y, storey, side, climb, volume, cost, phase, before, lastClimb, isPutOff: false };
    if (volume) node.lastClimb = node;
    queue.push(node, cost + haste * estimate(node, phase));
  }

  function stepFrom(node: Node): void {
    const { x, y, storey, cost } = node;
    const stray = storey > high ? STRAY_COST.over : storey < low ? STRAY_COST.under : 0;
    for (const side of SIDES) {
      if (side === opposite(node.side)) continue;
      const isTurn = side !== node.side;
      const hasDone = isTurn && must === 'turn';
      // A turn that is to hide one end from the other must take the way clear of the line that it was on.
      const stride = hasDone && node.phase % 2 === 0 ? width : 1;
      const step = { x: x + stride * STEP_X[side], y: y + stride * STEP_Y[side], storey, side };
      const tolls = table.of(frontOf(step, width, stride));
      offer(step, node, cost + (isTurn ? turnCost : 0) + stride * (1 + stray) + tolls, hasDone);
    }
  }

  function climbFrom(node: Node): void {
    const { x, y, storey } = node;
    for (const climb of climbs) {
      const isMust = climb.kind === must;
      if (isMust && node.phase % 2 === 1) continue;
      for (const to of storeysBy(climb, storey, toGoal, isMust)) {
        if ((to === storey && climb.kind !== 'obstacle') || to < window.low || to > window.high) continue;
        // One well that goes all the way is better than a pile of short ones.
        const flights = Math.abs(to - storey) + Number('door' in climb && to !== toGoal);
        for (const side of SIDES) {
          if (side === opposite(node.side)) continue;
          const [isTurn, stop] = [side !== node.side, climbed({ x, y, storey, side }, to, climb, width)];
          const tolls = table.of(squareAt(stop, width)) + (stop.volume ? table.of(stop.volume) : 0);
          const length = Math.abs(stop.x - x) + Math.abs(stop.y - y);
          const cost = node.cost + (isTurn ? turnCost : 0) + length + climb.cost * flights + tolls;
          offer(stop, node, cost, isMust || (isTurn && must === 'turn'));
        }
      }
    }
  }

  for (const start of starts)
    offer(start, undefined, start.cost + table.of(squareAt(start, width)), must === undefined);
  let best: { node: Node; goal: Terminal; cost: number } | undefined;
  for (let count = 0; count < EXPANSIONS.most;) {
    const [least, node] = [queue.peekValue() ?? Infinity, queue.pop()];
    if (!node || least >= (best?.cost ?? Infinity)) break;
    if (node.isPutOff) climbFrom(node);
    if (isSettled[stateOf(node, node.phase)] || runsIntoItself(node, width)) continue;
    isSettled[stateOf(node, node.phase)] = 1;
    for (const goal of (node.phase === lastPhase && goalsAt.get(table.indexOf(node.x, node.y, node.storey))) || []) {
      const cost = node.cost + costOf(goal) - sunkCost + (node.side === opposite(goal.side) ? 0 : turnCost);
      if (cost < (best?.cost ?? BLOCKED / 2)) best = { node, goal, cost };
    }
    stepFrom(node);
    // Most ways never leave their storey, and climbs are most of the work of a step.
    node.isPutOff = node.storey === toGoal && node.phase % 2 === 1;
    if (node.isPutOff) queue.push(node, least + detourCost);
    else climbFrom(node);
    count++;
    yield;
  }
  return best && pathTo(best.node, best.goal);
}

/** Where a search has got to after so many more steps. */
function advanced(
  steps: Generator<void, CorridorPath | undefined>,
  count: number,
): IteratorResult<void, CorridorPath | undefined> {
  let next = steps.next();
  for (let at = 1; at < count && !next.done; at++) next = steps.next();
  return next;
}

/** The search from its goals, with nothing that it must do, and with every drop taken either way. */
const probeOf = (search: CorridorSearch): CorridorSearch => ({
  ...search,
  starts: search.goals,
  goals: search.starts,
  waypoints: [],
  must: undefined,
  climbs: search.climbs
    .filter(({ kind }) => kind !== 'obstacle')
    .map((climb) => (climb.kind === 'drop' ? { ...climb, kind: 'flight' } : climb)),
});

export function findPath(search: CorridorSearch): CorridorPath | undefined {
  if (search.starts.length === 0 || search.goals.length === 0) return undefined;
  const table = new TollTable(search);
  const steps = searching(search, table);
  const early = advanced(steps, EXPANSIONS.beforeProbe);
  if (early.done) return early.value;
  const probe = advanced(searching(probeOf(search), table), EXPANSIONS.beforeProbe);
  return probe.done && !probe.value ? undefined : (advanced(steps, Infinity).value ?? undefined);
}
