import { distanceToSegment, segmentCrossing } from '../../geometry/plane';
import type { Position } from '../../world/features/features';
import type { AgilePlayer } from './agile';
import type { Footing } from './scenery';
import type { Spot, TriangleGrid } from './triangleGrid';

/** A threshold, shut. */
export interface Door {
  way: string;
  a: Position;
  b: Position;
}

/** A triangle that the player has reached, at its middle. */
export interface Visit extends Footing {
  /** The visit that first led here, and the move's take-off if it was a jump. */
  before?: Visit;
  takeOff?: Spot;
  /** All that lead here. */
  sources: Visit[];
  /** From here the player can die or go through a door, so it is no trap. */
  isWayOut: boolean;
}

/** A door stops a move that starts or ends within this height of it. */
const DOOR_HEIGHT_M = 2.4;
/** No move from further away than this can pass through it. */
const DOOR_REACH_M = 15;

function doorOnPath(path: readonly Spot[], doors: readonly Door[]): Door | undefined {
  return doors.find(({ a, b }) => {
    const [start, end] = [
      { x: a[0], y: a[2] },
      { x: b[0], y: b[2] },
    ];
    const isLevel = ({ y }: Spot): boolean => Math.abs(y - a[1]) < DOOR_HEIGHT_M;
    if (!isLevel(path[0]) && !isLevel(path[path.length - 1])) return false;
    let crossings = 0;
    for (let at = 1; at < path.length; at++) {
      const [from, to] = [path[at - 1], path[at]];
      if (segmentCrossing({ x: from.x, y: from.z }, { x: to.x, y: to.z }, start, end)) crossings++;
    }
    return crossings % 2 === 1;
  });
}

/** Every triangle that the agile player can reach from a start while all doors are shut. */
export class Roam {
  readonly visits: Visit[] = [];
  /** By way: where the player would come down, if its door were open. */
  readonly beyondDoors = new Map<string, Footing[]>();
  private readonly byGrid = new Map<TriangleGrid, Map<number, Visit>>();

  /** The search does not go on from a visit for which `isEnd` holds. */
  constructor(
    player: AgilePlayer,
    starts: readonly Footing[],
    doors: readonly Door[],
    isEnd: (visit: Visit) => boolean,
  ) {
    for (const start of starts) this.arrive(start);
    for (const visit of this.visits) {
      if (isEnd(visit) || !player.canStand(visit)) continue;
      const near = doors.filter(
        ({ a, b }) => distanceToSegment({ x: a[0], y: a[2] }, { x: b[0], y: b[2] }, visit.x, visit.z) < DOOR_REACH_M,
      );
      for (const { via, end } of player.movesFrom(visit)) {
        if (end?.grid === visit.grid && end.triangle === visit.triangle) continue;
        const door =
          end && near.length > 0 ? doorOnPath([visit, ...via, end.grid.footingOn(end.triangle)], near) : undefined;
        if (!end || door) visit.isWayOut = true;
        if (end && door) this.beyondDoors.set(door.way, (this.beyondDoors.get(door.way) ?? []).concat(end));
        else if (end) this.arrive(end, visit, via.length > 1 ? via[0] : undefined);
      }
    }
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
    for (const { sources } of free) for (const source of sources) free.add(source);
    return this.visits.filter((visit) => !free.has(visit));
  }

  private arrive({ grid, triangle }: Footing, before?: Visit, takeOff?: Spot): void {
    const visits = this.byGrid.get(grid) ?? new Map<number, Visit>();
    this.byGrid.set(grid, visits);
    let visit = visits.get(triangle);
    if (!visit) {
      const { x, y, z } = grid.footingOn(triangle);
      visit = { x, y, z, grid, triangle, before, takeOff, sources: [], isWayOut: false };
      visits.set(triangle, visit);
      this.visits.push(visit);
    }
    if (before && visit.sources.at(-1) !== before) visit.sources.push(before);
  }
}
