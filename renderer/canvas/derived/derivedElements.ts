import type { Edge, Node } from '@xyflow/react';
import {
  placeAtSpots,
  spotOnRim,
  STRAIGHT_SIDES,
  widthOfText,
  type LabelSpot,
  type SpotLabel,
} from '../../../shared/drawing';
import { offsetOf, type Disc, type Point, type Segment } from '../../../shared/geometry';
import { positionOf, type GraphEdge, type GraphNode, type GraphSnapshot } from '../../../shared/graph';
import { tierOf } from '../../../shared/surfaces';
import {
  BARRIER,
  BORDER,
  BUILDING_LOT,
  ELEMENT,
  PARTY_WALL,
  PIECE_KINDS,
  PLANET_PLATE,
  QUOTA,
  ROOM,
  STRETCH,
  WHOLE_PLANET,
} from '../../../shared/vocabulary';
import { storeysOfDerived } from '../../elements/storeys';
import { roundNode } from '../flowElements';
import { keptInPane, type LabelView } from '../framing';

export type DerivedView = 'plates' | 'regions';

export type DerivedFlowNode = Node<{ element: GraphNode; nameSpot: LabelSpot | undefined }, 'derived'>;
export type DerivedFlowEdge = Edge<{ element: GraphEdge; from: Point; to: Point; isAtSelection: boolean }, 'derived'>;

const PIECE_TYPES = PIECE_KINDS.map(({ about }) => about.type);

/** How far from its node's centre a name starts. */
const DOT_PX = { large: 9, small: 2 };
/** Lesser names are many, and keep this much further apart. */
const MINOR_SPACING = 1.6;
/** Minor regions are named only from this zoom on. */
const CLOSE_ZOOM = 2.5;

/** When names compete for room, these come first. */
const PRECEDENCE = [
  'town',
  'craton',
  'ground',
  'floor',
  'room',
  'continental',
  'wild',
  'oceanic',
  'terrane',
  'barrier',
  'corridor',
  'landform',
  'annex',
  ...PIECE_TYPES,
];

export const classOf = (node: GraphNode): string =>
  (ROOM.is(node) && ROOM.annex(node) ? 'annex' : undefined) ??
  ELEMENT.role(node) ??
  PLANET_PLATE.crust(node) ??
  node.type;

/** A quota has no place. The room at the land's end of a passage is never built, and the land has its own region there. */
const isDrawn = (node: GraphNode): boolean =>
  !WHOLE_PLANET.is(node) && !QUOTA.is(node) && !(ROOM.is(node) && ROOM.space(node) === 'land');

/** With no storey named, all are meant. */
export const isDerivedOn = (storey: number | undefined, graph: GraphSnapshot, id: string): boolean =>
  storey === undefined || storeysOfDerived(graph, id).includes(storey);

export const levelOf = (graph: GraphSnapshot | undefined, view: DerivedView, storey?: number): GraphSnapshot => ({
  nodes:
    graph?.nodes.filter((node) => tierOf(node.id) === view && isDrawn(node) && isDerivedOn(storey, graph, node.id)) ??
    [],
  edges: graph?.edges.filter(({ id }) => tierOf(id) === view) ?? [],
});

/** Plates, grounds and rooms are what a map is read by. */
export const isProminent = (node: GraphNode): boolean =>
  node.type === 'plate' || ['ground', 'terrane', 'town', 'floor', 'room'].includes(classOf(node));

/** Those that go by their neighbours' names, and a planet's ocean floors. */
const isMinor = (node: GraphNode): boolean =>
  ['barrier', 'corridor', 'landform', ...PIECE_TYPES].includes(classOf(node)) ||
  (classOf(node) === 'terrane' && PLANET_PLATE.crust(node) === 'oceanic');

/** A barrier's two ends, measured from `origin`. Other nodes have none. */
export function frontOf(node: GraphNode, origin: Point = { x: 0, y: 0 }): Segment | undefined {
  const [from, to] = [BARRIER.from(node), BARRIER.to(node)];
  return from && to && [offsetOf(origin, from), offsetOf(origin, to)];
}

/** Most borders only say that two regions touch, which the map shows anyway. */
export const isMereAdjacency = (edge: GraphEdge): boolean =>
  PARTY_WALL.is(edge) || (edge.type === 'border' && BORDER.kind(edge) !== 'open');

function legsOf({ nodes, edges }: GraphSnapshot): Segment[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  return [
    ...nodes.map((node) => frontOf(node)).filter((front) => front !== undefined),
    ...edges
      .filter((edge) => !isMereAdjacency(edge) && byId.has(edge.from) && byId.has(edge.to))
      .map(({ from, to }): Segment => [positionOf(byId.get(from)), positionOf(byId.get(to))]),
  ];
}

/** `framed` is what the whole view fits into its pane. */
export function labelSpotsOf(level: GraphSnapshot, { zoom, pane }: LabelView): Map<string, LabelSpot> {
  const { nodes } = level;
  const dotOf = (node: GraphNode): Disc => ({
    ...positionOf(node),
    radius: DOT_PX[isProminent(node) ? 'large' : 'small'] / zoom,
  });
  const labelOf = (node: GraphNode): SpotLabel => {
    const [widthPx, spots] = [
      widthOfText(ELEMENT.label(node) ?? ''),
      STRAIGHT_SIDES.map((side) => spotOnRim(dotOf(node), side)),
    ];
    return isProminent(node)
      ? { id: node.id, widthPx, spots }
      : {
          id: node.id,
          widthPx: widthPx * MINOR_SPACING,
          spots: spots.slice(0, 2),
          lineCost: classOf(node) === 'wild' ? Infinity : undefined,
        };
  };
  const named = nodes
    .filter((node) => !BUILDING_LOT.is(node) && !STRETCH.is(node) && (zoom >= CLOSE_ZOOM || !isMinor(node)))
    .sort((a, b) => PRECEDENCE.indexOf(classOf(a)) - PRECEDENCE.indexOf(classOf(b)));
  const labels = named.map((node) => keptInPane(labelOf(node), pane, zoom));
  return placeAtSpots(labels, { discs: named.filter(isProminent).map(dotOf), lines: legsOf(level) }, zoom);
}

export function derivedElements(
  level: GraphSnapshot,
  selected: ReadonlySet<string>,
  labels: ReadonlyMap<string, LabelSpot>,
): { nodes: DerivedFlowNode[]; edges: DerivedFlowEdge[] } {
  const centres = new Map(level.nodes.map((node) => [node.id, positionOf(node)]));
  const common = (id: string): { id: string; selected: boolean; type: 'derived' } => ({
    id,
    selected: selected.has(id),
    type: 'derived',
  });
  return {
    nodes: level.nodes.map((element) => ({
      ...common(element.id),
      ...roundNode({ ...positionOf(element), radius: 1 }),
      zIndex: isProminent(element) ? 1 : 0,
      data: { element, nameSpot: labels.get(element.id) },
    })),
    edges: level.edges.flatMap((element) => {
      const [from, to] = [centres.get(element.from), centres.get(element.to)];
      return from && to
        ? [
            {
              ...common(element.id),
              source: element.from,
              target: element.to,
              data: {
                element,
                from,
                to,
                isAtSelection: [element.id, element.from, element.to].some((id) => selected.has(id)),
              },
            },
          ]
        : [];
    }),
  };
}
