import { create } from 'zustand';
import type { HistoryEntry } from '../../shared/project';
import type { HostFile } from '../host/host';
import { useProjectStore } from './projectStore';

export interface DocumentState {
  name: string;
  file: HostFile | undefined;
  /** The last edit that the file holds, so that undoing back to it clears the unsaved mark. An import has no file. */
  savedAt: HistoryEntry | 'start' | 'never';
  /** What was last read from the file or written to it. */
  onDisk?: Uint8Array;
  recentFiles: readonly HostFile[];
}

export const UNTITLED = 'Untitled';

export const useDocumentStore = create<DocumentState>(() => ({
  name: UNTITLED,
  file: undefined,
  savedAt: 'start',
  recentFiles: [],
}));

export const placeInHistory = (): DocumentState['savedAt'] => useProjectStore.getState().past.at(-1) ?? 'start';

export const hasUnsavedChanges = (): boolean => useDocumentStore.getState().savedAt !== placeInHistory();
