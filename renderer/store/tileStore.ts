import { create } from 'zustand';
import type { Vec3 } from '../../shared/geometry';
import { useSelectionStore } from './selectionStore';

/** Where the land was clicked to make the selection. Another selection forgets it. */
export const useTileStore = create<{ place: Vec3 | undefined }>(() => ({ place: undefined }));

export const askAboutTile = (place: Vec3 | undefined): void => useTileStore.setState({ place });

useSelectionStore.subscribe((now, before) => {
  if (now.selected !== before.selected) askAboutTile(undefined);
});
