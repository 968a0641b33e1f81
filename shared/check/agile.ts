import { cos, length2, lerp, radians } from '../geometry/maths';
import type { Mover } from '../project/abilities';
import { jumpOf, reachM, riseAtM, type Jump } from '../project/jump';
import type { Player } from '../project/schema';
import type { Position, ThresholdMarker } from '../scene/markers';
import type { Spot, TriangleGrid } from '../scene/meshes/triangleGrid';
import { raised, vectorFrom } from '../scene/meshes/triangles';
import { isTread, spotBetween, upnessOf, type Footing, type Scenery } from '../scene/scenery';

/** One way off a triangle. It goes from its middle by way of `via`, and a move without an end is a death. */
export interface AgileMove {
  via: Spot[];
  end?: Footing;
  /** Where it leaves the ground. A move without one is a step, which can be taken back. A jump counts only if its end `isWithMiddle`. */
  takeOff?: Spot;
}

const TAKE_OFF_SPACING_M = 2;
/** A jump's heading, as its parts straight out from an edge and along it. */
const STRAIGHT = { out: 1, along: 0 };
const ASKEW = [1, -1].map((side) => ({ out: 0.64, along: 0.77 * side }));
/** A long flight covers more ground between those, so it is tried at these too. */
const FINER = [1, -1].map((side) => ({ out: 0.91, along: 0.42 * side }));
const LANDING_SPACING_M = 0.6;
/** How closely a lip is felt for, along an edge and out from it. */
const LIP = { alongM: 0.5, outM: [0.15, 0.45] };
const TOE_M = 0.02;
/** How far onto a tread a step is tried. */
const TREAD_M = 0.1;
const HEAD_M = 1.8;
/** A jump that is no higher than this passes under any lintel, and is not tried against ceilings. */
const LOW_M = 1.5;
const WALL_M = 0.7;
const SLIDE_STEP_M = 0.5;
const LONGEST_SLIDE = 200;
/** A jump that lands this near to its start in height has found ground, and need not be tried any longer. */
const LEVEL_M = 0.3;

/** From a height over the sea, to where the water is over the player's head. */
export const longestJumpM = (player: Player, heightM: number): number =>
  reachM(jumpOf(player), Math.max(0, heightM) + player.wadeM);

/** The floor at a place that the scene has marked. */
export const footingAt = (scenery: Scenery, [x, y, z]: Position): Footing | undefined =>
  scenery.footingUnder({ x, y: y + 0.6, z });

/** The player who looks for ways that were not drawn: one with no width, who jumps, slides, wades and survives any fall. */
export class AgilePlayer {
  private readonly leastUpness: number;
  private readonly arc: Jump;
  /** Where a slide down each steep triangle has ended. */
  private readonly slides = new Map<TriangleGrid, Map<number, Footing | undefined>>();

  /** Each is from where the player stands before an anchor, by way of that, to where they stand beyond it. */
  private readonly swings: { start: Footing; move: AgileMove }[];

  /** For a swimmer, the scenery must be `afloat`. */
  constructor(
    private readonly scenery: Scenery,
    private readonly player: Mover,
    thresholds: readonly ThresholdMarker[] = [],
  ) {
    this.swings = thresholds.flatMap(({ obstacle }) => {
      if (!player.grapples || !obstacle?.anchor) return [];
      const anchor = vectorFrom(obstacle.anchor);
      const stands = obstacle.stands
        .flatMap((stand) => footingAt(scenery, stand) ?? [])
        .filter((stand) => scenery.clearShare(raised(stand, LOW_M), anchor) === 1);
      return stands.length < 2
        ? []
        : stands.map((start, at) => ({ start, move: { via: [anchor], end: stands[1 - at], takeOff: start } }));
    });
    this.leastUpness = cos(radians(player.slopeDeg));
    this.arc = jumpOf(player);
  }

  canStand(footing: Footing, scenery = this.scenery): boolean {
    return upnessOf(footing) >= this.leastUpness && scenery.depthOver(footing) <= this.player.wadeM;
  }

  /** A slide ends on a steep face only between two such, or when it has been followed for as long as any is. */
  isWedgedAt(footing: Footing): boolean {
    return upnessOf(footing) < this.leastUpness;
  }

  longestJumpM({ y }: Spot): number {
    return longestJumpM(this.player, y);
  }

  /** Ground runs on under a low eave and inside a rock, where nobody can be. */
  hasRoom({ x, y, z }: Footing): boolean {
    const feet = { x, y: y + TOE_M, z };
    return this.scenery.clearShare(feet, { x, y: y + HEAD_M, z }) === 1 && !this.scenery.isInside(feet);
  }

  drownsAt(footing: Footing): boolean {
    return this.scenery.depthOver(footing) > this.player.wadeM;
  }

  /** Where a short step or a hop ends, unless it meets a wall or a slope that cannot be climbed. */
  strideTo(from: Spot, x: number, z: number): Footing | undefined {
    for (const y of [from.y + this.arc.upM, from.y + LEVEL_M]) {
      const over = { x: from.x, y, z: from.z };
      if (this.scenery.clearShare(raised(from, TOE_M), over) < 1) continue;
      const footing =
        this.scenery.clearShare(over, { x, y, z }) === 1 ? this.scenery.footingUnder({ x, y, z }) : undefined;
      if (footing && (upnessOf(footing) >= this.leastUpness || footing.y < from.y)) return footing;
    }
    return undefined;
  }

  /** Whether a spot is joined to the middle of its triangle, which stands for all of it in a roam. */
  isWithMiddle(footing: Footing): boolean {
    return this.isOpen(this.scenery, footing, footing.grid.footingOn(footing.triangle));
  }

  /** Walks across each side that has ground beyond it, jumps from the others, and climbs whatever stands on the triangle. */
  movesFrom(here: Footing): AgileMove[] {
    const { grid, triangle } = here;
    const near = this.nearby(here);
    const moves: AgileMove[] = [];
    for (const { start, move } of this.swings) if (start.grid === grid && start.triangle === triangle) moves.push(move);
    for (const end of near.ledgesOver(here, this.leastUpness, TOE_M)) {
      const riseM = end.y - grid.heightAt(triangle, end.x, end.z);
      if (riseM <= this.arc.upM && this.isOpen(near, here, end)) moves.push({ via: [], end, takeOff: undefined });
    }
    for (let side = 0; side < 3; side++) {
      const start = grid.cornerOf(triangle, side);
      const end = grid.cornerOf(triangle, (side + 1) % 3);
      const beyond = near.across(start, end);
      if (!beyond || !this.canStand(beyond, near)) {
        if (isTread(here)) this.stepOver(near, here, start, end, moves);
        this.jump(near, here, start, end, moves);
        this.mantle(near, here, start, end, moves);
      } else if (this.isOpen(near, here, beyond))
        moves.push({ via: [spotBetween(start, end, 0.5)], end: beyond, takeOff: undefined });
    }
    return moves;
  }

  /** The scenery that any move from a triangle can meet before it lands. */
  private nearby(here: Footing): Scenery {
    return this.scenery.around(here, here.grid.widthOf(here.triangle) + this.longestJumpM(here) + 1);
  }

  /** Walls stand on the ground without cutting its triangles, so every step must be tried against them. */
  private isOpen(near: Scenery, from: Spot, to: Spot): boolean {
    const isClearAt = (upM: number): boolean => near.clearShare(raised(from, upM), raised(to, upM)) === 1;
    if (this.arc.upM <= LOW_M) return isClearAt(this.arc.upM);
    const highestM = Math.min(this.highestAt(near, from), this.highestAt(near, to));
    return isClearAt(Math.min(LOW_M, highestM)) || (highestM > LOW_M && isClearAt(highestM));
  }

  /** How high the feet get in a high jump from a spot. A ceiling cuts it short, but the top of what stands there does not. */
  private highestAt(near: Scenery, { x, y, z }: Spot): number {
    const { upM } = this.arc;
    for (let lowM = TOE_M; upM > LOW_M && lowM < upM;) {
      const clear = near.clearShare({ x, y: y + lowM, z }, { x, y: y + upM, z });
      if (clear === 1) break;
      const metM = lerp(lowM, upM, clear);
      const top = near.footingUnder({ x, y: y + metM + TOE_M, z });
      if (!top || top.y < y + metM - TOE_M || upnessOf(top) < this.leastUpness) return metM - TOE_M;
      lowM = metM + TOE_M;
    }
    return upM;
  }

  /** From a built floor or a tread to the next, which need not share its edge. A jump would meet the riser, or miss the door. */
  private stepOver(near: Scenery, here: Footing, start: Spot, end: Spot, moves: AgileMove[]): void {
    const lengthM = length2(end.x - start.x, end.z - start.z);
    const [outX, outZ] = [(start.z - end.z) / lengthM, (end.x - start.x) / lengthM];
    const count = Math.ceil(lengthM / LANDING_SPACING_M);
    let last: Footing = here;
    for (let at = 0; at < count; at++) {
      const edge = spotBetween(start, end, (at + 0.5) / count);
      const over = { x: edge.x + outX * TREAD_M, y: here.y, z: edge.z + outZ * TREAD_M };
      const next = near.footingUnder(raised(over, LEVEL_M));
      if (!next || next.y < here.y - LEVEL_M || (next.triangle === last.triangle && next.grid === last.grid)) continue;
      if (!isTread(next) || !this.canStand(next, near) || !this.isOpen(near, here, over) || !this.isWithMiddle(next))
        continue;
      moves.push({ via: [edge], end: next, takeOff: undefined });
      last = next;
    }
  }

  /** Onto a sloping lip that is just within a jump. It may be too narrow for any flight to land on. */
  private mantle(near: Scenery, here: Footing, start: Spot, end: Spot, moves: AgileMove[]): void {
    const lengthM = length2(end.x - start.x, end.z - start.z);
    const [outX, outZ] = [(start.z - end.z) / lengthM, (end.x - start.x) / lengthM];
    const count = Math.ceil(lengthM / LIP.alongM);
    for (let at = 0; at < count; at++) {
      const edge = spotBetween(start, end, (at + 0.5) / count);
      for (const outM of LIP.outM) {
        const feet = { x: edge.x + outX * outM, y: edge.y + this.arc.upM, z: edge.z + outZ * outM };
        const lip = near.footingUnder(feet);
        if (
          !lip ||
          isTread(lip) ||
          lip.y < edge.y + LEVEL_M ||
          !this.canStand(lip, near) ||
          !this.isOpen(near, here, edge)
        )
          continue;
        if (near.clearShare(raised(edge, this.arc.upM), feet) === 1)
          moves.push({ via: [edge], end: lip, takeOff: edge });
      }
    }
  }

  private jump(near: Scenery, here: Footing, start: Spot, end: Spot, moves: AgileMove[]): void {
    const lengthM = length2(end.x - start.x, end.z - start.z);
    const alongX = (end.x - start.x) / lengthM;
    const alongZ = (end.z - start.z) / lengthM;
    const count = Math.ceil(lengthM / TAKE_OFF_SPACING_M);
    for (let at = 0; at < count; at++) {
      const edge = spotBetween(spotBetween(start, end, (at + 0.5) / count), here, 0.02);
      if (!this.isOpen(near, here, edge)) continue;
      const highestM = this.highestAt(near, edge);
      const fly = ({ out, along }: typeof STRAIGHT, mostM = highestM): number =>
        this.fly(near, here, edge, along * alongX - out * alongZ, along * alongZ + out * alongX, mostM, moves);
      // A lower jump passes under what a high one would hit.
      if (highestM > LOW_M) fly(STRAIGHT, LOW_M);
      const straightM = fly(STRAIGHT);
      // Most edges lie at the foot of a wall that is too high.
      if (straightM < WALL_M) continue;
      for (const heading of ASKEW) fly(heading);
      if (straightM > 1.5 * this.arc.acrossM) for (const heading of FINER) fly(heading);
    }
  }

  /** Adds a move to all that lies under the arc, since the player can let go anywhere. Returns how far the way is clear. */
  private fly(
    near: Scenery,
    here: Footing,
    edge: Spot,
    wayX: number,
    wayZ: number,
    highestM: number,
    moves: AgileMove[],
  ): number {
    const feetAt = (outM: number): Spot => ({
      x: edge.x + wayX * outM,
      y: edge.y + Math.min(highestM, riseAtM(this.arc, outM)),
      z: edge.z + wayZ * outM,
    });
    const [from, longestM] = [feetAt(0), this.longestJumpM(edge)];
    if (near.clearShare(from, feetAt(WALL_M)) < 1) return 0;
    let last: Footing | undefined = here;
    let before = from;
    for (let outM = LANDING_SPACING_M / 2; outM < longestM + LANDING_SPACING_M; outM += LANDING_SPACING_M) {
      const feet = feetAt(outM);
      const clear = near.clearShare(before, feet);
      const over = clear < 1 ? spotBetween(before, feet, 0.9 * clear) : feet;
      const landing = near.footingUnder(over);
      const rest = landing && this.canStand(landing, near) ? landing : this.slide(landing);
      const isNew = rest?.triangle !== last?.triangle || rest?.grid !== last?.grid;
      if (isNew) moves.push({ via: rest ? [from, feetAt(outM / 2), over, rest] : [], end: rest, takeOff: from });
      const isLevel = isNew && rest && rest === landing && Math.abs(rest.y - edge.y) < LEVEL_M;
      if (clear < 1 || isLevel) return Math.max(WALL_M, outM);
      last = rest;
      before = feet;
    }
    return longestM;
  }

  /** Where a player who cannot stand where they landed comes to rest, unless that is the death of them. */
  private slide(landing: Footing | undefined): Footing | undefined {
    if (!landing || upnessOf(landing) >= this.leastUpness) return undefined;
    const known = this.slides.get(landing.grid) ?? new Map<number, Footing | undefined>();
    this.slides.set(landing.grid, known);
    if (!known.has(landing.triangle)) known.set(landing.triangle, this.slideFrom(landing));
    return known.get(landing.triangle);
  }

  private slideFrom(landing: Footing): Footing | undefined {
    const scenery = this.scenery.around(landing, 20);
    let here: Footing | undefined = landing;
    for (let step = 0; here && scenery.depthOver(here) <= this.player.wadeM; step++) {
      if (upnessOf(here) >= this.leastUpness || step === LONGEST_SLIDE) return here;
      const { x: downX, z: downZ }: Spot = here.grid.normalOf(here.triangle);
      const strideM = SLIDE_STEP_M / length2(downX, downZ);
      const from: Spot = { x: here.x, y: here.y + 0.1, z: here.z };
      const to = { x: here.x + downX * strideM, y: from.y, z: here.z + downZ * strideM };
      const clear = scenery.clearShare(from, to);
      const next = scenery.footingUnder(clear < 1 ? spotBetween(from, to, 0.9 * clear) : to);
      // Wedged between two steep faces, the player goes no further, and cannot jump.
      if (next && next.y >= here.y - 1e-3 && upnessOf(next) < this.leastUpness) return here;
      here = next;
    }
    return undefined;
  }
}
