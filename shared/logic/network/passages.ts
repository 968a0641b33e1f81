import type { GraphEdge, GraphNode } from '../../graph/elements';
import { oncePerState, type Graph } from '../../graph/graph';
import { BUBBLE, ROUTE, ZONE } from '../../vocabulary/flowKinds';

/** One direction of a connection: a route, or the free way between two bubbles of an open zone. */
export interface Hop {
  readonly to: string;
  /** The same for both directions. */
  readonly id: string;
  /** Absent within an open zone. */
  readonly route?: GraphEdge;
  /** From the route's `to` to its `from`. */
  readonly isBack: boolean;
  /** False against a one-way route. */
  readonly walkable: boolean;
  readonly locked: boolean;
  /** Two-way and unlocked. */
  readonly free: boolean;
}

export interface Network {
  readonly passagesFrom: ReadonlyMap<string, readonly Hop[]>;
  /** The start bubbles, and a stand-in for each part of the sketch that has none. */
  readonly starts: readonly string[];
}

const isLocked = (route: GraphEdge): boolean => Boolean(ROUTE.requires(route) || ROUTE.requiresBack(route));

/** The outermost open zone that holds the bubble. */
export function openZoneOf(bubble: GraphNode, graph: Graph): string | undefined {
  let outermost: string | undefined;
  const seen = new Set<GraphNode>();
  for (let node: GraphNode | undefined = bubble; node && !seen.has(node); node = graph.node(ZONE.parent(node) ?? '')) {
    seen.add(node);
    if (ZONE.open(node)) outermost = node.id;
  }
  return outermost;
}

/** Everything that can be reached from the sources through the passages that `follow` accepts, with its depth. */
export function reachedFrom<Place, Way extends { readonly to: Place }>(
  passagesFrom: { get(place: Place): readonly Way[] | undefined },
  sources: readonly Place[],
  follow: (passage: Way, from: Place) => boolean,
): Map<Place, number> {
  const depths = new Map(sources.map((id) => [id, 0]));
  for (const [id, depth] of depths) {
    for (const passage of passagesFrom.get(id) ?? []) {
      if (!depths.has(passage.to) && follow(passage, id)) depths.set(passage.to, depth + 1);
    }
  }
  return depths;
}

/** A stand-in is the leftmost plain place that no one-way route enters. Rules add no plain places, so it stays put. */
function startsOf(bubbles: readonly GraphNode[], passagesFrom: Network['passagesFrom']): string[] {
  const starts = bubbles.filter((bubble) => BUBBLE.kind(bubble) === 'start').map(({ id }) => id);
  const served = new Set(reachedFrom(passagesFrom, starts, () => true).keys());
  const unfitness = ({ id, attributes: { kind } }: GraphNode): number =>
    (passagesFrom.get(id)?.some(({ walkable }) => !walkable) ? 3 : 0) +
    (kind === 'goal' ? 2 : Number(kind !== 'place'));
  const leftOf = (bubble: GraphNode): number => BUBBLE.x(bubble) ?? 0;
  const rest = bubbles.filter(({ id }) => !served.has(id));
  for (const { id } of rest.sort((one, other) => unfitness(one) - unfitness(other) || leftOf(one) - leftOf(other))) {
    if (served.has(id)) continue;
    starts.push(id);
    for (const joined of reachedFrom(passagesFrom, [id], () => true).keys()) served.add(joined);
  }
  return starts;
}

export const networkOf = oncePerState((graph): Network => {
  const bubbles = graph.nodesOfType('bubble');
  const passagesFrom = new Map(bubbles.map(({ id }): [string, Hop[]] => [id, []]));
  const join = (id: string, from: string, to: string, route?: GraphEdge): void => {
    const [oneWay, locked] = [ROUTE.oneWay(route), route !== undefined && isLocked(route)];
    const free = !oneWay && !locked;
    passagesFrom.get(from)?.push({ to, id, route, isBack: false, walkable: true, locked, free });
    passagesFrom.get(to)?.push({ to: from, id, route, isBack: true, walkable: !oneWay, locked, free });
  };
  for (const route of graph.edgesOfType('route')) {
    join(route.id, route.from, route.to, route);
  }
  const firstInZone = new Map<string, string>();
  for (const bubble of bubbles) {
    const zone = openZoneOf(bubble, graph);
    if (zone === undefined) continue;
    const first = firstInZone.get(zone);
    if (first === undefined) firstInZone.set(zone, bubble.id);
    else join(`open ${bubble.id}`, first, bubble.id);
  }
  return { passagesFrom, starts: startsOf(bubbles, passagesFrom) };
});
