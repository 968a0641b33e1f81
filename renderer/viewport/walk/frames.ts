import { create } from 'zustand';

/** Counts the frames of a walk. It is a store of its own, so that menus and buttons are not asked again for each. */
export const useWalkFrames = create<number>(() => 0);
