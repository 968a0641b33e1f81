import type { Attributes } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import type { Override, Project } from '../project/schema';
import type { ChosenMatch } from '../rewrite/tally';
import { ELEMENT } from '../vocabulary/commonAttributes';
import { OVERRIDE_PASS } from './history';
import type { Pass } from './operator';

/** One of the overrides that a pin is made of. */
export type Held = Omit<Override, 'pin'>;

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
      inherited(ELEMENT.parent(element)) ??
      inherited(ELEMENT.plate(element))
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
    name: OVERRIDE_PASS,
    detail: matched
      .flatMap((id) => graph.element(id) ?? [])
      .map(nameOf)
      .slice(0, 3)
      .join(', '),
    matched,
    edit: (draft) => due.forEach((each) => draft.setAttributes(each.target, changesOf(each))),
  };
}

export const choicesFor = ({ overrides }: Project, stage: string): ChosenMatch[] =>
  overrides.flatMap((override) => (override.stage === stage && override.match) || []);
