import { cos, lerp, radians, tan } from '../geometry/maths';
import { moved, perpendicular } from '../geometry/plane';
import { Polyline } from '../geometry/polyline';
import type { Vector } from '../scene/meshes/triangles';
import type { Post } from '../scene/post';
import { isTread, spotBetween, upnessOf, type Footing, type Scenery } from '../scene/scenery';

/** The strictest defaults of the navigation meshes in Unity, Unreal and Godot. */
const WALKER = { halfWidthM: 0.6, heightM: 2, stepM: 0.25, slopeDeg: 25, wadeM: 0.6 };
const STRIDE_M = 0.75;
/** How many half-widths it may stray to either side of the road. */
const MOST_LANES = 6;
/** The ground may lie this far over the height that was planned, where it rolls or has a mound. */
const SWELL_M = 2.4;
const LEAST_UPNESS = cos(radians(WALKER.slopeDeg + 15));
const GRADE = tan(radians(WALKER.slopeDeg));

/**
 * Leads the player who must manage every route along a road: one who is wide and tall, and can neither jump nor climb.
 * Returns the furthest that they get, if that is not the end.
 */
export function whereStuck(scenery: Scenery, road: readonly Post[], detourM = 0): Vector | undefined {
  const mostLanes = MOST_LANES + Math.ceil(detourM / WALKER.halfWidthM);
  const line = new Polyline(road, STRIDE_M);
  const last = line.points.length - 1;
  const asides = line.points.map((_, stride) => perpendicular(line.tangentAt(stride * line.spacing)));
  const footings = new Map<number, Footing | undefined>();
  const nodeOf = (stride: number, lane: number): number => stride * (2 * mostLanes + 3) + lane;
  const plannedM = (stride: number): number => {
    const place = (stride / last) * (road.length - 1);
    return lerp(road[Math.floor(place)].heightM, road[Math.ceil(place)].heightM, place % 1);
  };
  const footingAt = (stride: number, lane: number): Footing | undefined => {
    const node = nodeOf(stride, lane);
    if (!footings.has(node)) {
      const { x, y } = moved(line.points[stride], asides[stride], lane * WALKER.halfWidthM);
      const footing = scenery.footingUnder({ x, y: plannedM(stride) + SWELL_M, z: y });
      const isSound = footing && upnessOf(footing) >= LEAST_UPNESS && scenery.depthOver(footing) <= WALKER.wadeM;
      footings.set(node, isSound ? footing : undefined);
    }
    return footings.get(node);
  };
  const isGentle = (from: Vector, to: Vector | undefined, runM: number): boolean =>
    to !== undefined && Math.abs(to.y - from.y) <= Math.max(WALKER.stepM, GRADE * runM) + 0.05;
  /** Treads are level, and stairs may be steeper than a slope, so long as no step is too high. */
  const isStairs = (from: Footing, to: Footing): boolean => {
    const treads = [0, 1, 2, 3, 4].map((at) =>
      scenery.footingUnder({ ...spotBetween(from, to, at / 4), y: Math.max(from.y, to.y) + 0.05 }),
    );
    return treads.every(
      (tread, at) => tread && isTread(tread) && Math.abs(tread.y - (treads[at - 1] ?? tread).y) <= WALKER.stepM,
    );
  };
  const isClear = (from: Vector, to: Vector): boolean =>
    scenery.isClearAt(from, to, WALKER.stepM + 0.2) && scenery.isClearAt(from, to, WALKER.heightM);

  const seen = new Set<number>();
  const open: [stride: number, lane: number, from: Footing | undefined][] = [[0, 0, undefined]];
  let furthest = 0;
  for (let next = open.pop(); next; next = open.pop()) {
    const [stride, lane, from] = next;
    const here = Math.abs(lane) > mostLanes || seen.has(nodeOf(stride, lane)) ? undefined : footingAt(stride, lane);
    if (!here || (from && !((isGentle(from, here, STRIDE_M) || isStairs(from, here)) && isClear(from, here)))) continue;
    seen.add(nodeOf(stride, lane));
    const hasRoom = (beside: Footing | undefined): boolean =>
      beside !== undefined &&
      (isGentle(here, beside, WALKER.halfWidthM) || isStairs(here, beside)) &&
      isClear(here, beside);
    if (!hasRoom(footingAt(stride, lane - 1)) || !hasRoom(footingAt(stride, lane + 1))) continue;
    if (stride === last) return undefined;
    furthest = Math.max(furthest, stride);
    // The last to be pushed is tried first: straight on, and then back toward the road.
    const outward = lane < 0 ? -1 : 1;
    if (detourM > 0 && stride > 0) open.push([stride - 1, lane, here]);
    open.push([stride, lane + outward, here], [stride, lane - outward, here], [stride + 1, lane, here]);
  }
  return { x: line.points[furthest].x, y: plannedM(furthest), z: line.points[furthest].y };
}
