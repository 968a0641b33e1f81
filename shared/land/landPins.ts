import type { GraphElement } from '../graph/elements';
import type { Graph } from '../graph/graph';
import type { History } from '../pipeline/history';
import { seedsOf, type Held } from '../pipeline/overrides';
import type { Project } from '../project/schema';
import { ELEMENT } from '../vocabulary/commonAttributes';
import { BUBBLE } from '../vocabulary/flowKinds';
import { BOUNDARY, PLATE, WILDLAND } from '../vocabulary/landKinds';
import { groundRegionOf, wildRegionOf } from '../vocabulary/regionIds';

/** What a region owes to its plate and its neighbours, and the value that stands for each when it is unset. */
const INHERITED: Readonly<Record<string, Record<string, string | number | boolean>>> = {
  ground: { beach: false, beachX: 0, beachY: 0 },
  barrier: { form: 'cliff', biome: '' },
  wild: { terrain: 'hills', biome: '' },
};

/** The overrides that hold an element's seed, and whatever its ancestors and neighbours gave it. */
export function heldOnLand(pinned: string, project: Project, graph: Graph, history: History): Held[] {
  const seedOf = seedsOf(project, graph);
  const settled = history.graphAfter('biomes') ?? history.graphAfter('terrain') ?? graph;
  const regions = graph.nodesOfType('region');

  function holdRegion(id: string): Held[] {
    const region = settled.node(id);
    const defaults = INHERITED[ELEMENT.role(region) ?? ''] ?? {};
    const held = Object.entries(defaults).map(([name, unset]) => {
      const value = region?.attributes[name];
      return [name, typeof value === 'object' || value === undefined ? unset : value];
    });
    const seed = seedsOf(project, settled)(id);
    return [
      held.length > 0
        ? { target: id, seed, stage: 'terrain', attributes: Object.fromEntries(held) }
        : { target: id, seed },
    ];
  }

  function holdBubble(id: string): Held[] {
    const pinnedHeight = BUBBLE.elevation(graph.node(id)) ?? 0;
    const routes = graph.edgesAt(id, 'route').map((route) => route.id);
    const corridors = regions.filter((region) => routes.includes(ELEMENT.parent(region) ?? ''));
    return [
      { target: id, seed: seedOf(id), stage: 'ways', attributes: { pinnedHeight } },
      ...[groundRegionOf(id), ...corridors.map((corridor) => corridor.id)].flatMap(holdRegion),
    ];
  }

  function hold(element: GraphElement | undefined): Held[] {
    if (!element) return [];
    const { id, type } = element;
    const own: Held = { target: id, seed: seedOf(id) };
    const holdAll = (key: 'parent' | 'plate', among: GraphElement[]): Held[] =>
      among.filter((each) => ELEMENT[key](each) === id).flatMap(hold);
    const parent = graph.element(ELEMENT.parent(element) ?? '');
    if (type === 'bubble') return holdBubble(id);
    if (type === 'zone')
      return [own, ...holdAll('parent', [...graph.nodesOfType('zone'), ...graph.nodesOfType('bubble')])];
    if (type === 'route') return holdAll('parent', regions);
    if (type === 'boundary')
      return [{ target: id, stage: 'boundaries', attributes: { kind: BOUNDARY.kind(element) ?? '' } }];
    if (type === 'plate') {
      const crust = PLATE.crust(element) ?? '';
      const boundaries = graph.edgesAt(id, 'boundary').flatMap(hold);
      return [{ ...own, stage: 'crust', attributes: { crust } }, ...boundaries, ...holdAll('plate', regions)];
    }
    if (type !== 'region') return [own];
    // A ground is its bubble's, and a small region inside another comes from that one's seed.
    if (parent?.type === 'bubble' || parent?.type === 'region') return hold(parent);
    const cells = WILDLAND.cells(element);
    return (cells.length > 0 ? cells.map(wildRegionOf) : [id]).flatMap(holdRegion);
  }

  const byTarget = new Map(hold(graph.element(pinned)).map((held) => [held.target, held]));
  return [...byTarget.values()];
}
