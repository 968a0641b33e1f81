import type { GraphEdge, GraphNode } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { mostBy } from '../graph/lists';
import { ELEMENT } from './commonAttributes';
import { PLANET_BOUNDARY, TERRANE } from './planetKinds';

/** The boundary that runs between two regions. Two plates may share several, which then name the terranes beside them. */
export function boundaryBetween(
  graph: Graph,
  one: GraphNode | undefined,
  other: GraphNode | undefined,
): GraphEdge | undefined {
  const edges = graph.edgesBetween(ELEMENT.plate(one) ?? '', ELEMENT.plate(other) ?? '', 'boundary');
  const terranes = [TERRANE.terrane(one), TERRANE.terrane(other)];
  const fit = (edge: GraphEdge): number => PLANET_BOUNDARY.sides(edge).filter((side) => terranes.includes(side)).length;
  return mostBy(edges, fit);
}
