import { cos, length2, radians } from '../../geometry/maths';
import type { Player } from '../../project/schema';
import { spotBetween, upnessOf, type Footing, type Scenery } from './scenery';
import type { Spot } from './triangleGrid';

/** One way off a triangle. It goes from its middle by way of `via`, and a move without an end is a death. */
export interface Move {
  via: Spot[];
  end?: Footing;
}

const TAKE_OFF_SPACING_M = 1.3;
/** Each jump's heading, as its parts straight out from an edge and along it. */
const HEADINGS = [
  [1, 0],
  [0.64, 0.77],
  [0.64, -0.77],
];
const LANDING_SPACING_M = 0.45;
const TOE_M = 0.02;
const SLIDE_STEP_M = 0.3;
const LONGEST_SLIDE = 300;
/** A jump that lands this near to its start in height has found ground, and need not be tried any longer. */
const LEVEL_M = 0.3;

/** The player who looks for ways that were not drawn: one with no width, who jumps, slides, wades and survives any fall. */
export class AgilePlayer {
  private readonly leastUpness: number;

  constructor(
    private readonly scenery: Scenery,
    private readonly player: Player,
  ) {
    this.leastUpness = cos(radians(player.slopeDeg));
  }

  canStand(footing: Footing): boolean {
    return upnessOf(footing) >= this.leastUpness && !this.drowns(footing);
  }

  /** Walks across each side that has ground beyond it, jumps from the others, and climbs whatever stands on the triangle. */
  movesFrom({ grid, triangle }: Footing): Move[] {
    const moves: Move[] = [];
    for (let side = 0; side < 3; side++) {
      const [start, end] = [grid.cornerOf(triangle, side), grid.cornerOf(triangle, side + 1)];
      const next = grid.across(triangle, side);
      const beyond = next < 0 ? undefined : { ...grid.middleOf(next), grid, triangle: next };
      if (beyond && this.canStand(beyond)) moves.push({ via: [spotBetween(start, end, 0.5)], end: beyond });
      else this.jumpFrom(start, end, moves);
    }
    const [a, b, c] = [0, 1, 2].map((corner) => grid.cornerOf(triangle, corner));
    for (const other of this.scenery.solids) {
      other.some(
        Math.min(a.x, b.x, c.x),
        Math.min(a.z, b.z, c.z),
        Math.max(a.x, b.x, c.x),
        Math.max(a.z, b.z, c.z),
        (top) => {
          if (other.normals[3 * top + 1] < this.leastUpness) return false;
          const middle = other.middleOf(top);
          const riseM = middle.y - grid.heightAt(triangle, middle.x, middle.z);
          if (riseM > TOE_M && riseM <= this.player.jumpUpM)
            moves.push({ via: [], end: { ...middle, grid: other, triangle: top } });
          return false;
        },
      );
    }
    return moves;
  }

  private drowns(spot: Spot): boolean {
    return this.scenery.depthOver(spot) > this.player.wadeM;
  }

  private jumpFrom(start: Spot, end: Spot, moves: Move[]): void {
    const { jumpUpM, jumpAcrossM } = this.player;
    const lengthM = length2(end.x - start.x, end.z - start.z);
    const [alongX, alongZ] = [(end.x - start.x) / lengthM, (end.z - start.z) / lengthM];
    const count = Math.ceil(lengthM / TAKE_OFF_SPACING_M);
    for (let at = 0; at < count; at++) {
      const edge = spotBetween(start, end, (at + 0.5) / count);
      const from = { x: edge.x + alongZ * TOE_M, y: edge.y + Math.max(jumpUpM, LEVEL_M), z: edge.z - alongX * TOE_M };
      for (const [out, along] of HEADINGS) {
        const [wayX, wayZ] = [along * alongX - out * alongZ, along * alongZ + out * alongX];
        const to = { x: from.x + wayX * jumpAcrossM, y: from.y, z: from.z + wayZ * jumpAcrossM };
        const clearM = this.scenery.clearShare(from, to) * jumpAcrossM;
        for (let outM = 0.15; outM < clearM + LANDING_SPACING_M - 0.1; outM += LANDING_SPACING_M) {
          const over = spotBetween(from, to, Math.max(0, Math.min(outM, clearM - 0.05)) / jumpAcrossM);
          const landing = this.scenery.footingUnder(over);
          const rest = this.slide(landing);
          moves.push({ via: rest ? [from, over, rest] : [from, over], end: rest });
          if (rest && rest === landing && Math.abs(rest.y - edge.y) < LEVEL_M) break;
        }
      }
    }
  }

  /** Where a player who lands here comes to rest, unless that is the death of them. */
  private slide(landing: Footing | undefined): Footing | undefined {
    let here = landing;
    for (let step = 0; here && !this.drowns(here); step++) {
      if (upnessOf(here) >= this.leastUpness || step === LONGEST_SLIDE) return here;
      const [downX, , downZ] = here.grid.normals.subarray(3 * here.triangle, 3 * here.triangle + 3);
      const strideM = SLIDE_STEP_M / length2(downX, downZ);
      const from = { x: here.x, y: here.y + 0.1, z: here.z };
      const to = { x: here.x + downX * strideM, y: from.y, z: here.z + downZ * strideM };
      const clear = this.scenery.clearShare(from, to);
      const next = this.scenery.footingUnder(clear < 1 ? spotBetween(from, to, 0.9 * clear) : to);
      // Wedged between two steep faces, the player goes no further, and cannot jump.
      if (next && next.y >= here.y - 1e-3 && upnessOf(next) < this.leastUpness) return here;
      here = next;
    }
    return undefined;
  }
}
