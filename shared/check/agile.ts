import { cos, length2, lerp, radians } from '../geometry/maths';
import type { Mover } from '../project/abilities';
import { jumpOf, reachM, type Jump } from '../project/jump';
import type { Player } from '../project/schema';
import type { Position, ThresholdMarker } from '../scene/markers';
import type { Climbable, TriangleGrid } from '../scene/meshes/triangleGrid';
import { raised, vectorFrom, type Vector } from '../scene/meshes/triangles';
import { spotBetween, upnessOf, type Footing, type Scenery } from '../scene/scenery';

/** One way off a triangle. It goes from its middle by way of `via`, and a move without an end is a death. */
export interface AgileMove {
  via: Vector[];
  end?: Footing;
  /** Where it leaves the ground. A move without one is a step, which can be taken back. A jump counts only if its end `isWithMiddle`. */
  takeOff?: Vector;
}

export const TOE_M = 0.02;
const HEAD_M = 1.8;
/** A jump that is no higher than this passes under any lintel. */
export const LOW_M = 1.5;
const SLIDE_STEP_M = 0.5;
const LONGEST_SLIDE = 200;
/** A jump that lands this near to its start in height has found ground, and need not be tried any longer. */
export const LEVEL_M = 0.3;

/** From a height over the sea, to where the water is over the player's head. */
export const longestJumpM = (player: Player, heightM: number): number =>
  reachM(jumpOf(player), Math.max(0, heightM) + player.wadeM);

/** The floor at a place that the scene has marked. */
export const footingAt = (scenery: Scenery, [x, y, z]: Position): Footing | undefined =>
  scenery.footingUnder({ x, y: y + 0.6, z });

/** The player who looks for ways that were not drawn: one with no width, who jumps, slides, wades and survives any fall. */
export class AgilePlayer {
  readonly climbable: Climbable;
  private readonly leastUpness: number;
  readonly arc: Jump;
  /** Where a slide down each steep triangle has ended. */
  private readonly slides = new Map<TriangleGrid, Map<number, Footing | undefined>>();

  /** Each is from where the player stands before an anchor, by way of that, to where they stand beyond it. */
  readonly swings: { start: Footing; move: AgileMove }[];

  /** For a swimmer, the scenery must be `afloat`. */
  constructor(
    readonly scenery: Scenery,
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
    this.climbable = { leastUpness: this.leastUpness, leastM: TOE_M, mostM: this.arc.upM };
  }

  canStand(footing: Footing, scenery = this.scenery): boolean {
    return upnessOf(footing) >= this.leastUpness && scenery.depthOver(footing) <= this.player.wadeM;
  }

  /** A slide ends on a steep face only between two such, or when it has been followed for as long as any is. */
  isWedgedAt(footing: Footing): boolean {
    return upnessOf(footing) < this.leastUpness;
  }

  longestJumpM({ y }: Vector): number {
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
  strideTo(from: Vector, x: number, z: number): Footing | undefined {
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

  /** Walls stand on the ground without cutting its triangles, so every step must be tried against them. */
  isOpen(near: Scenery, from: Vector, to: Vector): boolean {
    if (this.arc.upM <= LOW_M) return near.isClearAt(from, to, this.arc.upM);
    const highestM = Math.min(this.highestAt(near, from), this.highestAt(near, to));
    return (
      near.isClearAt(from, to, Math.min(LOW_M, highestM)) || (highestM > LOW_M && near.isClearAt(from, to, highestM))
    );
  }

  /** How high the feet get in a jump from a spot. A ceiling cuts it short, but the top of what stands there does not. */
  highestAt(near: Scenery, { x, y, z }: Vector): number {
    const { upM } = this.arc;
    for (let lowM = TOE_M; lowM < upM;) {
      const clear = near.clearShare({ x, y: y + lowM, z }, { x, y: y + upM, z });
      if (clear === 1) break;
      const metM = lerp(lowM, upM, clear);
      const top = near.footingUnder({ x, y: y + metM + TOE_M, z });
      if (!top || top.y < y + metM - TOE_M || upnessOf(top) < this.leastUpness) return metM - TOE_M;
      lowM = metM + TOE_M;
    }
    return upM;
  }

  /** Where a player who cannot stand where they landed comes to rest, unless that is the death of them. */
  slide(landing: Footing | undefined): Footing | undefined {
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
      const { x: downX, z: downZ }: Vector = here.grid.normalOf(here.triangle);
      const strideM = SLIDE_STEP_M / length2(downX, downZ);
      const from: Vector = { x: here.x, y: here.y + 0.1, z: here.z };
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
