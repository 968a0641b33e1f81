import { elementId } from '../graph/elementId';
import type { GraphNode } from '../graph/elements';
import { Graph, otherEnd } from '../graph/graph';
import type { Held } from '../pipeline/overrides';
import { NAME_JOINT } from '../scene/things';
import { CORRIDOR, GROUND } from '../vocabulary/landKinds';
import { PIECE } from '../vocabulary/pieceKinds';
import { corridorRegionOf, groundRegionOf } from '../vocabulary/regionIds';
import { holding } from './landPins';

/** The rules' choices that a thing came of. With another seed they might differ, and then it would not be there. */
export function holdsFor(name: string, model: string, graph: Graph, seedOf: (element: string) => number): Held[] {
  const owner = name.slice(0, name.lastIndexOf(NAME_JOINT));
  const corridorsAt = (region: string): GraphNode[] =>
    graph
      .edgesAt(region)
      .flatMap((edge) => graph.node(otherEnd(edge, region)) ?? [])
      .filter(CORRIDOR.is);
  const whole = (region: GraphNode): Held[] => holding(region.id, seedOf(region.id), region);

  // Each lot of a village takes what those before it left, so one house stays only if all do.
  const village = graph.node(PIECE.home(graph.node(owner)) ?? '');
  if (village) return [...whole(village), ...corridorsAt(village.id).flatMap((way) => holding(way.id, undefined, way))];

  const ground = graph.node(groundRegionOf(elementId('bubble', owner)));
  const staged = graph.node(corridorRegionOf(`way:${owner}`));
  if (!ground) return staged ? whole(staged) : [];
  const hold = (target: string, attribute: string, value: string | undefined): Held[] =>
    value ? [{ target, stage: 'places', attributes: { [attribute]: value } }] : [];
  const ways = corridorsAt(ground.id);
  return [
    ...hold(ground.id, 'dressing', GROUND.village(ground) ? undefined : GROUND.dressing(ground)),
    ...(ways.some((way) => CORRIDOR.frame(way) === model) ? ways : []).flatMap((way) =>
      hold(way.id, 'frame', CORRIDOR.frame(way)),
    ),
  ];
}
