import { elementId, localIdOf } from '../graph/elementId';
import type { GraphNode } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { append } from '../graph/grouped';
import { itemsNamedIn, readRequirement } from '../project/requirement';
import { didYouMean } from '../text/wording';
import { BUBBLE, isGoalBubble, isWinningStart, ROUTE } from '../vocabulary/flowKinds';
import { requirementsIn } from './board';
import { error, sentence, spoken, warning, type Finding } from './findings';
import { NESTED } from './nested';
import { openZoneOf } from './network/passages';

export function* unreadableRequirements(graph: Graph): Generator<Finding> {
  for (const { element, text } of requirementsIn(graph)) {
    const { mistake } = readRequirement(text);
    if (!mistake) continue;
    const place = `The requirement of ${spoken(graph, element.id)} cannot be read at character ${mistake.start + 1}.`;
    yield error('bad-requirement', `${place} ${mistake.reason} Plays are not checked until it can.`, element.id);
  }
}

export function* missingEnds(graph: Graph): Generator<Finding> {
  const bubbles = graph.nodesOfType('bubble');
  if (!bubbles.some((bubble) => BUBBLE.kind(bubble) === 'start'))
    yield warning('missing-start', `The level has no start. Make a bubble's kind "start".`);
  if (!bubbles.some(isGoalBubble))
    yield warning('missing-goal', `The level has no goal. Make a bubble's kind "goal", or let a start win.`);
  const asksNothing = (bubble: GraphNode): boolean => BUBBLE.requires(bubble).trim() === '' && !NESTED.isOpened(bubble);
  for (const { id } of bubbles.filter(isWinningStart).filter(asksNothing)) {
    const message = `A play from ${spoken(graph, id)} is won before it begins. Make it require what is to be brought back.`;
    yield warning('won-at-once', message, id);
  }
}

export function* barriersInTheOpen(graph: Graph): Generator<Finding> {
  const locked = new Set(requirementsIn(graph).map(({ element }) => element.id));
  for (const route of graph.edgesOfType('route')) {
    const [zone, other] = [route.from, route.to]
      .map((id) => graph.node(id))
      .map((end) => end && openZoneOf(end, graph));
    if (zone === undefined || zone !== other) continue;
    const [subject, team] = [sentence(spoken(graph, route.id)), ROUTE.team(route)];
    const remedy = `in the open zone ${spoken(graph, zone)}, where the player walks round it. Move an end out of the zone.`;
    if (locked.has(route.id) || ROUTE.oneWay(route)) {
      yield error('open-zone', `${subject} is ${locked.has(route.id) ? 'locked' : 'one-way'} ${remedy}`, route.id);
    } else if (team !== undefined) {
      yield warning('team-in-the-open', `${subject} is only for team ${team} ${remedy}`, route.id);
    }
  }
}

export const sourcesOf = (graph: Graph, item: string): string[] =>
  graph.nodesOfType('bubble').flatMap((bubble) => (BUBBLE.grants(bubble).includes(item) ? [bubble.id] : []));

export function* unmatchedItems(graph: Graph): Generator<Finding> {
  const askers = new Map<string, string[]>();
  for (const { element, text } of requirementsIn(graph)) {
    for (const item of itemsNamedIn(text)) append(askers, item, element.id);
  }
  const granted = new Set(graph.nodesOfType('bubble').flatMap((bubble) => BUBBLE.grants(bubble)));
  const name = (item: string): string => spoken(graph, elementId('item', item));
  for (const [item, elements] of askers) {
    if (granted.has(item)) continue;
    const cause = `No bubble grants ${name(item)}, which ${spoken(graph, elements[0])} asks for.`;
    yield warning('missing-item', cause + didYouMean(item, granted), ...elements);
  }
  for (const item of new Set([...graph.nodesOfType('item').map(({ id }) => localIdOf(id)), ...granted])) {
    if (askers.has(item)) continue;
    const about = [...sourcesOf(graph, item), graph.node(elementId('item', item))?.id];
    yield warning('unused-item', `Nothing requires ${name(item)}. Put it in a lock, or remove it.`, ...about);
  }
}
