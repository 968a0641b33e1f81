import { elementId } from '../graph/elementId';
import type { Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import { requirementOf, serves } from '../logic/board';
import { replaceItemsIn } from '../project/requirement';
import { capitalised } from '../rewrite/authoring/wording';
import { isGoalBubble, isWinningStart } from '../vocabulary/flowKinds';

/** A start that the player may choose. */
export interface OfferedStart {
  bubble: string;
  name: string;
  team?: string;
  objective: string;
}

const MOST_GOALS = 3;

/** What wins for a team, as a sentence. It is empty where nothing does. */
export function objectiveOf(graph: Graph, team: string | undefined): string {
  const goals = graph.nodesOfType('bubble').filter((bubble) => isGoalBubble(bubble) && serves(bubble, team));
  const aims = goals.slice(0, MOST_GOALS).map((goal) => {
    const needs = replaceItemsIn(requirementOf(goal).trim(), (item) => {
      const node = graph.node(elementId('item', item));
      return node ? nameOf(node) : item;
    });
    return `${isWinningStart(goal) ? 'return to' : 'reach'} ${nameOf(goal)}${needs && ` with ${needs}`}`;
  });
  return capitalised([...aims, ...(goals.length > MOST_GOALS ? ['another goal'] : [])].join(', or '));
}
