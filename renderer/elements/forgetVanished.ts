import { elementId } from '../../shared/graph';
import type { Item } from '../../shared/project';
import { setRenaming, useCanvasStore } from '../store/canvasStore';
import { isGrown } from '../store/growthStore';
import { useProjectStore } from '../store/projectStore';
import { highlight, select, selectedElements } from '../store/selectionStore';
import { isDerived, isInSketch } from './names';
import { isGeneratedThing } from './things';

/** An item whose id is changed keeps its place in the list. */
function underNewId(element: string, before: readonly Item[], now: readonly Item[]): string {
  const at = before.length === now.length ? before.findIndex(({ id }) => elementId('item', id) === element) : -1;
  return at < 0 ? element : elementId('item', now[at].id);
}

/** Keeps deleted and undone elements of the sketch out of the selection, where commands would act on them. */
export function forgetVanishedElements(): void {
  useProjectStore.subscribe(({ project, level }, before) => {
    // Another level may have the same ids.
    if (level !== before.level) {
      select([]);
      highlight([]);
      return useCanvasStore.setState({ view: 'flow', renaming: undefined, revealing: undefined });
    }
    const exists = (element: string): boolean =>
      isDerived(element) || isGrown(element) || isInSketch(project, element) || isGeneratedThing(project, element);
    const followed = selectedElements().map((element) => underNewId(element, before.project.items, project.items));
    select(followed.filter(exists));
    const { renaming } = useCanvasStore.getState();
    if (renaming !== undefined && !exists(renaming)) setRenaming(undefined);
  });
}
