import { elementId } from '../graph/elementId';
import type { Graph } from '../graph/graph';
import { requirementsIn } from '../logic/board';
import type { LevelFlow } from '../logic/campaign/joinLevels';
import { startsOf } from '../logic/search';
import { FIRST_LEVEL, levelsOf, levelsWithin, projectOfLevel } from '../project/levels';
import { nameOfRecord } from '../project/names';
import { readRequirement, wantsOf } from '../project/requirement';
import type { Level, Project } from '../project/schema';
import { inContext } from '../rewrite/errors';
import { BUBBLE, ITEM } from '../vocabulary/flowKinds';
import { grownFlowOf } from './growth/grow';

function flowOfLevel(project: Project, level: Level): LevelFlow {
  const [{ id }, label] = [level, nameOfRecord(level)];
  const grown = (): Graph => grownFlowOf(projectOfLevel(project, id));
  return { id, label, graph: id === FIRST_LEVEL ? grown() : inContext(`The level "${label}"`, [], grown) };
}

/** A level's grown flow, and then those of the levels inside it. */
export const flowsWithin = (project: Project, id: string): LevelFlow[] =>
  levelsWithin(project, id).map((level) => flowOfLevel(project, level));

const grantsIn = (levels: readonly Level[]): string[] =>
  levels.flatMap(({ bubbles }) => bubbles.flatMap(({ grants }) => grants));

/** As many of some grants as the flows ask for, over those that they have themselves. */
function lackedBy(graphs: readonly Graph[], grants: readonly string[]): string[] {
  const lacks = new Map<string, number>();
  for (const graph of graphs) {
    for (const { item, count } of requirementsIn(graph).flatMap(({ text }) =>
      wantsOf(readRequirement(text).requirement),
    )) {
      const [earlier, isSpent] = [lacks.get(item) ?? 0, ITEM.consumable(graph.node(elementId('item', item)))];
      lacks.set(item, isSpent ? earlier + count : Math.max(earlier, count));
    }
  }
  function fills(item: string): boolean {
    const lack = lacks.get(item) ?? 0;
    lacks.set(item, lack - 1);
    return lack > 0;
  }
  graphs.flatMap((graph) => graph.nodesOfType('bubble').flatMap(BUBBLE.grants)).forEach(fills);
  return grants.filter(fills);
}

export function grant(graph: Graph, bubble: string, items: readonly string[]): void {
  if (items.length > 0) graph.setAttributes(bubble, { grants: [...BUBBLE.grants(graph.node(bubble)), ...items] });
}

/** What a player who begins in a level must bring, from the levels outside it. */
export function broughtInto(project: Project, id: string, flows: readonly LevelFlow[]): string[] {
  const inside = new Set(levelsWithin(project, id).map((level) => level.id));
  const outside = levelsOf(project).filter((level) => !inside.has(level.id));
  return lackedBy(
    flows.map(({ graph }) => graph),
    grantsIn(outside),
  );
}

/** One level's grown flow, in which what it needs of the levels inside it lies at their entrances, and the rest at its starts. */
export function flowAlone(project: Project, id: string): Graph {
  const graph = grownFlowOf(projectOfLevel(project, id));
  const found = graph.nodesOfType('bubble').map((bubble) => {
    const inner = BUBBLE.level(bubble);
    return { bubble, items: inner === undefined ? [] : lackedBy([graph], grantsIn(levelsWithin(project, inner))) };
  });
  for (const { bubble, items } of found) grant(graph, bubble.id, items);
  const brought = broughtInto(project, id, [{ id, label: '', graph }]);
  for (const start of startsOf(graph)) grant(graph, start.id, brought);
  return graph;
}
