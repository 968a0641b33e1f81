import type { GraphElement } from '../graph/elements';
import type { Graph } from '../graph/graph';
import type { History } from '../pipeline/history';
import { seedsOf, type Held } from '../pipeline/overrides';
import type { Project } from '../project/schema';
import { ELEMENT } from '../vocabulary/commonAttributes';
import { pinnedOf } from '../vocabulary/kind';
import { PLANET_PLATE, TERRANE } from '../vocabulary/planetKinds';
import { vectorAttributes } from './plates/motion';
import { terraneRegionOf } from './plates/terranes';

/** The plates that an element lies on, or between. */
function platesUnder(element: GraphElement | undefined, graph: Graph): string[] {
  if (!element) return [];
  if (element.type === 'plate') return [element.id];
  if (element.type === 'region') return [ELEMENT.plate(element) ?? ''];
  const parts =
    'from' in element
      ? [graph.node(element.from), graph.node(element.to)]
      : graph.snapshot().nodes.filter((node) => ELEMENT.parent(node) === element.id);
  return parts.flatMap((part) => platesUnder(part, graph));
}

/** On a planet everything comes of the plates, so a pin holds those under it: their sites, crust, welds and motion. */
export function heldOnPlanet(pinned: string, project: Project, graph: Graph, history: History): Held[] {
  const [scattered, seedOf] = [history.graphAfter('plates') ?? graph, seedsOf(project, graph)];
  return [...new Set(platesUnder(graph.element(pinned), graph))].flatMap((id) => {
    const plate = graph.node(id);
    return PLANET_PLATE.terranes(plate).flatMap((target): Held[] => {
      const region = terraneRegionOf(target);
      const held = pinnedOf(PLANET_PLATE.about, {
        ...vectorAttributes('site', PLANET_PLATE.site(scattered.node(target))),
        ...vectorAttributes('pole', PLANET_PLATE.pole(plate)),
        crust: TERRANE.crust(graph.node(region)) ?? 'oceanic',
        isHeld: true,
        weldTo: id,
      });
      return [
        ...held.map((each) => ({ target, seed: seedOf(target), ...each })),
        { target: region, seed: seedOf(region) },
      ];
    });
  });
}
