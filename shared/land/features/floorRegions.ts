import { titleOf } from '../../flow/ways';
import type { GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { grouped } from '../../graph/grouped';
import { nameOf } from '../../graph/read';
import type { Problem } from '../../project/problem';
import { ELEMENT, roleOrTypeOf } from '../../vocabulary/commonAttributes';
import { BUBBLE } from '../../vocabulary/flowKinds';
import { nodesOf } from '../../vocabulary/kind';
import { CORRIDOR, FORECOURT, GROUND } from '../../vocabulary/landKinds';
import { corridorRegionOf } from '../../vocabulary/regionIds';
import type { Way } from '../layout/plan';

/** Which floors the regions ask for, once the rules have added some and removed others. */

/** In a recipe that never divides into regions, the floors are just as the sketch has them. */
export const isDivided = (graph: Graph): boolean => graph.countNodes('region') > 0;

/** The bubble that a region has grown from, at any remove. */
function bubbleOf(region: GraphNode, graph: Graph): string {
  const line = new Set([region]);
  for (const member of line) line.add(graph.node(ELEMENT.parent(member) ?? '') ?? member);
  return [...line].find((node) => BUBBLE.is(node) || FORECOURT.is(node))?.id ?? '';
}

export const groundRegionsByBubble = (graph: Graph): Map<string, GraphNode[]> =>
  grouped(nodesOf(graph, GROUND).map((region) => [bubbleOf(region, graph), region] as const));

export const hasLostCorridor = (graph: Graph, way: Way): boolean =>
  !way.link && isDivided(graph) && !CORRIDOR.is(graph.node(corridorRegionOf(way.id)));

export const notBuilt = (region: GraphNode, cause: string): Problem => ({
  kind: 'unbuilt',
  severity: 'warning',
  message: `The ${roleOrTypeOf(region)} "${nameOf(region)}" ${cause}`,
  elements: [region.id],
});

export function floorProblems(graph: Graph, ways: readonly Way[]): Problem[] {
  const laid = new Set(ways.map(({ id }) => corridorRegionOf(id)));
  return [
    ...ways
      .filter((way) => way.route && hasLostCorridor(graph, way))
      .map((way): Problem => ({
        kind: 'no-corridor',
        severity: 'error',
        message: `${titleOf(way)} was not built, since a rule has removed its corridor. Remove the route too, or change the rule.`,
        elements: [way.route ?? ''],
      })),
    ...nodesOf(graph, CORRIDOR)
      .filter(({ id }) => !laid.has(id))
      .map((region) => notBuilt(region, 'is left out, since it has no route. Add the route with a rule for the flow.')),
    ...nodesOf(graph, GROUND)
      .filter((region) => !bubbleOf(region, graph))
      .map((region) => notBuilt(region, 'is left out, since it has no bubble. Make a bubble or a ground its parent.')),
  ];
}
