import type { Change, GraphElement, Patch } from './elements';

export function changeOf(before: GraphElement | undefined, after: GraphElement | undefined): Change {
  if (!before) return { after };
  return after ? { before, after } : { before };
}

export const changedId = ({ before, after }: Change): string => (after ?? before)?.id ?? '';

/** The patch that undoes this one. */
export const invert = (patch: Patch): Patch => patch.map(({ before, after }) => changeOf(after, before)).reverse();

/** One change for each element, from its first state to its last. An element that came and went is left out. */
export function netChanges(patch: Patch): Change[] {
  const net = new Map<string, Change>();
  for (const change of patch) {
    const id = changedId(change);
    const earlier = net.get(id);
    net.set(id, earlier ? changeOf(earlier.before, change.after) : change);
  }
  return [...net.values()].filter(({ before, after }) => before !== after);
}
