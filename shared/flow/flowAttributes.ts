import { distance } from '../geometry/plane';
import type { GraphElement } from '../graph/elements';
import { oncePerState, type Graph } from '../graph/graph';
import { hopsFrom } from '../graph/hops';
import { networkOf, openZoneOf, reachedFrom } from '../logic/network/passages';
import { approachesOf, areasOf, depthsOf, onlyWaysOf, type OnEveryWay } from '../logic/network/progression';
import { spaceOfZone, type Spaced } from '../project/spaces';
import { EFFORT, type Spend } from '../rewrite/allowance';
import type { ComputedAttribute, ComputedAttributes } from '../rewrite/expression/computed';
import { BUBBLE, ROUTE } from '../vocabulary/flowKinds';
import { footprintOf, obstaclesOn, placedBubbleOf, within, type PlacedBubble } from './footprint';

const NEAR_COUNT = 8;

interface Outlook {
  readonly near: readonly string[];
  readonly inView: readonly string[];
}

function nearestTo(centre: PlacedBubble, discs: readonly PlacedBubble[]): { disc: PlacedBubble; gapM: number }[] {
  const nearest: { disc: PlacedBubble; gapM: number }[] = [];
  for (const disc of discs) {
    const gapM = distance(centre, disc);
    if (disc.id === centre.id || (nearest.length === NEAR_COUNT && gapM >= nearest[NEAR_COUNT - 1].gapM)) continue;
    nearest.splice(nearest.findLastIndex((each) => each.gapM <= gapM) + 1, 0, { disc, gapM });
    if (nearest.length > NEAR_COUNT) nearest.pop();
  }
  return nearest;
}

function lookAround(bubble: GraphElement, graph: Graph): Outlook {
  const start = placedBubbleOf(bubble);
  if (!start) {
    const byHops = [...hopsFrom(graph, bubble.id, 'route')].sort(
      ([one, few], [other, many]) => few - many || (one < other ? -1 : 1),
    );
    const near = byHops.slice(1, NEAR_COUNT + 1).map(([id]) => id);
    return { near, inView: near };
  }
  const footprint = footprintOf(graph);
  const nearest = nearestTo(start, footprint.discs);
  const surroundings = within(footprint, start, nearest.at(-1)?.gapM ?? 0);
  const inView = nearest.filter(({ disc: end }) => obstaclesOn({ start, end }, surroundings) === 0);
  return { near: nearest.map(({ disc }) => disc.id), inView: inView.map(({ disc }) => disc.id) };
}

const outlooksOf = oncePerState(() => new Map<string, Outlook>());

function outlookOf(bubble: GraphElement, graph: Graph, spend?: Spend): Outlook {
  const outlooks = outlooksOf(graph);
  let outlook = outlooks.get(bubble.id);
  if (!outlook) {
    spend?.((placedBubbleOf(bubble) ? 1 / 4 : EFFORT.surveyPerNode) * graph.countNodes());
    outlooks.set(bubble.id, (outlook = lookAround(bubble, graph)));
  }
  return outlook;
}

const approachOf = ({ id }: GraphElement, graph: Graph): OnEveryWay | undefined =>
  approachesOf(graph).get(areasOf(graph).get(id) ?? id);

function isFreeToGoal({ id }: GraphElement, graph: Graph, spend?: Spend): boolean {
  const reached = reachedFrom(
    networkOf(graph).passagesFrom,
    [id],
    ({ walkable, locked, route }) => walkable && !locked && !ROUTE.team(route),
  );
  spend?.(EFFORT.part * reached.size);
  return [...reached.keys()].some((each) => {
    const bubble = graph.node(each);
    return BUBBLE.kind(bubble) === 'goal' && !BUBBLE.requires(bubble) && !BUBBLE.team(bubble);
  });
}

const ofEach = (type: string, read: ComputedAttribute['read']): ComputedAttribute => ({
  reach: 'global',
  read: (element, graph, spend) => (element.type === type ? read(element, graph, spend) : undefined),
});

/** What flow rules can know that no local pattern shows. `docs/rules.md` describes each. */
export const flowAttributesOf = (project: Spaced): ComputedAttributes => ({
  depth: ofEach('bubble', ({ id }, graph) => depthsOf(graph).get(id)),
  ground: ofEach('bubble', (bubble, graph) => openZoneOf(bubble, graph) ?? bubble.id),
  area: ofEach('bubble', ({ id }, graph) => areasOf(graph).get(id)),
  areasPassed: ofEach('bubble', (bubble, graph) => approachOf(bubble, graph)?.areas),
  locks: ofEach('bubble', (bubble, graph) => approachOf(bubble, graph)?.locks.toSorted()),
  near: ofEach('bubble', (bubble, graph, spend) => outlookOf(bubble, graph, spend).near),
  inView: ofEach('bubble', (bubble, graph, spend) => outlookOf(bubble, graph, spend).inView),
  freeToGoal: ofEach('bubble', isFreeToGoal),
  onlyWay: ofEach('route', ({ id }, graph) => onlyWaysOf(graph).has(id)),
  builtAs: ofEach('bubble', (bubble) => spaceOfZone(project, BUBBLE.zone(bubble))),
});
