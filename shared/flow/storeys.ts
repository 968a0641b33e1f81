import { current } from 'immer';
import { remembered } from '../cache/remembered';
import { boxOf, distance } from '../geometry/plane';
import { SpatialIndex } from '../geometry/spatialIndex';
import { elementId, localIdOf } from '../graph/elementId';
import type { GraphEdge, GraphNode } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { positionOf } from '../graph/read';
import type { Edit, Project } from '../project/schema';
import { spacesOf } from '../project/spaces';
import { twinsOf } from '../project/symmetry';
import type { Space } from '../vocabulary/builtWords';
import { ELEMENT } from '../vocabulary/commonAttributes';
import { BUBBLE, ROUTE, ZONE } from '../vocabulary/flowKinds';
import type { LinkKind, RouteForm } from '../vocabulary/words';
import { flowOf } from './flowOf';

/** How many storeys up from its first bubble each form of route leads, where nothing else decides. */
const RISES: Partial<Record<RouteForm | LinkKind, number>> = {
  stairs: 1,
  spiral: 1,
  ramp: 1,
  ladder: 1,
  lift: 1,
  drop: -1,
};

const riseOf = (route: GraphEdge): number => RISES[ROUTE.link(route) ?? ROUTE.form(route) ?? 'path'] ?? 0;

/** Two rooms cannot share a storey if their centres are nearer than this share of their radii together. */
const CROWDED_SHARE = 0.55;

/** From the bubble's own zone outward. */
export function zonesAround(graph: Graph, element: GraphNode): GraphNode[] {
  const zone = graph.node(ELEMENT.parent(element) ?? '');
  return zone ? [zone, ...zonesAround(graph, zone)] : [];
}

export const spaceOfBubble = (graph: Graph, bubble: GraphNode, usual: Space): Space =>
  zonesAround(graph, bubble)
    .map(ZONE.space)
    .find((space) => space) ?? usual;

/**
 * The storey of each built bubble. One that has none takes its nearest neighbour's, so that there are few stairs, unless
 * the route between them is to climb or it would lie on another room. `leaderOf` gives a bubble's twin, if that leads.
 */
export function solveStoreys(graph: Graph, usual: Space, leaderOf = (id: string): string => id): Map<string, number> {
  const bubbles = graph.nodesOfType('bubble');
  const spaces = new Map(bubbles.map((bubble) => [bubble.id, spaceOfBubble(graph, bubble, usual)]));
  const isLand = ({ id }: GraphNode): boolean => spaces.get(id) === 'land';
  const reachOf = (bubble: GraphNode): number => CROWDED_SHARE * BUBBLE.radius(bubble);
  const index = new SpatialIndex(
    bubbles.filter((bubble) => !isLand(bubble)),
    (bubble) => boxOf([positionOf(bubble)], reachOf(bubble)),
  );
  const storeys = new Map<string, number>();
  const byLeader = new Map<string, number>();

  function settle(bubble: GraphNode, wanted: number): void {
    const taken = new Set(
      index
        .around(positionOf(bubble), reachOf(bubble))
        .filter((other) => distance(positionOf(other), positionOf(bubble)) < reachOf(other) + reachOf(bubble))
        .map(({ id }) => storeys.get(id)),
    );
    // Caves go down, and buildings up.
    const step = spaces.get(bubble.id) === 'caves' ? -1 : 1;
    let storey = byLeader.get(leaderOf(bubble.id)) ?? wanted;
    while (taken.has(storey)) storey += step;
    storeys.set(bubble.id, storey);
    byLeader.set(leaderOf(bubble.id), storey);
  }

  function spreadFrom(sources: GraphNode[]): void {
    for (const bubble of sources) {
      for (const route of graph.edgesAt(bubble.id, 'route')) {
        const other = graph.node(route.from === bubble.id ? route.to : route.from);
        if (!other || isLand(other) || storeys.has(other.id)) continue;
        settle(other, (storeys.get(bubble.id) ?? 0) + riseOf(route) * (route.from === bubble.id ? 1 : -1));
        sources.push(other);
      }
    }
  }

  for (const bubble of bubbles) {
    const storey = isLand(bubble) ? undefined : BUBBLE.storey(bubble);
    if (storey !== undefined) storeys.set(bubble.id, Math.round(storey));
  }
  const isStreet = ({ id }: GraphNode): boolean =>
    spaces.get(id) === 'streets' && graph.edgesAt(id, 'route').some((route) => riseOf(route) === 0);
  for (const bubble of bubbles) if (!storeys.has(bubble.id) && isStreet(bubble)) settle(bubble, 0);
  // A cellar does not take the whole house down with it.
  const start = bubbles.find((bubble) => BUBBLE.kind(bubble) === 'start');
  if (start && !bubbles.some(isLand) && !storeys.has(start.id) && ![...storeys.values()].includes(0)) settle(start, 0);
  // What is entered from outside is on the ground, whatever lies beyond it.
  const outside = bubbles.filter((bubble) => isLand(bubble) || isStreet(bubble));
  spreadFrom([...new Set([...outside, ...bubbles.filter(({ id }) => storeys.has(id))])]);
  for (const bubble of [...bubbles.filter((each) => BUBBLE.kind(each) === 'start'), ...bubbles]) {
    if (isLand(bubble) || storeys.has(bubble.id)) continue;
    settle(bubble, 0);
    spreadFrom([bubble]);
  }
  return storeys;
}

/** The storey of each built bubble of a sketch, by its own id, as a build will have it. */
export const storeysOfSketch = remembered((project: Project): ReadonlyMap<string, number> => {
  if ([...spacesOf(project)].every((space) => space === 'land')) return new Map();
  const twins = twinsOf(project);
  const storeys = solveStoreys(flowOf(project), project.space, (id) => [id, twins.get(id) ?? id].sort()[0]);
  return new Map([...storeys].map(([id, storey]) => [localIdOf(id), storey]));
});

/**
 * The edit, with no bubble changing storey but those that it is `moving`. Those that are left to Craton would follow a
 * new route or a neighbour, so enough of them are held where they were.
 */
export const keepingStoreys =
  (edit: Edit, moving: readonly string[] = []): Edit =>
  (draft) => {
    const [before, twins] = [storeysOfSketch(current(draft)), twinsOf(current(draft))];
    const free = new Set(moving.flatMap((id) => [id, localIdOf(twins.get(elementId('bubble', id)) ?? `:${id}`)]));
    edit(draft);
    // Holding those at the edge of what strayed is mostly enough for the rest.
    for (const isEdgeOnly of [true, false]) {
      const project = current(draft);
      const after = storeysOfSketch(project);
      const strays = (id: string): boolean => !free.has(id) && after.get(id) !== before.get(id);
      const edge = new Set(project.routes.flatMap(({ from, to }) => (strays(from) === strays(to) ? [] : [from, to])));
      for (const [at, { id }] of project.bubbles.entries())
        if (strays(id) && (!isEdgeOnly || edge.has(id))) draft.bubbles[at].storey = before.get(id);
    }
  };

/** Puts bubbles on storeys, by id, and no others. */
export const putOnStoreys = (wanted: ReadonlyMap<string, number>): Edit =>
  keepingStoreys(
    (draft) => {
      for (const bubble of draft.bubbles) if (wanted.has(bubble.id)) bubble.storey = wanted.get(bubble.id);
    },
    [...wanted.keys()],
  );
