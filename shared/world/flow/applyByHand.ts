import type { Patch } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import type { Edit } from '../../project/edit';
import type { Project } from '../../project/schema';
import { RuleError } from '../../rewrite/errors';
import { applyMatch, findMatches, type Match, type MatchOptions } from '../../rewrite/match';
import type { Rule } from '../../rewrite/rule';
import { editOfPatch } from './editOfPatch';
import { FLOW_ATTRIBUTES } from './flowAttributes';
import { flowOf } from './flowOf';

/** All rules share one graph of a project, and with it the computed attributes. It is always left as it was. */
const graphs = new WeakMap<Project, Graph>();

function graphOf(project: Project): Graph {
  let graph = graphs.get(project);
  if (!graph) graphs.set(project, (graph = flowOf(project)));
  return graph;
}

const optionsOf = ({ seed }: Project): MatchOptions => ({ seedOf: () => seed, computed: FLOW_ATTRIBUTES });

/** What applying the match would change, if its guard would pass. */
function tryMatch(project: Project, rule: Rule, match: Match): Patch | undefined {
  const graph = graphOf(project);
  let patch: Patch | undefined;
  graph.attempt(
    () => (patch = applyMatch(graph, rule, match, optionsOf(project))),
    () => false,
  );
  return patch;
}

/** The places in the sketch where a rule can be applied, those with the most weight first. */
export function flowMatches(project: Project, rule: Rule): Match[] {
  return findMatches(graphOf(project), rule, optionsOf(project))
    .filter((match) => !rule.guard?.length || tryMatch(project, rule, match))
    .sort((one, other) => other.weight - one.weight);
}

/** Throws a `RuleError` unless the match is one that `flowMatches` would list. */
export function applyFlowRule(project: Project, rule: Rule, match: Match): Edit {
  const patch = tryMatch(project, rule, match);
  if (!patch) throw new RuleError(rule.id, 'guard', 'the result would not pass it.');
  return editOfPatch(project, patch);
}
