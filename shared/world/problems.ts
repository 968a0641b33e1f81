import type { Graph } from '../graph/graph';
import { VERDICT } from '../layers/verdict';
import type { History } from '../pipeline/history';
import type { Recipe } from '../pipeline/recipe';
import type { Problem } from '../project/problem';
import type { Project } from '../project/schema';
import { lapsedOverrides, strandedOverrides, unfollowedChoices } from './overrideProblems';
import { unbuilt } from './unbuilt';
import { unknownNames } from './unknownNames';
import { vocabularyProblems } from './vocabularyProblems';

function outdatedVerdict(history: History): Problem[] {
  const stale = history.staleness(VERDICT);
  if (!stale) return [];
  const [check, later] = [stale.madeBy, stale.outdatedBy].map(({ id, name }) => `"${name || id}"`);
  const message = `The stage ${later} changes the land after ${check}, so the finished land is unchecked. Move ${check} below it.`;
  return [{ kind: 'unchecked', severity: 'warning', message, elements: [] }];
}

/** What the project asks for and a run of its recipe did not do, which no one stage can tell. */
export const unheeded = (project: Project, recipe: Recipe, history: History, graph: Graph): Problem[] => [
  ...outdatedVerdict(history),
  ...strandedOverrides(project.overrides, (id) => history.hasHeld(id)),
  ...lapsedOverrides(project, recipe.stages, history, graph),
  ...unfollowedChoices(project, recipe.stages, history, graph),
  ...unbuilt(project, recipe.stages),
  ...unknownNames(project, recipe, history.layers.get(recipe.tiles)),
  ...vocabularyProblems(project, recipe, history, graph),
];
