import { elementId } from '../../shared/project/elementId';
import type { Bubble } from '../../shared/project/schema';
import { currentProject } from '../store/projectStore';
import { useSelectionStore } from '../store/selectionStore';

export function selectedBubbles(): Bubble[] {
  const { selected } = useSelectionStore.getState();
  return selected.size === 0 ? [] : currentProject().bubbles.filter(({ id }) => selected.has(elementId('bubble', id)));
}
