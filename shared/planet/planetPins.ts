import type { GraphElement } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { textOf, textsOf } from '../graph/read';
import type { History } from '../pipeline/history';
import { seedsOf, type Held } from '../pipeline/overrides';
import type { Project } from '../project/schema';
import { vectorAttributes, vectorOf } from './plates/motion';
import { terraneRegionOf } from './plates/terranes';

/** The plates that an element lies on, or between. */
function platesUnder(element: GraphElement | undefined, graph: Graph): string[] {
  if (!element) return [];
  if (element.type === 'plate') return [element.id];
  if (element.type === 'region') return [textOf(element, 'plate') ?? ''];
  const parts =
    'from' in element
      ? [graph.node(element.from), graph.node(element.to)]
      : graph.snapshot().nodes.filter((node) => textOf(node, 'parent') === element.id);
  return parts.flatMap((part) => platesUnder(part, graph));
}

/** On a planet everything comes of the plates, so a pin holds those under it: their sites, crust, welds and motion. */
export function heldOnPlanet(pinned: string, project: Project, graph: Graph, history: History): Held[] {
  const [scattered, seedOf] = [history.graphAfter('plates') ?? graph, seedsOf(project, graph)];
  return [...new Set(platesUnder(graph.element(pinned), graph))].flatMap((id) => {
    const plate = graph.node(id);
    const motion = { ...vectorAttributes('pole', vectorOf(plate, 'pole')), isHeld: true, weldTo: id };
    return textsOf(plate, 'terranes').flatMap((target): Held[] => {
      const region = terraneRegionOf(target);
      const site = vectorAttributes('site', vectorOf(scattered.node(target), 'site'));
      return [
        { target, seed: seedOf(target), stage: 'plates', attributes: site },
        { target, stage: 'motion', attributes: { ...motion, crust: textOf(graph.node(region), 'crust') ?? 'oceanic' } },
        { target: region, seed: seedOf(region) },
      ];
    });
  });
}
