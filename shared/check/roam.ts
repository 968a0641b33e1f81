import { distanceToSegment, type Point } from '../geometry/plane';
import { append } from '../graph/grouped';
import type { Position } from '../scene/markers';
import type { Spot, TriangleGrid } from '../scene/meshes/triangleGrid';
import type { Footing } from '../scene/scenery';
import type { AgileMove, AgilePlayer } from './agile';

/** A threshold, shut. */
export interface ShutDoor {
  way: string;
  a: Position;
  b: Position;
  /** A jump from a height may pass over a gate. Where there is none, nothing is passed. */
  gateM?: number;
  /** A ledge's threshold is on its top, and the floor runs on under it. */
  obstacle?: { stands: readonly Position[] };
}

/** A triangle that the player has reached, at its middle. */
export interface Visit extends Footing {
  /** The visit that first led here, and the move's take-off if it was a jump. */
  before?: Visit;
  takeOff?: Spot;
  /** All that lead here. */
  sources: Visit[];
  /** Later jumps to its triangle. Few are needed, so whether each is joined to the middle has not been asked yet. */
  landings: { source: Visit; end: Footing }[];
  /** From here the player can die or go through a door, so it is no trap. */
  isWayOut: boolean;
}

/** A door stops a move that starts or ends within this height of it. */
const DOOR_HEIGHT_M = 2.4;
/** From the middle of a triangle to its edge, and from a landing to the end of a slide. */
const DOOR_SLACK_M = 10;

/** A door as a line on the map. */
interface Gate {
  way: string;
  start: Point;
  end: Point;
  lowM: number;
  heightM: number;
  topM: number;
}

const gateOf = ({ way, a, b, gateM = Infinity, obstacle }: ShutDoor): Gate => ({
  way,
  start: { x: a[0], y: a[2] },
  end: { x: b[0], y: b[2] },
  lowM: Math.min(a[1], ...(obstacle?.stands.map(([, y]) => y) ?? [])),
  heightM: a[1],
  topM: a[1] + gateM,
});

const isLeftOf = ({ start, end }: Gate, { x, z }: Spot): boolean =>
  (end.x - start.x) * (z - start.y) > (end.y - start.y) * (x - start.x);

const isLeftOfStep = (from: Spot, to: Spot, { x, y }: Point): boolean =>
  (to.x - from.x) * (y - from.z) > (to.z - from.z) * (x - from.x);

const isLevelWith = ({ lowM, heightM }: Gate, { y }: Spot): boolean =>
  y > lowM - DOOR_HEIGHT_M && y < heightM + DOOR_HEIGHT_M;

function passes(gate: Gate, from: Spot, via: readonly Spot[], to: Spot): boolean {
  if (!isLevelWith(gate, from) && !isLevelWith(gate, to)) return false;
  let isThrough = false;
  for (let at = 0, last = from, wasLeft = isLeftOf(gate, from); at <= via.length; at++) {
    const next = at < via.length ? via[at] : to;
    if (isLeftOf(gate, next) !== wasLeft) {
      wasLeft = !wasLeft;
      const isAstride = isLeftOfStep(last, next, gate.start) !== isLeftOfStep(last, next, gate.end);
      if (isAstride && Math.min(last.y, next.y) < gate.topM) isThrough = !isThrough;
    }
    last = next;
  }
  return isThrough;
}

function gateAcross(gates: readonly Gate[], from: Spot, via: readonly Spot[], to: Spot): Gate | undefined {
  for (const gate of gates) if (passes(gate, from, via, to)) return gate;
  return undefined;
}

function link(from: Visit, to: Visit): void {
  if (!to.sources.includes(from)) to.sources.push(from);
}

/** Every triangle that the agile player can reach from a start while all doors are shut. */
export class Roam {
  readonly visits: Visit[] = [];
  /** By way: where the player would come down, if its door were open. */
  readonly beyondDoors = new Map<string, Footing[]>();
  private readonly byGrid = new Map<TriangleGrid, Map<number, Visit>>();

  /** The search does not go on from a visit for which `isEnd` holds. */
  constructor(
    private readonly player: AgilePlayer,
    starts: readonly Footing[],
    doors: readonly ShutDoor[],
    isEnd: (visit: Visit) => boolean,
  ) {
    const gates = doors.map(gateOf);
    for (const start of starts) this.arrive(start);
    for (const visit of this.visits) if (!isEnd(visit)) this.leave(visit, gates);
  }

  visitOf({ grid, triangle }: Footing): Visit | undefined {
    return this.byGrid.get(grid)?.get(triangle);
  }

  /** The visits from which the player can get neither to one of the given places, nor through a door, nor to a death. */
  deadEnds(havens: readonly Footing[]): Visit[] {
    const free = new Set([
      ...this.visits.filter(({ isWayOut }) => isWayOut),
      ...havens.flatMap((haven) => this.visitOf(haven) ?? []),
    ]);
    for (const { sources, landings } of free) {
      for (const source of sources) free.add(source);
      for (const { source, end } of landings) if (!free.has(source) && this.player.isWithMiddle(end)) free.add(source);
    }
    return this.visits.filter((visit) => !free.has(visit));
  }

  private leave(visit: Visit, gates: readonly Gate[]): void {
    const { player } = this;
    if (!player.canStand(visit)) return;
    const reachM = player.longestJumpM(visit) + DOOR_SLACK_M;
    const near: Gate[] = [];
    for (const gate of gates) if (distanceToSegment(gate.start, gate.end, visit.x, visit.z) < reachM) near.push(gate);
    for (const move of player.movesFrom(visit)) this.take(visit, move, near);
  }

  private take(visit: Visit, { via, end, takeOff }: AgileMove, gates: readonly Gate[]): void {
    if (!end) return void (visit.isWayOut = true);
    if (end.grid === visit.grid && end.triangle === visit.triangle) return;
    const known = this.visitOf(end);
    const gate = gateAcross(gates, visit, via, known ?? end.grid.footingOn(end.triangle));
    if (known && takeOff && !gate) return void known.landings.push({ source: visit, end });
    if (takeOff && !this.player.isWithMiddle(end)) return;
    if (gate) {
      visit.isWayOut = true;
      return append(this.beyondDoors, gate.way, end);
    }
    const arrival = this.arrive(end, visit, takeOff);
    link(visit, arrival);
    // Moves are only sampled, so the step back may not be among them.
    if (!takeOff) link(arrival, visit);
  }

  private arrive({ grid, triangle }: Footing, before?: Visit, takeOff?: Spot): Visit {
    let visits = this.byGrid.get(grid);
    if (!visits) this.byGrid.set(grid, (visits = new Map()));
    let visit = visits.get(triangle);
    if (!visit) {
      const { x, y, z } = grid.footingOn(triangle);
      visit = { x, y, z, grid, triangle, before, takeOff, sources: [], landings: [], isWayOut: false };
      visits.set(triangle, visit);
      this.visits.push(visit);
    }
    return visit;
  }
}
