import { create } from 'zustand';
import { useProjectStore } from './projectStore';

/** A part of the project's grammar. A recipe's id is its surface, and that of `seeds` a program's, or empty for the project. */
export interface Subject {
  kind: 'rule' | 'program' | 'recipe' | 'kit' | 'seeds' | 'types';
  id: string;
}

interface WorkbenchState {
  subject: Subject | undefined;
  /** It covers the library and the canvas too, until it closes. */
  isMaximised: boolean;
  /** Whether the window is large enough to show the land beside it, under the canvas. */
  hasRoomForLand: boolean;
}

/** While it has a subject, the workbench stands in the place of the inspector and, in a small window, of the land. */
export const useWorkbenchStore = create<WorkbenchState>(() => ({
  subject: undefined,
  isMaximised: false,
  hasRoomForLand: false,
}));

export const openInWorkbench = (subject: Subject): void => useWorkbenchStore.setState({ subject });
export const closeWorkbench = (): void => useWorkbenchStore.setState({ subject: undefined, isMaximised: false });
export const setWorkbenchMaximised = (isMaximised: boolean): void => useWorkbenchStore.setState({ isMaximised });

useProjectStore.subscribe((now, before) => {
  if (now.loadCount !== before.loadCount) closeWorkbench();
});
