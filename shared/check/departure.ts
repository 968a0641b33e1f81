import { length2 } from '../geometry/maths';
import { riseAtM } from '../project/jump';
import { raised, type Vector } from '../scene/meshes/triangles';
import { isTread, spotBetween, type Footing, type Scenery } from '../scene/scenery';
import { LEVEL_M, LOW_M, TOE_M, type AgileMove, type AgilePlayer } from './agile';

/** Whoever is told of the moves from a triangle. Most would tell it nothing new, and are not worked out. */
export interface MoveTaker<From extends Footing> {
  wantsStep(from: From, end: Footing): boolean;
  wantsJump(from: From, end: Footing | undefined): boolean;
  take(from: From, move: AgileMove): void;
}

/** A side of a triangle with no ground beyond it, and the way out from that on the map. */
interface Brink {
  start: Vector;
  end: Vector;
  lengthM: number;
  outX: number;
  outZ: number;
}

const TAKE_OFF_SPACING_M = 2;
/** Headings of a jump, as their parts straight out from a brink and along it. */
const ASKEW = { out: 0.64, along: 0.77 };
/** A long flight covers more ground between those, so it is tried at this too. */
const FINER = { out: 0.91, along: 0.42 };
const LANDING_SPACING_M = 0.6;
/** How closely the ground is felt for, along a brink and out from it. */
const FEEL = { alongM: 0.5, nearM: 0.15, farM: 0.45 };
const WALL_M = 0.7;
const STEP_BACK_M = 0.5;
const SAME_LEVEL_M = 0.1;

function brinkBetween(start: Vector, end: Vector): Brink {
  const lengthM = length2(end.x - start.x, end.z - start.z);
  return { start, end, lengthM, outX: (start.z - end.z) / lengthM, outZ: (end.x - start.x) / lengthM };
}

const beyond = ({ x, y, z }: Vector, { outX, outZ }: Brink, outM: number, upM: number): Vector => ({
  x: x + outX * outM,
  y: y + upM,
  z: z + outZ * outM,
});

/** The agile player's ways off one triangle. */
export class Departure<From extends Footing> {
  /** All that a move from here can meet before it lands. */
  private readonly near: Scenery;
  private readonly brinks: Brink[] = [];

  constructor(
    private readonly player: AgilePlayer,
    private readonly here: From,
    private readonly taker: MoveTaker<From>,
  ) {
    this.near = player.scenery.around(here, here.grid.widthOf(here.triangle) + player.longestJumpM(here) + 1);
  }

  /** Climbs whatever stands on the triangle, and crosses each side that has ground beyond it. Returns whether any side is left. */
  walk(): boolean {
    const { player, here, near, taker } = this;
    const { grid, triangle } = here;
    for (const ledge of near.ledgesOver(here, player.climbable))
      if (taker.wantsStep(here, ledge) && this.getsRound(ledge)) this.stepTo(ledge, undefined);
    for (let side = 0; side < 3; side++) {
      const start = grid.cornerOf(triangle, side);
      const end = grid.cornerOf(triangle, (side + 1) % 3);
      const next = near.across(start, end);
      if (!next || !player.canStand(next, near)) this.brinks.push(brinkBetween(start, end));
      else if (taker.wantsStep(here, next)) this.stepTo(next, spotBetween(start, end, 0.5));
    }
    return this.brinks.length > 0;
  }

  /** Leaves by the sides that `walk` could not cross. */
  leap(): void {
    for (const brink of this.brinks) {
      const { start, end, lengthM } = brink;
      for (let at = 0, count = Math.ceil(lengthM / FEEL.alongM); at < count; at++)
        this.feelFrom(spotBetween(start, end, (at + 0.5) / count), brink);
      for (let at = 0, count = Math.ceil(lengthM / TAKE_OFF_SPACING_M); at < count; at++)
        this.jumpFrom(spotBetween(spotBetween(start, end, (at + 0.5) / count), this.here, 0.02), brink);
    }
  }

  private stepTo(end: Footing, by: Vector | undefined): void {
    const { here, taker } = this;
    if (this.player.isOpen(this.near, here, end)) taker.take(here, { via: by ? [by] : [], end, takeOff: undefined });
  }

  /** Whether the way up to a ledge is open, or leads out from under it: a table has an edge, and a ceiling has none. */
  private getsRound(ledge: Footing): boolean {
    const { player, here, near } = this;
    const under = { x: ledge.x, y: here.grid.heightAt(here.triangle, ledge.x, ledge.z), z: ledge.z };
    const headroomM = player.highestAt(near, under);
    if (under.y + headroomM >= ledge.y) return true;
    return [0, 1, 2].some((side) => {
      const edge = brinkBetween(
        ledge.grid.cornerOf(ledge.triangle, side),
        ledge.grid.cornerOf(ledge.triangle, (side + 1) % 3),
      );
      const middle = spotBetween(edge.start, edge.end, 0.5);
      const out = beyond(middle, edge, STEP_BACK_M, under.y - middle.y);
      return near.isClearAt(under, out, headroomM / 2) && under.y + player.highestAt(near, out) >= ledge.y;
    });
  }

  /** A step back from an edge, if that has more headroom. Otherwise a lip that overhangs would be taken for a ceiling. */
  private roomierThan(edge: Vector, brink: Brink, headroomM: number): Vector | undefined {
    const { player, near } = this;
    if (headroomM === player.arc.upM) return undefined;
    const back = beyond(edge, brink, -STEP_BACK_M, 0);
    return player.highestAt(near, back) > headroomM + TOE_M && near.isClearAt(edge, back, headroomM) ? back : undefined;
  }

  /** For ground that a flight would miss: the next tread or built floor, which need not share an edge, and a narrow lip. */
  private feelFrom(edge: Vector, brink: Brink): void {
    const { player, here, near, taker } = this;
    const feet = beyond(edge, brink, FEEL.nearM, player.arc.upM);
    const highest = near.footingUnder(feet);
    const isRise = highest !== undefined && highest.y > edge.y + LEVEL_M;
    const next = isRise ? near.footingUnder(beyond(edge, brink, FEEL.nearM, LEVEL_M)) : highest;
    if (next && next.y >= edge.y - LEVEL_M && isTread(here) && isTread(next) && taker.wantsStep(here, next)) {
      const isOpen = player.canStand(next, near) && player.isOpen(near, here, beyond(edge, brink, FEEL.nearM, 0));
      if (isOpen && player.isWithMiddle(next)) taker.take(here, { via: [edge], end: next, takeOff: undefined });
    }
    this.pullUp(edge, brink, highest);
    this.pullUp(edge, brink, near.footingUnder(beyond(edge, brink, FEEL.farM, player.arc.upM)));
  }

  private pullUp(edge: Vector, brink: Brink, lip: Footing | undefined): void {
    const { player, here, near, taker } = this;
    if (!lip || lip.y <= edge.y + LEVEL_M || !taker.wantsJump(here, lip) || !player.canStand(lip, near)) return;
    const inside = spotBetween(edge, here, 0.02);
    const from = this.roomierThan(inside, brink, player.highestAt(near, inside)) ?? inside;
    const y = from.y + player.highestAt(near, from);
    if (y < lip.y || !player.isOpen(near, here, edge)) return;
    if (near.clearShare({ x: from.x, y, z: from.z }, { x: lip.x, y, z: lip.z }) === 1)
      taker.take(here, { via: [edge], end: lip, takeOff: edge });
  }

  private jumpFrom(edge: Vector, brink: Brink): void {
    const { player, here, near } = this;
    // Where the ground goes on, or a climbed top stands on the take-off, the jumps from there serve.
    if (this.isTrodden(near.footingUnder(beyond(edge, brink, FEEL.nearM, LEVEL_M)), edge.y - SAME_LEVEL_M)) return;
    const highestM = player.highestAt(near, edge);
    if (this.isTrodden(near.footingUnder(raised(edge, highestM)), edge.y + TOE_M)) return;
    if (!player.isOpen(near, here, edge)) return;
    this.fanOut(edge, brink, highestM);
    const back = this.roomierThan(edge, brink, highestM);
    if (back) this.fanOut(back, brink, player.highestAt(near, back));
  }

  private isTrodden(footing: Footing | undefined, overM: number): boolean {
    if (!footing || footing.y <= overM) return false;
    return !this.taker.wantsJump(this.here, footing) && this.player.canStand(footing, this.near);
  }

  private fanOut(edge: Vector, brink: Brink, highestM: number): void {
    // A lower jump passes under what a high one would hit.
    if (highestM > LOW_M) this.fly(edge, brink.outX, brink.outZ, LOW_M);
    const straightM = this.fly(edge, brink.outX, brink.outZ, highestM);
    // Most brinks lie at the foot of a wall that is too high.
    if (straightM >= WALL_M) this.flyAskew(edge, brink, ASKEW, highestM);
    if (straightM > 1.5 * this.player.arc.acrossM) this.flyAskew(edge, brink, FINER, highestM);
  }

  private flyAskew(edge: Vector, { outX, outZ }: Brink, { out, along }: typeof ASKEW, highestM: number): void {
    this.fly(edge, out * outX + along * outZ, out * outZ - along * outX, highestM);
    this.fly(edge, out * outX - along * outZ, out * outZ + along * outX, highestM);
  }

  /** Comes down on all that lies under the arc, since the player can let go anywhere. Returns how far the way is clear. */
  private fly(edge: Vector, wayX: number, wayZ: number, highestM: number): number {
    const { player, here, near, taker } = this;
    const feetAt = (outM: number): Vector => ({
      x: edge.x + wayX * outM,
      y: edge.y + Math.min(highestM, riseAtM(player.arc, outM)),
      z: edge.z + wayZ * outM,
    });
    const takeOff = feetAt(0);
    const longestM = player.longestJumpM(edge);
    if (near.clearShare(takeOff, feetAt(WALL_M)) < 1) return 0;
    let last: Footing | undefined = here;
    let before = takeOff;
    for (let outM = LANDING_SPACING_M / 2; outM < longestM + LANDING_SPACING_M; outM += LANDING_SPACING_M) {
      const feet = feetAt(outM);
      const clear = outM <= WALL_M ? 1 : near.clearShare(before, feet);
      const over = clear < 1 ? spotBetween(before, feet, 0.9 * clear) : feet;
      const landing = near.footingUnder(over);
      const rest = landing && player.canStand(landing, near) ? landing : player.slide(landing);
      const isNew = rest?.triangle !== last?.triangle || rest?.grid !== last?.grid;
      if (isNew && taker.wantsJump(here, rest))
        taker.take(here, { via: rest ? [takeOff, feetAt(outM / 2), over, rest] : [], end: rest, takeOff });
      const isLevel = isNew && rest && rest === landing && Math.abs(rest.y - edge.y) < LEVEL_M;
      if (clear < 1 || isLevel) return Math.max(WALL_M, outM);
      last = rest;
      before = feet;
    }
    return longestM;
  }
}
