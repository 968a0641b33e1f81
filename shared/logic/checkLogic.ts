import type { GraphEdge, GraphNode } from '../graph/elements';
import { Graph } from '../graph/graph';
import { listSome } from '../text/wording';
import { BUBBLE, isGoalBubble, ROUTE } from '../vocabulary/flowKinds';
import { DEFAULT_BUDGET, spenderOfCheck, withinBudget, type SpendLooks } from './budget';
import { foldLevels } from './campaign/foldLevels';
import { searchCampaign } from './campaign/searchCampaign';
import { error, spoken, warning, type Finding } from './findings';
import { bypassedLocks, keysBehindTheirLocks, pointsOfNoReturn, softlock, unwinnable } from './playFindings';
import { canWinFrom, gameFrom, startsOf, type PlayVerdict } from './search';
import { barriersInTheOpen, missingEnds, unmatchedItems, unreadableRequirements } from './sketchFindings';

function undecided(graph: Graph, start: GraphNode, question: string): Finding {
  const cause = `Not decided: there are too many plays from ${spoken(graph, start.id)} to tell ${question}.`;
  return error('undecided', `${cause} Check the level in parts, or use fewer consumable items.`, start.id);
}

function canWinWithout(
  routes: readonly GraphEdge[],
  graph: Graph,
  start: GraphNode,
  budget: number,
  spend: SpendLooks,
): boolean | undefined {
  const rest = graph.clone();
  for (const { id } of routes) rest.remove(id);
  const opening = withinBudget(() => {
    const { graph: folded } = foldLevels(rest, new Set(), { team: BUBBLE.team(start), budget, spend });
    return gameFrom(folded, start, false, spend);
  });
  return opening && canWinFrom(opening.game, opening.start, budget);
}

function* findingsFrom(
  graph: Graph,
  start: GraphNode,
  verdict: PlayVerdict | undefined,
  budget: number,
  spend: SpendLooks,
): Generator<Finding> {
  if (!verdict) return yield undecided(graph, start, 'whether the level can be won');
  const hasGoal = graph.nodesOfType('bubble').some(isGoalBubble);
  if (hasGoal && !verdict.canWin) yield unwinnable(graph, verdict);
  for (const each of verdict.softlocks) yield softlock(graph, verdict, each);
  if (!verdict.isComplete) yield undecided(graph, start, 'whether the player can get stuck');
  yield* keysBehindTheirLocks(graph, verdict);
  yield* bypassedLocks(graph, verdict);
  yield* pointsOfNoReturn(graph, verdict);

  const secrets = graph.edgesOfType('route').filter((route) => ROUTE.secret(route));
  if (!verdict.canWin || secrets.length === 0) return;
  const canWinOpenly = canWinWithout(secrets, graph, start, budget, spend);
  if (canWinOpenly === undefined) yield undecided(graph, start, 'whether a secret route is needed');
  if (canWinOpenly === false) {
    const message = `From ${spoken(graph, start.id)}, the level cannot be won without finding a secret route.`;
    yield warning('needs-secret', message, ...secrets.map(({ id }) => id));
  }
}

function* findingsOfPlay(graph: Graph, budget: number, spend: SpendLooks): Generator<Finding> {
  const starts = startsOf(graph);
  const entered = new Set<string>();
  let isDecided = true;
  for (const start of starts) {
    const verdict = searchCampaign(graph, start, budget, spend);
    yield* findingsFrom(graph, start, verdict, budget, spend);
    isDecided &&= verdict !== undefined;
    for (const { id } of verdict?.entered ?? []) entered.add(id);
  }

  if (starts.length === 0 || !isDecided) return;
  const unreached = graph.nodesOfType('bubble').flatMap(({ id }) => (entered.has(id) ? [] : [id]));
  if (unreached.length === 0) return;
  yield warning('unreachable', `No play enters ${listSome(unreached.map((id) => spoken(graph, id)))}.`, ...unreached);
}

/**
 * Everything that is wrong with a flow's logic, errors first. `docs/logic.md` describes each kind. The budget is for
 * each search. `outer` is told of all the work, for a caller that has a budget of its own.
 */
export function checkLogic(graph: Graph, budget = DEFAULT_BUDGET, outer?: SpendLooks): Finding[] {
  const unreadable = [...unreadableRequirements(graph)];
  const findings = [
    ...missingEnds(graph),
    ...barriersInTheOpen(graph),
    ...(unreadable.length > 0
      ? unreadable
      : [...findingsOfPlay(graph, budget, spenderOfCheck(outer)), ...unmatchedItems(graph)]),
  ];
  // Several starts may come upon the same thing.
  const distinct = new Map(findings.map((each) => [JSON.stringify([each.message, each.elements]), each]));
  return [...distinct.values()].sort(
    (one, other) => Number(other.severity === 'error') - Number(one.severity === 'error'),
  );
}
