import { between, centreOf, distance, type Point } from '../geometry/plane';
import { cheapestPointNear } from '../geometry/separate';
import { isEdge, type Change, type GraphEdge, type GraphNode } from '../graph/elements';
import { otherEnd, type Graph } from '../graph/graph';
import { LIMITS } from '../project/records/limits';
import { scaleOf, spaceOfZone, type Spaced } from '../project/spaces';
import type { Space } from '../vocabulary/builtWords';
import { BUBBLE, ROUTE } from '../vocabulary/flowKinds';
import {
  distanceToLegM,
  footprintOf,
  legsThrough,
  obstaclesOn,
  placedBubbleOf,
  type Footprint,
  type RouteSegment,
} from './footprint';

/** From rim to rim, or from rim to route. */
const LEAST_GAP_M = 20;
const ROOMY_GAP_M = 60;
const REACH_M = 600;

/** Costs are in metres: how much further from the ideal spot it is worth going to avoid each fault. */
const COST_M = { obstacle: 300, crampedMetre: 100, snugMetre: 0.15 };

function crowdingCost(trueGapM: number, scale: number): number {
  const gapM = trueGapM / scale;
  return Math.max(0, LEAST_GAP_M - gapM) * COST_M.crampedMetre + Math.max(0, ROOMY_GAP_M - gapM) * COST_M.snugMetre;
}

/** The best spot, in whole metres, for a disc that straight legs will join to the anchors. `scale` is that of its gaps. */
function freeSpot(ideal: Point, radiusM: number, anchors: readonly Point[], footprint: Footprint, scale = 1): Point {
  function costAt(spot: Point, offsetM: number, toBeatM: number): number {
    if (Math.max(Math.abs(spot.x), Math.abs(spot.y)) > LIMITS.coordinateM) return Infinity;
    let costM = offsetM / scale;
    for (const disc of footprint.discs) costM += crowdingCost(distance(spot, disc) - disc.radiusM - radiusM, scale);
    if (costM >= toBeatM) return costM;
    for (const leg of footprint.legs) costM += crowdingCost(distanceToLegM(spot, leg) - radiusM, scale);
    for (const end of anchors) costM += obstaclesOn({ start: spot, end }, footprint) * COST_M.obstacle;
    return costM;
  }
  return cheapestPointNear(ideal, costAt, REACH_M);
}

function setWaypoints(graph: Graph, route: GraphEdge, points: readonly Point[]): void {
  graph.setAttributes(route.id, { waypoints: points.map(({ x, y }) => [x, y]) });
}

/** The point half way along a path, and the index of the leg that it lies on. */
function middleOf(path: readonly Point[]): { middle: Point; legIndex: number } {
  const legs = legsThrough(path);
  const lengthsM = legs.map(({ start, end }) => distance(start, end));
  let remainingM = lengthsM.reduce((sum, lengthM) => sum + lengthM) / 2;
  let legIndex = 0;
  while (legIndex < legs.length - 1 && remainingM > lengthsM[legIndex]) remainingM -= lengthsM[legIndex++];
  return { middle: between(path[legIndex], path[legIndex + 1], remainingM / (lengthsM[legIndex] || 1)), legIndex };
}

/** If the bubble now lies on what was one route, shares that route's bends between the halves and gives its middle. */
function splitAt(bubble: GraphNode, graph: Graph, formerRoutes: readonly GraphEdge[]): Point | undefined {
  for (const whole of formerRoutes) {
    const halves = [whole.from, whole.to].flatMap((end) => graph.edgesBetween(end, bubble.id, 'route').slice(0, 1));
    const [from, to] = [placedBubbleOf(graph.node(whole.from)), placedBubbleOf(graph.node(whole.to))];
    if (halves.length < 2 || !from || !to) continue;
    const bends = ROUTE.waypoints(whole);
    const { middle, legIndex } = middleOf([from, ...bends, to]);
    const isClear = (bend: Point): boolean => distance(bend, middle) > BUBBLE.radius(bubble) + LEAST_GAP_M;
    const inward = [bends.slice(0, legIndex), bends.slice(legIndex).reverse()].map((side) => side.filter(isClear));
    halves.forEach((half, side) =>
      setWaypoints(graph, half, half.to === bubble.id ? inward[side] : inward[side].reverse()),
    );
    return middle;
  }
  return undefined;
}

/** Where each of a bubble's routes heads first, if that is known. */
function anchorsOf(bubble: GraphNode, graph: Graph): Point[] {
  return graph.edgesAt(bubble.id, 'route').flatMap((route) => {
    const far = placedBubbleOf(graph.node(otherEnd(route, bubble.id)));
    return far ? [ROUTE.waypoints(route).at(route.from === bubble.id ? 0 : -1) ?? far] : [];
  });
}

function placeBubble(bubble: GraphNode, graph: Graph, formerRoutes: readonly GraphEdge[], scale: number): void {
  const footprint = footprintOf(graph);
  const middle = splitAt(bubble, graph, formerRoutes);
  const anchors = anchorsOf(bubble, graph);
  const around = anchors.length > 0 ? anchors : footprint.discs;
  if (around.length === 0) return;
  graph.setAttributes(bubble.id, {
    ...freeSpot(middle ?? centreOf(around), BUBBLE.radius(bubble), anchors, footprint, scale),
  });
}

/** Gives a straight route that runs into something one bend, if that gets it past. */
function bendRound(route: GraphEdge, graph: Graph): void {
  const [start, end] = [placedBubbleOf(graph.node(route.from)), placedBubbleOf(graph.node(route.to))];
  if (!start || !end || ROUTE.link(route) || ROUTE.waypoints(route).length > 0) return;
  const { discs, legs } = footprintOf(graph);
  const isOwn = (leg: RouteSegment): boolean => distance(leg.start, start) + distance(leg.end, end) === 0;
  const others = { discs, legs: legs.filter((leg) => !isOwn(leg)) };
  if (obstaclesOn({ start, end }, others) === 0) return;
  const bend = freeSpot(centreOf([start, end]), 0, [start, end], others);
  if (legsThrough([start, bend, end]).every((leg) => obstaclesOn(leg, others) === 0))
    setWaypoints(graph, route, [bend]);
}

/** Finds room in the graph for the bubbles and routes that these changes, already made to it, have added. */
export function placeAdditions(graph: Graph, changes: readonly Change[], project: Spaced): void {
  const spaceOf = (id: string): Space => spaceOfZone(project, BUBBLE.zone(graph.node(id)));
  const added = changes.flatMap(({ before, after }) => (after && !before ? [after] : []));
  const formerRoutes = changes.flatMap(({ before }) => {
    if (before?.type !== 'route' || !isEdge(before)) return [];
    const now = graph.edge(before.id);
    return now?.from === before.from && now.to === before.to ? [] : [before];
  });
  const waiting = added.filter((element) => element.type === 'bubble' && !placedBubbleOf(element));
  while (waiting.length > 0) {
    // A bubble that is joined only to other new ones waits for them.
    const [next] = waiting.splice(
      Math.max(
        0,
        waiting.findIndex((bubble) => anchorsOf(bubble, graph).length > 0),
      ),
      1,
    );
    placeBubble(next, graph, formerRoutes, scaleOf(spaceOf(next.id)).gap);
  }
  for (const { id } of added) {
    const route = graph.edge(id);
    // A corridor finds its own way round.
    if (route?.type === 'route' && [route.from, route.to].every((end) => spaceOf(end) === 'land'))
      bendRound(route, graph);
  }
}
