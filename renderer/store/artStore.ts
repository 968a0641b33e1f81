import { create } from 'zustand';
import { NO_ART, type Art } from '../../shared/art';

interface ArtState {
  /** What the open project's files have been read as. */
  art: Art;
  /** By path: the bytes of all that has been read or imported since it was opened, so that undo needs no file. */
  held: ReadonlyMap<string, Uint8Array>;
  /** The paths of those that have yet to be written beside the project. */
  unsaved: ReadonlySet<string>;
  /** No world is built meanwhile, or stand-ins would flash by. */
  isLoading: boolean;
}

export const useArtStore = create<ArtState>(() => ({
  art: NO_ART,
  held: new Map(),
  unsaved: new Set(),
  isLoading: false,
}));

export const currentArt = (): Art => useArtStore.getState().art;

/** Takes in files that are not beside the project yet. */
export function holdArt(sources: ReadonlyMap<string, Uint8Array>): void {
  useArtStore.setState(({ held, unsaved }) => ({
    held: new Map([...held, ...sources]),
    unsaved: new Set([...unsaved, ...sources.keys()]),
  }));
}
