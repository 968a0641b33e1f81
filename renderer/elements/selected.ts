import type { Bubble } from '../../shared/project';
import { currentProject } from '../store/projectStore';
import { useSelectionStore } from '../store/selectionStore';
import { localIdsOf } from './names';

let known: { bubbles: readonly Bubble[]; selected: ReadonlySet<string>; chosen: readonly Bubble[] } | undefined;

/** Dozens of commands ask this at every move of a drag, so the last answer is kept. */
export function selectedBubbles(): Bubble[] {
  const [{ bubbles }, { selected }] = [currentProject(), useSelectionStore.getState()];
  if (known?.bubbles !== bubbles || known.selected !== selected) {
    const ids = new Set(localIdsOf('bubble', selected));
    known = { bubbles, selected, chosen: bubbles.filter(({ id }) => ids.has(id)) };
  }
  return [...known.chosen];
}
