import { cos, length2, radians } from '../geometry/maths';
import { angleOf, heading, moved, type Point } from '../geometry/plane';
import { gravityMPerS2, KERB_M } from '../project/jump';
import type { Player } from '../project/schema';
import type { Vector } from '../scene/meshes/triangles';
import { AFLOAT_M, upnessOf, type Footing, type Scenery } from '../scene/scenery';

export const STEP_S = 1 / 60;
export const EYE_M = 1.7;

/** The highest kerb that is cleared in the air. It is taken off the height of a jump. */
const TOE_M = 0.05;
/** From the eyes to the top of the head, which keeps them under a ceiling. */
const CROWN_M = 0.2;
const RADIUS_M = 0.35;
/** Short enough that the steepest ground rises by less than a kerb. */
const STRIDE_M = 0.15;
const SLIDE_M_PER_S = 4;
/** A stride that is blocked is tried again at these angles, which slides it along a wall. */
const VEERS = [0, 25, -25, 50, -50, 75, -75].map(radians);
const WHISKERS = [0, 50, -50].map(radians);

/** The player's feet. */
export interface Body extends Vector {
  isStanding: boolean;
  upMPerS: number;
  /** A player who slides down a steep face cannot steer until they stand again. */
  isSliding: boolean;
}

/** Says whether something that is not in the mesh bars a stride. */
export type Barrier = (from: Vector, to: Vector) => boolean;

export const onMap = ({ x, z }: Vector): Point => ({ x, y: z });
export const spotOver = ({ x, y }: Point, heightM: number): Vector => ({ x, y: heightM, z: y });

/** Walking, jumping, falling and sliding against the triangles of a level. */
export class Physics {
  private readonly scenery: Scenery;
  private readonly leastUpness: number;
  private readonly takeOffMPerS: number;
  private readonly gravityMPerS2: number;

  constructor(
    private readonly dry: Scenery,
    private readonly player: Player,
  ) {
    this.scenery = player.swims ? dry.afloat() : dry;
    this.leastUpness = cos(radians(player.slopeDeg));
    this.gravityMPerS2 = gravityMPerS2(player);
    this.takeOffMPerS = Math.sqrt(2 * this.gravityMPerS2 * Math.max(0, player.jumpUpM - TOE_M));
  }

  /** A body on the ground at about this spot. */
  standing({ x, y, z }: Vector): Body {
    const footing = this.scenery.footingUnder({ x, y: y + EYE_M, z });
    return { x, y: footing?.y ?? y, z, isStanding: true, upMPerS: 0, isSliding: false };
  }

  /** The open sea has no bed, so whatever lies below sea level and over nothing is deep. */
  isOutOfDepth(body: Body): boolean {
    const { scenery, player } = this;
    return scenery.depthOver(body) > player.wadeM || (body.y < -player.wadeM && !this.footingAt(body, TOE_M));
  }

  isSwimming(body: Body): boolean {
    return this.player.swims === true && this.dry.depthOver(body) > AFLOAT_M - TOE_M;
  }

  step(before: Body, velocity: Point, jumps: boolean, isBarred: Barrier): Body {
    const takesOff = jumps && before.isStanding && this.takeOffMPerS > 0;
    let body = takesOff ? { ...before, isStanding: false, upMPerS: this.takeOffMPerS } : before;
    const lengthM = body.isSliding ? 0 : length2(velocity.x, velocity.y) * STEP_S;
    const strides = Math.ceil(lengthM / STRIDE_M);
    for (let at = 0; at < strides; at++) body = this.stride(body, angleOf(velocity), lengthM / strides, isBarred);
    return body.isStanding ? body : this.fall(body, isBarred);
  }

  private footingAt({ x, y, z }: Vector, reachUpM: number): Footing | undefined {
    return this.scenery.footingUnder({ x, y: y + reachUpM, z });
  }

  private isSteep(footing: Footing): boolean {
    return upnessOf(footing) < this.leastUpness;
  }

  private isClear(from: Vector, overM: number, angle: number, lengthM: number): boolean {
    const [start, y] = [onMap(from), from.y + overM];
    return this.scenery.clearShare(spotOver(start, y), spotOver(moved(start, heading(angle), lengthM), y)) === 1;
  }

  private stride(body: Body, wanted: number, wantedM: number, isBarred: Barrier): Body {
    const { isStanding } = body;
    const reachUpM = isStanding ? KERB_M : TOE_M;
    for (const veer of VEERS) {
      const [angle, lengthM] = [wanted + veer, wantedM * cos(veer)];
      const to = spotOver(moved(onMap(body), heading(angle), lengthM), body.y);
      const hasRoom =
        this.isClear(body, reachUpM, angle, lengthM) &&
        WHISKERS.every((aside) => this.isClear(body, EYE_M, angle + aside, lengthM + RADIUS_M));
      if (!hasRoom || isBarred(body, to)) continue;
      const footing = this.footingAt(to, reachUpM);
      if (footing && this.isSteep(footing) && footing.y > body.y) continue;
      const staysDown = isStanding && footing && !this.isSteep(footing) && footing.y > body.y - KERB_M;
      if (staysDown) return { ...body, ...to, y: footing.y };
      return { ...body, ...to, isStanding: false };
    }
    return body;
  }

  private fall(body: Body, isBarred: Barrier): Body {
    const upMPerS = body.upMPerS - this.gravityMPerS2 * STEP_S;
    const y = body.y + ((body.upMPerS + upMPerS) / 2) * STEP_S;
    const crown = { ...body, y: body.y + EYE_M };
    if (y > body.y && this.scenery.clearShare(crown, { ...crown, y: y + EYE_M + CROWN_M }) < 1)
      return { ...body, upMPerS: 0 };
    const footing = this.footingAt(body, TOE_M);
    if (!footing || footing.y < y) return { ...body, y, upMPerS };
    if (this.isSteep(footing)) return this.slide({ ...body, y: footing.y, upMPerS }, footing, isBarred);
    return { ...body, y: footing.y, isStanding: true, upMPerS: 0, isSliding: false };
  }

  private slide(body: Body, { grid, triangle }: Footing, isBarred: Barrier): Body {
    const downhill = angleOf(onMap(grid.normalOf(triangle)));
    const lengthM = SLIDE_M_PER_S * STEP_S;
    const to = spotOver(moved(onMap(body), heading(downhill), lengthM), body.y);
    const isFree = this.isClear(body, TOE_M, downhill, lengthM) && !isBarred(body, to);
    return { ...body, ...(isFree && to), isSliding: true, upMPerS: Math.max(body.upMPerS, -2 * SLIDE_M_PER_S) };
  }
}
