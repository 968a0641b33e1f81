import { distance, distanceToSegment, type Point } from '../geometry/plane';
import type { GraphEdge, GraphNode } from '../graph/elements';
import { oncePerState, type Graph } from '../graph/graph';
import { BUBBLE, ROUTE } from '../vocabulary/flowKinds';

export interface PlacedBubble extends Point {
  readonly id: string;
  readonly radiusM: number;
}

/** A straight piece of a route. */
export interface RouteSegment {
  readonly start: Point;
  readonly end: Point;
}

/** What a sketch takes up on the canvas. Whatever has no position is left out. */
export interface Footprint {
  readonly discs: readonly PlacedBubble[];
  readonly legs: readonly RouteSegment[];
}

/** A route passes a bubble no closer than this to its rim. */
const ROUTE_CLEARANCE_M = 8;

export const distanceToLegM = ({ x, y }: Point, { start, end }: RouteSegment): number =>
  distanceToSegment(start, end, x, y);

const sideOf = ({ start, end }: RouteSegment, { x, y }: Point): number =>
  (end.x - start.x) * (y - start.y) - (end.y - start.y) * (x - start.x);

/** Legs that only share an end do not cross. */
export const legsCross = (one: RouteSegment, other: RouteSegment): boolean =>
  sideOf(one, other.start) * sideOf(one, other.end) < 0 && sideOf(other, one.start) * sideOf(other, one.end) < 0;

/** How many routes a leg would cross, and how many bubbles it would graze besides those that it starts or ends in. */
export function obstaclesOn(leg: RouteSegment, { discs, legs }: Footprint): number {
  let count = 0;
  for (const other of legs) if (legsCross(leg, other)) count++;
  for (const disc of discs) {
    if (distanceToLegM(disc, leg) >= disc.radiusM + ROUTE_CLEARANCE_M) continue;
    if (distance(disc, leg.start) > 0 && distance(disc, leg.end) > 0) count++;
  }
  return count;
}

/** The part of a footprint that a leg could meet while it stays within reach of a point. */
export const within = ({ discs, legs }: Footprint, centre: Point, reachM: number): Footprint => ({
  discs: discs.filter((disc) => distance(disc, centre) <= reachM + disc.radiusM + ROUTE_CLEARANCE_M),
  legs: legs.filter((leg) => distanceToLegM(centre, leg) <= reachM),
});

export function placedBubbleOf(bubble: GraphNode | undefined): PlacedBubble | undefined {
  if (!bubble) return undefined;
  const { x, y } = bubble.attributes;
  return typeof x === 'number' && typeof y === 'number'
    ? { id: bubble.id, x, y, radiusM: BUBBLE.radius(bubble) }
    : undefined;
}

export const legsThrough = (points: readonly Point[]): RouteSegment[] =>
  points.slice(1).map((end, at) => ({ start: points[at], end }));

/** A link has no corridor, and so no legs. */
function legsOf(route: GraphEdge, graph: Graph): RouteSegment[] {
  const [from, to] = [placedBubbleOf(graph.node(route.from)), placedBubbleOf(graph.node(route.to))];
  return from && to && !ROUTE.link(route) ? legsThrough([from, ...ROUTE.waypoints(route), to]) : [];
}

export const footprintOf = oncePerState((graph): Footprint => ({
  discs: graph.nodesOfType('bubble').flatMap((bubble) => placedBubbleOf(bubble) ?? []),
  legs: graph.edgesOfType('route').flatMap((route) => legsOf(route, graph)),
}));
