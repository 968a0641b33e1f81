import { oncePerState, otherEnd, type Graph } from './graph';

type Hops = ReadonlyMap<string, number>;

const searchesOf = oncePerState(() => new Map<string | undefined, Map<string, Hops>>());

/** The fewest edges from a node to each that it is joined to, whichever way they point. */
export function hopsFrom(graph: Graph, source: string, edgeType?: string): Hops {
  const searches = searchesOf(graph);
  let bySource = searches.get(edgeType);
  if (!bySource) searches.set(edgeType, (bySource = new Map<string, Hops>()));
  const known = bySource.get(source);
  if (known) return known;

  const hops = spreadFrom(source, (node) => graph.unorderedEdgesAt(node, edgeType).map((edge) => otherEnd(edge, node)));
  bySource.set(source, hops);
  return hops;
}

/** All that can be reached from a source, nearest first, with the fewest steps to each. */
export function spreadFrom<Item>(source: Item, nextTo: (item: Item) => Iterable<Item>): Map<Item, number> {
  const hops = new Map([[source, 0]]);
  // A map's iterator visits what is added meanwhile, which makes it the queue too.
  for (const [item, count] of hops) for (const next of nextTo(item)) if (!hops.has(next)) hops.set(next, count + 1);
  return hops;
}

/** The items in groups that hang together, in the order of their first members. */
export function componentsOf<Item>(items: Iterable<Item>, nextTo: (item: Item) => readonly Item[]): Item[][] {
  const unseen = new Set(items);
  const components: Item[][] = [];
  for (const first of unseen) {
    const component = [first];
    unseen.delete(first);
    for (const item of component) component.push(...nextTo(item).filter((next) => unseen.delete(next)));
    components.push(component);
  }
  return components;
}
