import type { Edge, Node } from '@xyflow/react';
import type { Point } from '../../../shared/geometry/plane';
import type { GraphEdge, GraphNode, GraphSnapshot } from '../../../shared/graph/elements';
import { numberAttribute, textAttribute } from '../../elements/names';
import { roundNode } from '../flowElements';

export type DerivedView = 'plates' | 'regions';

export type DerivedFlowNode = Node<{ element: GraphNode; isNamed: boolean }, 'derived'>;
export type DerivedFlowEdge = Edge<{ element: GraphEdge; from: Point; to: Point }, 'derived'>;

const TYPES = { plates: { node: 'plate', edge: 'boundary' }, regions: { node: 'region', edge: 'border' } };

/** The room that a name takes on the screen. */
const NAME_PX = { perLetter: 6, margin: 8, height: 18 };

/** When names compete for room, these come first. */
const PRECEDENCE = ['craton', 'ground', 'continental', 'wild', 'oceanic', 'barrier', 'corridor'];

export const centreOf = (node: GraphNode): Point => ({ x: numberAttribute(node, 'x'), y: numberAttribute(node, 'y') });

export const classOf = (node: GraphNode): string => textAttribute(node, 'role') ?? textAttribute(node, 'crust') ?? '';

export const levelOf = (graph: GraphSnapshot | undefined, view: DerivedView): GraphSnapshot => ({
  nodes: graph?.nodes.filter(({ type }) => type === TYPES[view].node) ?? [],
  edges: graph?.edges.filter(({ type }) => type === TYPES[view].edge) ?? [],
});

/** As many nodes as can show their names at this zoom without one covering another. */
function nodesWithRoom(nodes: readonly GraphNode[], zoom: number): Set<string> {
  const named: { id: string; x: number; y: number; width: number }[] = [];
  for (const node of nodes.toSorted((a, b) => PRECEDENCE.indexOf(classOf(a)) - PRECEDENCE.indexOf(classOf(b)))) {
    const width = (textAttribute(node, 'label')?.length ?? 0) * NAME_PX.perLetter + NAME_PX.margin;
    const [x, y] = [centreOf(node).x * zoom, centreOf(node).y * zoom];
    const isClear = named.every(
      (other) => Math.abs(other.x - x) > (other.width + width) / 2 || Math.abs(other.y - y) > NAME_PX.height,
    );
    if (isClear) named.push({ id: node.id, x, y, width });
  }
  return new Set(named.map(({ id }) => id));
}

export function derivedElements(
  level: GraphSnapshot,
  selected: ReadonlySet<string>,
  zoom: number,
): { nodes: DerivedFlowNode[]; edges: DerivedFlowEdge[] } {
  const named = nodesWithRoom(level.nodes, zoom);
  const centres = new Map(level.nodes.map((node) => [node.id, centreOf(node)]));
  const common = (id: string): { id: string; selected: boolean; type: 'derived' } => ({
    id,
    selected: selected.has(id),
    type: 'derived',
  });
  return {
    nodes: level.nodes.map((element) => ({
      ...common(element.id),
      ...roundNode({ ...centreOf(element), radius: 1 }),
      data: { element, isNamed: named.has(element.id) },
    })),
    edges: level.edges.flatMap((element) => {
      const [from, to] = [centres.get(element.from), centres.get(element.to)];
      return from && to
        ? [{ ...common(element.id), source: element.from, target: element.to, data: { element, from, to } }]
        : [];
    }),
  };
}
