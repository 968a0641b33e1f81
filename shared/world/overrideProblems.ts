import { rulesFor } from '../grammar/library';
import { kindOf, localIdOf } from '../graph/elementId';
import type { Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import type { History } from '../pipeline/history';
import { growsFlow, type Stage } from '../project/records/grammarSchema';
import { isPlacedKind } from '../project/records/placedSchema';
import type { Problem } from '../project/problem';
import type { Override, Project } from '../project/schema';
import { BUILT_IN_RECIPES } from '../surfaces/surfaces';
import { didYouMean, quote } from '../text/wording';

/** A pin's other overrides only serve the pinned element, so it is no loss when their targets go. */
export function strandedOverrides(overrides: readonly Override[], hasExisted: (id: string) => boolean): Problem[] {
  const lost = new Set(
    overrides
      .flatMap(({ target, pin, match, removed }) =>
        match || removed || isPlacedKind(kindOf(pin ?? '')) ? [] : [pin ?? target],
      )
      .filter((id) => !hasExisted(id)),
  );
  return [...lost].sort().map((id) => ({
    kind: 'stranded-override',
    severity: 'warning',
    message: `A pin, reroll or choice is saved for "${id}", which this world does not have. It will apply again if that returns.`,
    elements: [id],
  }));
}

/** Matches that were chosen by hand, and that no step took. */
export function unfollowedChoices(
  project: Project,
  stages: readonly Stage[],
  history: History,
  graph: Graph,
): Problem[] {
  return project.overrides.flatMap(({ stage = '', match }): Problem[] => {
    if (!match || history.hasTaken(stage, match)) return [];
    const elements = Object.values(match.bound);
    const rule = rulesFor(project).find(({ id }) => id === match.rule)?.name || match.rule;
    const places = elements.flatMap((id) => graph.node(id) ?? []).map(nameOf);
    const off = stages.find(({ id, off }) => id === stage && off);
    const reason = off
      ? `The stage "${off.name || stage}" is switched off.`
      : elements.every((id) => history.hasHeld(id))
        ? 'The rule no longer matches there, or no longer runs at that point.'
        : 'Something that it matched is gone.';
    const message = `The match chosen for "${rule}"${places.length > 0 ? ` at ${places.join(' + ')}` : ''} cannot be replayed. ${reason}`;
    return [
      { kind: 'impossible-choice', severity: 'warning', message, elements: elements.filter((id) => graph.element(id)) },
    ];
  });
}

/** Why attributes that wait for a stage were not set after it, or did not last. */
function lapseOf(override: Override, stages: readonly Stage[], history: History, graph: Graph): string | undefined {
  const { target, pin, stage: id = '', attributes = {} } = override;
  const stage = stages.find((each) => each.id === id);
  if (!stage) {
    const builtIn = BUILT_IN_RECIPES.flatMap((recipe) => recipe.stages).find((each) => each.id === id);
    const hint = builtIn
      ? ''
      : didYouMean(
          id,
          stages.map((each) => each.id),
        );
    return `it waits for the stage "${builtIn?.name ?? id}", which this recipe does not have.${hint}`;
  }
  const name = `"${stage.name || id}"`;
  if (growsFlow(stage)) return `the stage ${name} grows the flow. Bake it, and edit the sketch.`;
  const isMissed = history.stages.some((each) => each.id === id) && !history.hasOverridden(id, target);
  if (isMissed && (pin ?? target) === target) return `that is not there after the stage ${name}.`;
  // A pin holds what the later rules start from.
  if (pin !== undefined || !graph.element(target)) return undefined;
  for (const [attribute, value] of Object.entries(attributes)) {
    const step = graph.element(target)?.attributes[attribute] !== value && history.stepThatSet(target, attribute);
    if (step && step.rule !== undefined)
      return `the rule "${step.name}" later changes its ${attribute} from ${quote(value)}.`;
  }
  return undefined;
}

/** Pins and choices whose elements are there, and which do not hold all the same. */
export function lapsedOverrides(project: Project, stages: readonly Stage[], history: History, graph: Graph): Problem[] {
  const problems = new Map<string, Problem>();
  for (const override of project.overrides) {
    const { target, pin, attributes } = override;
    const lapse = attributes && lapseOf(override, stages, history, graph);
    const id = pin ?? target;
    if (!lapse || !history.hasHeld(id) || !history.hasHeld(target)) continue;
    const element = graph.element(id);
    const subject = `The ${pin === undefined ? 'choice for' : 'pin on'} "${element ? nameOf(element) : localIdOf(id)}"`;
    const message = `${subject} does not hold, since ${lapse}`;
    problems.set(message, { kind: 'lapsed-override', severity: 'warning', message, elements: [id] });
  }
  return [...problems.values()];
}
