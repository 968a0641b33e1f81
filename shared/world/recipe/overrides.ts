import type { Problem } from '../../analysis/problem';
import type { Graph } from '../../graph/graph';
import { nameOf, textOf } from '../../graph/read';
import type { Override, Project } from '../../project/schema';
import type { Pass } from './stage';

/**
 * An element's seed is its own override's, else its nearest ancestor's, else its plate's, else the project's. A pin
 * outranks a reroll of the same element, since it holds whatever that reroll gave.
 */
export function seedsOf({ seed, overrides }: Project, graph: Graph): (elementId: string) => number {
  const own = new Map<string, number>();
  for (const { target, seed, pin } of overrides) {
    if (seed !== undefined && (pin !== undefined || !own.has(target))) own.set(target, seed);
  }
  if (own.size === 0) return () => seed;
  const inherited = (id: string | undefined): number | undefined => {
    if (id === undefined) return undefined;
    const element = graph.element(id);
    return own.get(id) ?? inherited(textOf(element, 'parent')) ?? inherited(textOf(element, 'plate'));
  };
  return (id) => inherited(id) ?? seed;
}

/** The pass that sets what the designer chose or pinned for this stage's elements. A choice outranks a pin. */
export function overridePass(overrides: readonly Override[], stage: string, graph: Graph): Pass | undefined {
  const due = overrides.filter((each) => each.stage === stage && each.attributes && graph.element(each.target));
  if (due.length === 0) return undefined;
  const ordered = [...due.filter(({ pin }) => pin !== undefined), ...due.filter(({ pin }) => pin === undefined)];
  const matched = [...new Set(due.map(({ target }) => target))].sort();
  return {
    name: 'Keep pins and choices',
    detail: matched
      .flatMap((id) => graph.element(id) ?? [])
      .map(nameOf)
      .slice(0, 3)
      .join(', '),
    matched,
    edit: (draft) => ordered.forEach(({ target, attributes = {} }) => draft.setAttributes(target, attributes)),
  };
}

/** A pin's other overrides only serve the pinned element, so it is no loss when their targets go. */
export function strandedOverrides(overrides: readonly Override[], hasExisted: (id: string) => boolean): Problem[] {
  const lost = new Set(overrides.map(({ target, pin }) => pin ?? target).filter((id) => !hasExisted(id)));
  return [...lost].sort().map((id) => ({
    kind: 'stranded-override',
    severity: 'warning',
    message: `A pin, reroll or choice is saved for "${id}", which this world does not have. It will apply again if that returns.`,
    elements: [id],
  }));
}
