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

  const hops = new Map([[source, 0]]);
  // A map's iterator visits what is added meanwhile, which makes it the queue too.
  for (const [node, count] of hops) {
    for (const edge of graph.unorderedEdgesAt(node, edgeType)) {
      const next = otherEnd(edge, node);
      if (!hops.has(next)) hops.set(next, count + 1);
    }
  }
  bySource.set(source, hops);
  return hops;
}
