import { doubtOfSetting, doubtsAbout } from '../grammar/doubts';
import { reachOf } from '../grammar/grammarUse';
import { vocabularyFor } from '../grammar/vocabulary';
import type { GraphElement } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import type { History } from '../pipeline/history';
import type { Recipe } from '../pipeline/recipe';
import type { Problem } from '../project/problem';
import type { Project } from '../project/schema';
import { quote } from '../text/wording';
import { misfitOf } from '../vocabulary/attribute';
import { roleOrTypeOf } from '../vocabulary/commonAttributes';
import { kindIn, type Vocabulary } from '../vocabulary/kind';

const warning = (message: string, elements: string[] = []): Problem => ({
  kind: 'unknown-name',
  severity: 'warning',
  message,
  elements,
});

/** Only what is left at the end counts, since a rule may set a word of its own for a later rule to replace. */
function ofValues(vocabulary: Vocabulary, elements: readonly GraphElement[], history: History): Problem[] {
  const problems = new Map<string, Problem>();
  for (const element of elements) {
    const kind = kindIn(vocabulary, element);
    if (!kind || kind.tier === 'flow') continue;
    for (const [name, value] of Object.entries(element.attributes)) {
      const attribute = kind.attributes.get(name);
      const misfit = attribute && !attribute.keptBy && misfitOf(attribute, value);
      if (!misfit) continue;
      let problem = problems.get(name + misfit);
      if (!problem) {
        const step = history.stepThatSet(element.id, name);
        const author = step?.rule === undefined ? 'A choice' : `The rule "${step.name}"`;
        problem = warning(`${author} sets a ${element.type}'s ${name} to ${quote(value)}, ${misfit}`);
        problems.set(name + misfit, problem);
      }
      problem.elements.push(element.id);
    }
  }
  return [...problems.values()];
}

/** What the project's own rules and choices say that the vocabulary has no meaning for. */
export function vocabularyProblems(project: Project, recipe: Recipe, history: History, graph: Graph): Problem[] {
  const choices = project.overrides.filter(({ pin, attributes }) => pin === undefined && attributes);
  if (project.rules.length + choices.length === 0) return [];
  const vocabulary = vocabularyFor(project);
  const { nodes, edges } = graph.snapshot();
  const elements = [...nodes, ...edges];

  const { rules: run } = reachOf(
    project,
    recipe.stages.flatMap(({ program, off }) => (off ? [] : (program ?? []))),
  );
  // A sketch may have fields of the designer's own, and a recipe may have operators of theirs.
  const isAround = (name: string): boolean => elements.some(({ attributes }) => Object.hasOwn(attributes, name));
  const ofRules = recipe.rules
    .filter((rule) => project.rules.includes(rule) && run.has(rule.id) && !project.rulesOff.includes(rule.id))
    .flatMap((rule) =>
      doubtsAbout(project, rule)
        .filter(({ isOfValue, unknown }) => !isOfValue && !(unknown && isAround(unknown)))
        .map(({ place, problem }) => warning(`In the rule "${rule.name || rule.id}", at ${place}, ${problem}`)),
    );

  const ofChoices = choices.flatMap(({ target, attributes = {} }) => {
    const element = graph.element(target);
    const kind = kindIn(vocabulary, element);
    if (!element || !kind) return [];
    return Object.keys(attributes).flatMap((name) => {
      const problem = doubtOfSetting(project, roleOrTypeOf(element), kind.attributes, name);
      return problem ? warning(`In the choice for "${nameOf(element)}", ${problem}`, [target]) : [];
    });
  });
  return [...ofRules, ...ofChoices, ...ofValues(vocabulary, elements, history)];
}
