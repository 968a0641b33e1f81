import { setRenaming, useCanvasStore } from '../store/canvasStore';
import { isGrown } from '../store/growthStore';
import { useProjectStore } from '../store/projectStore';
import { select, selectedElements } from '../store/selectionStore';
import { isDerived, isInSketch } from './names';

/** Keeps deleted and undone elements of the sketch out of the selection, where commands would act on them. */
export function forgetVanishedElements(): void {
  useProjectStore.subscribe(({ project }) => {
    const exists = (element: string): boolean => isDerived(element) || isGrown(element) || isInSketch(project, element);
    select(selectedElements().filter(exists));
    const { renaming } = useCanvasStore.getState();
    if (renaming !== undefined && !exists(renaming)) setRenaming(undefined);
  });
}
