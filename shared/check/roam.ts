import { inBox, type Box, type Point } from '../geometry/plane';
import { append } from '../graph/grouped';
import type { Position, ThresholdMarker } from '../scene/markers';
import type { TriangleGrid } from '../scene/meshes/triangleGrid';
import type { Vector } from '../scene/meshes/triangles';
import type { Footing } from '../scene/scenery';
import type { AgileMove, AgilePlayer } from './agile';
import { Departure, type MoveTaker } from './departure';

/** A threshold, shut. */
export interface ShutDoor {
  way: string;
  a: Position;
  b: Position;
  /** A jump from a height may pass over a gate. Where there is none, nothing is passed. */
  gateM?: number;
  /** A ledge's threshold is on its top, and the floor runs on under it, as the bed does under a channel. */
  obstacle?: ThresholdMarker['obstacle'];
}

/** A triangle that the player has reached, at its middle. */
export interface Visit extends Footing {
  /** The visit that first led here, and the move's take-off if it was a jump. */
  before?: Visit;
  takeOff?: Vector;
  /** From here the player can get back to the start, die or go through a door, so it is no trap. */
  isFree: boolean;
  /** Those that lead here, and wait for it to be free. */
  sources: Visit[];
}

/** A door stops a move that starts or ends within this height of it. */
const DOOR_HEIGHT_M = 2.4;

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
  lowM: Math.min(
    a[1],
    ...(obstacle?.stands.map(([, y]) => y) ?? []),
    (obstacle?.kind === 'water' ? obstacle.hazard?.topM : undefined) ?? Infinity,
  ),
  heightM: a[1],
  topM: a[1] + gateM,
});

const isLeftOf = ({ start, end }: Gate, { x, z }: Vector): boolean =>
  (end.x - start.x) * (z - start.y) > (end.y - start.y) * (x - start.x);

const isLeftOfStep = (from: Vector, to: Vector, { x, y }: Point): boolean =>
  (to.x - from.x) * (y - from.z) > (to.z - from.z) * (x - from.x);

const isLevelWith = ({ lowM, heightM }: Gate, { y }: Vector): boolean =>
  y > lowM - DOOR_HEIGHT_M && y < heightM + DOOR_HEIGHT_M;

function passes(gate: Gate, from: Vector, via: readonly Vector[], to: Vector): boolean {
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

function setFree(visit: Visit): void {
  const freed = [visit];
  for (const each of freed) {
    each.isFree = true;
    if (each.sources.length > 0) freed.push(...each.sources.splice(0));
  }
}

function link(from: Visit, to: Visit): void {
  if (from.isFree) return;
  if (to.isFree) setFree(from);
  else to.sources.push(from);
}

export const isOutside = (bounds: readonly Box[], { x, z }: Vector): boolean =>
  !bounds.some((each) => inBox(each, x, z));

/** Every triangle that the agile player can reach from a start while all doors are shut. */
export class Roam implements MoveTaker<Visit> {
  readonly visits: Visit[] = [];
  /** By way: where the player would come down, if its door were open. */
  readonly beyondDoors = new Map<string, Footing[]>();
  private readonly byGrid = new Map<TriangleGrid, Map<number, Visit>>();

  private readonly gates: Gate[];

  /** The search does not go on from a visit for which `isEnd` holds. It walks as far as it can before each jump, so most land on known ground. */
  constructor(
    private readonly player: AgilePlayer,
    starts: readonly Footing[],
    doors: readonly ShutDoor[],
    isEnd: (visit: Visit) => boolean,
  ) {
    this.gates = doors.map(gateOf);
    for (const start of starts) setFree(this.arrive(start));
    const leaps: Departure<Visit>[] = [];
    for (let walked = 0, leapt = 0; walked < this.visits.length || leapt < leaps.length;) {
      if (walked === this.visits.length) leaps[leapt++].leap();
      else this.leave(this.visits[walked++], isEnd, leaps);
    }
  }

  visitOf({ grid, triangle }: Footing): Visit | undefined {
    return this.byGrid.get(grid)?.get(triangle);
  }

  /** The visits from which the player can get neither to one of the given places, nor through a door, nor to a death. */
  deadEnds(havens: readonly Footing[]): Visit[] {
    for (const visit of havens.flatMap((haven) => this.visitOf(haven) ?? [])) setFree(visit);
    return this.visits.filter(({ isFree }) => !isFree);
  }

  wantsStep(from: Visit, end: Footing): boolean {
    return !from.isFree || !this.visitOf(end)?.isFree;
  }

  wantsJump(from: Visit, end: Footing | undefined): boolean {
    return !from.isFree || (end !== undefined && !this.visitOf(end));
  }

  take(visit: Visit, { via, end, takeOff }: AgileMove): void {
    if (!end) return setFree(visit);
    if (end.grid === visit.grid && end.triangle === visit.triangle) return;
    if (takeOff && !this.player.isWithMiddle(end)) return;
    const middle = end.grid.footingOn(end.triangle);
    const gate = this.gates.find((each) => passes(each, visit, via, middle));
    if (gate) {
      setFree(visit);
      return append(this.beyondDoors, gate.way, end);
    }
    const arrival = this.arrive(middle, visit, takeOff);
    link(visit, arrival);
    // Moves are only sampled, so the step back may not be among them.
    if (!takeOff) link(arrival, visit);
  }

  private leave(visit: Visit, isEnd: (visit: Visit) => boolean, leaps: Departure<Visit>[]): void {
    const { player } = this;
    if (isEnd(visit) || !player.canStand(visit)) return;
    for (const { start, move } of player.swings)
      if (start.grid === visit.grid && start.triangle === visit.triangle) this.take(visit, move);
    const departure = new Departure(player, visit, this);
    if (departure.walk()) leaps.push(departure);
  }

  private arrive({ grid, triangle }: Footing, before?: Visit, takeOff?: Vector): Visit {
    let visits = this.byGrid.get(grid);
    if (!visits) this.byGrid.set(grid, (visits = new Map()));
    let visit = visits.get(triangle);
    if (!visit) {
      const { x, y, z } = grid.footingOn(triangle);
      visit = { x, y, z, grid, triangle, before, takeOff, isFree: false, sources: [] };
      visits.set(triangle, visit);
      this.visits.push(visit);
    }
    return visit;
  }
}
