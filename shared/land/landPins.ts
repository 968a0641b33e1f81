import type { Attributes, GraphElement } from '../graph/elements';
import type { Graph } from '../graph/graph';
import type { History } from '../pipeline/history';
import { seedsOf, type Held } from '../pipeline/overrides';
import type { Project } from '../project/schema';
import { ELEMENT } from '../vocabulary/commonAttributes';
import { BUBBLE, ZONE } from '../vocabulary/flowKinds';
import { kindIn, nodesOf, pinnedOf, vocabularyOf } from '../vocabulary/kind';
import { LAND_KINDS, STRETCH, WILDLAND } from '../vocabulary/landKinds';
import { PIECE_KINDS } from '../vocabulary/pieceKinds';
import { groundRegionOf, wildRegionOf } from '../vocabulary/regionIds';

const KINDS = vocabularyOf(BUBBLE, ...LAND_KINDS);

export function holding(target: string, seed: number | undefined, element?: GraphElement, more?: Attributes): Held[] {
  const held = pinnedOf(kindIn(KINDS, element), { ...element?.attributes, ...more });
  const own = seed === undefined ? { target } : { target, seed };
  return held.length > 0 ? held.map((each) => ({ ...own, ...each })) : [own];
}

/** The overrides that hold an element's seed, and whatever its ancestors and neighbours gave it. */
export function heldOnLand(pinned: string, project: Project, graph: Graph, history: History): Held[] {
  const seedOf = seedsOf(project, graph);
  const settled = history.graphAfter('biomes') ?? history.graphAfter('terrain') ?? graph;
  const parts = [...graph.nodesOfType('region'), ...nodesOf(graph, ...PIECE_KINDS)];
  const holdRegion = (id: string): Held[] => [
    ...holding(id, seedsOf(project, settled)(id), settled.node(id)),
    ...nodesOf(graph, STRETCH).flatMap((stretch) =>
      ELEMENT.parent(stretch) === id ? holding(stretch.id, undefined, stretch) : [],
    ),
  ];

  function holdBubble(bubble: GraphElement): Held[] {
    const routes = graph.edgesAt(bubble.id, 'route').map((route) => route.id);
    const corridors = parts.filter((region) => routes.includes(ELEMENT.parent(region) ?? ''));
    return [
      ...holding(bubble.id, seedOf(bubble.id), bubble, { pinnedHeight: BUBBLE.elevation(bubble) ?? 0 }),
      ...[groundRegionOf(bubble.id), ...corridors.map(({ id }) => id)].flatMap(holdRegion),
    ];
  }

  function hold(element: GraphElement | undefined): Held[] {
    if (!element) return [];
    const { id, type } = element;
    const own = holding(id, type === 'boundary' ? undefined : seedOf(id), element);
    const holdAll = (key: 'parent' | 'plate', among: GraphElement[]): Held[] =>
      among.filter((each) => ELEMENT[key](each) === id).flatMap(hold);
    const parent = graph.node(ELEMENT.parent(element) ?? '');
    if (type === 'bubble') return holdBubble(element);
    if (type === 'zone') return [...own, ...holdAll('parent', nodesOf(graph, ZONE, BUBBLE))];
    if (type === 'route') return holdAll('parent', parts);
    if (type === 'plate') return [...own, ...graph.edgesAt(id, 'boundary').flatMap(hold), ...holdAll('plate', parts)];
    if (!parts.includes(element)) return own;
    // A ground is its bubble's, and a piece or a small region comes from the seed of what it grew from.
    if (parent && !ZONE.is(parent)) return hold(parent);
    const cells = WILDLAND.cells(element);
    return (cells.length > 0 ? cells.map(wildRegionOf) : [id]).flatMap(holdRegion);
  }

  const held = hold(graph.element(pinned));
  return [...new Map(held.map((each) => [`${each.stage} ${each.target}`, each])).values()];
}
