import type { GraphEdge, GraphNode } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { textOf, textsOf } from '../graph/read';

/** The boundary that runs between two regions. Two plates may share several, which then name the terranes beside them. */
export function boundaryBetween(
  graph: Graph,
  one: GraphNode | undefined,
  other: GraphNode | undefined,
): GraphEdge | undefined {
  const edges = graph.edgesBetween(textOf(one, 'plate') ?? '', textOf(other, 'plate') ?? '', 'boundary');
  const terranes = [textOf(one, 'terrane'), textOf(other, 'terrane')];
  const fit = (edge: GraphEdge): number => textsOf(edge, 'sides').filter((side) => terranes.includes(side)).length;
  return edges.reduce<GraphEdge | undefined>((best, edge) => (best && fit(best) >= fit(edge) ? best : edge), undefined);
}
