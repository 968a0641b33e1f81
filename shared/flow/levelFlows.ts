import type { Graph } from '../graph/graph';
import { requirementsIn } from '../logic/board';
import type { LevelFlow } from '../logic/campaign/joinLevels';
import { startsOf } from '../logic/search';
import { levelsOf, levelsWithin, projectOfLevel } from '../project/levels';
import { nameOf } from '../project/names';
import { itemsNamedIn } from '../project/requirement';
import type { Level, Project } from '../project/schema';
import { BUBBLE } from '../vocabulary/flowKinds';
import { grownFlowOf } from './growth/grow';

const flowOfLevel = (project: Project, level: Level): LevelFlow => ({
  id: level.id,
  label: nameOf(level),
  graph: grownFlowOf(projectOfLevel(project, level.id)),
});

/** A level's grown flow, and then those of the levels inside it. */
export const flowsWithin = (project: Project, id: string): LevelFlow[] =>
  levelsWithin(project, id).map((level) => flowOfLevel(project, level));

const grantsIn = (levels: readonly Level[]): string[] =>
  levels.flatMap(({ bubbles }) => bubbles.flatMap(({ grants }) => grants));

/** Those of some grants that the flows ask for, and that none of them has. */
function lackedBy(graphs: readonly Graph[], grants: readonly string[]): string[] {
  const asked = new Set(graphs.flatMap(requirementsIn).flatMap(({ text }) => itemsNamedIn(text)));
  const granted = new Set(graphs.flatMap((graph) => graph.nodesOfType('bubble').flatMap(BUBBLE.grants)));
  return grants.filter((item) => asked.has(item) && !granted.has(item));
}

export function grant(graph: Graph, bubble: string, items: readonly string[]): void {
  if (items.length > 0) graph.setAttributes(bubble, { grants: [...BUBBLE.grants(graph.node(bubble)), ...items] });
}

/** What a player who begins in a level must bring, since only levels outside it have it. */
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
