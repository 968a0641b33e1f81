import type { Attributes } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { nameOf, textOf } from '../../graph/read';
import { rulesFor } from '../../library/grammar';
import type { Problem } from '../../project/problem';
import type { Override, Project } from '../../project/schema';
import type { Choice } from '../../rewrite/tally';
import type { History } from './history';
import type { Pass, Recipe } from './stage';

/**
 * An element's seed is its own override's, else that of the placeholder that it is `within`, its nearest ancestor's, its
 * plate's or the project's. A pin outranks a reroll of the same element, since it holds whatever that reroll gave.
 */
export function seedsOf(
  { seed, overrides }: Project,
  graph: Graph,
  within?: ReadonlyMap<string, string>,
): (elementId: string) => number {
  const own = new Map<string, number>();
  for (const { target, seed, pin } of overrides) {
    if (seed !== undefined && (pin !== undefined || !own.has(target))) own.set(target, seed);
  }
  if (own.size === 0) return () => seed;
  const inherited = (id: string | undefined): number | undefined => {
    if (id === undefined) return undefined;
    const element = graph.element(id);
    return (
      own.get(id) ??
      inherited(within?.get(id)) ??
      inherited(textOf(element, 'parent')) ??
      inherited(textOf(element, 'plate'))
    );
  };
  return (id) => inherited(id) ?? seed;
}

/** The pass that sets what the designer chose or pinned for this stage's elements. A choice outranks a pin. */
export function overridePass(overrides: readonly Override[], stage: string, graph: Graph): Pass | undefined {
  const due = overrides.filter((each) => each.stage === stage && each.attributes && graph.element(each.target));
  if (due.length === 0) return undefined;
  const choices = overrides.filter(({ pin }) => pin === undefined);
  const isChosen = (target: string, name: string): boolean =>
    choices.some((choice) => choice.target === target && Object.hasOwn(choice.attributes ?? {}, name));
  const changesOf = ({ target, pin, attributes = {} }: Override): Attributes =>
    Object.fromEntries(Object.entries(attributes).filter(([name]) => pin === undefined || !isChosen(target, name)));
  const matched = [...new Set(due.map(({ target }) => target))].sort();
  return {
    name: 'Keep pins and choices',
    detail: matched
      .flatMap((id) => graph.element(id) ?? [])
      .map(nameOf)
      .slice(0, 3)
      .join(', '),
    matched,
    edit: (draft) => due.forEach((each) => draft.setAttributes(each.target, changesOf(each))),
  };
}

/** A pin's other overrides only serve the pinned element, so it is no loss when their targets go. */
export function strandedOverrides(overrides: readonly Override[], hasExisted: (id: string) => boolean): Problem[] {
  const lost = new Set(
    overrides.flatMap(({ target, pin, match }) => (match ? [] : [pin ?? target])).filter((id) => !hasExisted(id)),
  );
  return [...lost].sort().map((id) => ({
    kind: 'stranded-override',
    severity: 'warning',
    message: `A pin, reroll or choice is saved for "${id}", which this world does not have. It will apply again if that returns.`,
    elements: [id],
  }));
}

export const choicesFor = ({ overrides }: Project, stage: string): Choice[] =>
  overrides.flatMap((override) => (override.stage === stage && override.match) || []);

/** Matches that were chosen by hand, and that no step took. */
export function unfollowedChoices(project: Project, history: History, graph: Graph): Problem[] {
  return project.overrides.flatMap(({ stage = '', match }): Problem[] => {
    if (!match || history.hasTaken(stage, match)) return [];
    const elements = Object.values(match.bound);
    const rule = rulesFor(project).find(({ id }) => id === match.rule)?.name || match.rule;
    const places = elements.flatMap((id) => graph.node(id) ?? []).map(nameOf);
    const reason = elements.every((id) => history.hasHeld(id))
      ? 'The rule no longer matches there, or no longer runs at that point.'
      : 'Something that it matched is gone.';
    const message = `The match chosen for "${rule}"${places.length > 0 ? ` at ${places.join(' + ')}` : ''} cannot be replayed. ${reason}`;
    return [
      { kind: 'impossible-choice', severity: 'warning', message, elements: elements.filter((id) => graph.element(id)) },
    ];
  });
}

/** A misspelt stage or rule would otherwise do nothing, without a word. */
export function unknownNames({ overrides, rulesOff }: Project, known: readonly Recipe[]): Problem[] {
  const stages = new Set(known.flatMap((recipe) => recipe.stages.map(({ id }) => id)));
  const rules = new Set(known.flatMap((recipe) => recipe.rules.map(({ id }) => id)));
  const warning = (message: string, ...elements: string[]): Problem => ({
    kind: 'unknown-name',
    severity: 'warning',
    message,
    elements,
  });
  return [
    ...overrides
      .filter(({ attributes, stage = '' }) => attributes && !stages.has(stage))
      .map(({ target, stage = '' }) =>
        warning(`A choice for "${target}" waits for the stage "${stage}", which no recipe has.`, target),
      ),
    ...rulesOff
      .filter((id) => !rules.has(id))
      .map((id) => warning(`The rule "${id}" is switched off, but no recipe has it.`)),
  ];
}
