import { create } from 'zustand';
import { PRESET_KINDS, type PresetList } from '../../shared/project';
import { useProjectStore } from './projectStore';

/** A part of the project's grammar. A recipe's id is its surface, and that of `seeds` a program's, or empty for the project. */
export interface Subject {
  kind: 'rule' | 'program' | 'recipe' | 'kit' | 'models' | 'roomKit' | 'seeds' | 'types' | PresetList;
  id: string;
}

interface WorkbenchState {
  subject: Subject | undefined;
  /** It covers the library and the canvas too, until it closes. */
  isMaximised: boolean;
  /** Whether the window is large enough to show the land beside it, under the canvas. */
  hasRoomForLand: boolean;
}

/** While it has a subject, the workbench stands in the place of the inspector and, in a small window, of one pane. */
export const useWorkbenchStore = create<WorkbenchState>(() => ({
  subject: undefined,
  isMaximised: false,
  hasRoomForLand: false,
}));

/** A preset is judged by the land, so where there is room for only one pane beside it, that is the land's. */
export function paneUnder({ subject, hasRoomForLand }: WorkbenchState): 'canvas' | 'land' | undefined {
  if (!subject || hasRoomForLand) return undefined;
  return subject.kind in PRESET_KINDS || subject.kind === 'models' || subject.kind === 'roomKit' ? 'canvas' : 'land';
}

export const openInWorkbench = (subject: Subject): void => useWorkbenchStore.setState({ subject });
export const closeWorkbench = (): void => useWorkbenchStore.setState({ subject: undefined, isMaximised: false });
export const setWorkbenchMaximised = (isMaximised: boolean): void => useWorkbenchStore.setState({ isMaximised });

useProjectStore.subscribe((now, before) => {
  if (now.projectsOpened !== before.projectsOpened) closeWorkbench();
});
