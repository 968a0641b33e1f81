import { setRenaming, useCanvasStore } from '../store/canvasStore';
import { isGrown } from '../store/growthStore';
import { useProjectStore } from '../store/projectStore';
import { select, selectedElements } from '../store/selectionStore';
import { isDerived, sketchElementIds } from './names';

/** Keeps deleted and undone elements of the sketch out of the selection, where commands would act on them. */
export function forgetVanishedElements(): void {
  useProjectStore.subscribe(({ project }) => {
    const existing = sketchElementIds(project);
    select(selectedElements().filter((element) => isDerived(element) || isGrown(element) || existing.has(element)));
    const { renaming } = useCanvasStore.getState();
    if (renaming !== undefined && !existing.has(renaming)) setRenaming(undefined);
  });
}
