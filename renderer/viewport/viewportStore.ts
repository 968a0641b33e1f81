import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export const LEVEL_OVERLAYS = ['plates', 'regions', 'tiles', 'walkable'] as const;
export type Overlay = (typeof LEVEL_OVERLAYS)[number];

export const INSIDE_VIEWS = ['outside', 'cut', 'exploded'] as const;
export type InsideView = (typeof INSIDE_VIEWS)[number];

/** A way of pointing the camera. `all` and `selection` keep its direction, and `plan` is the selection from overhead. */
export type Shot = 'all' | 'selection' | 'plan' | 'overhead' | 'threeQuarter' | 'eyeLevel';

export interface ViewportState {
  overlay: Overlay | undefined;
  showsLabels: boolean;
  /** Finer shadows and denser undergrowth. Until the designer chooses, it is on wherever there is a real GPU. */
  isFine: boolean | undefined;
  isBlockout: boolean;
  /** Until the designer chooses, it is whichever suits the level. */
  insideView: InsideView | undefined;
  /** How much of a block of voxels is cut away. */
  cutShare: number;
  /** A shot that the pane has yet to take. */
  wantedShot: Shot | undefined;
}

export const useViewportStore = create<ViewportState>()(
  persist(
    (): ViewportState => ({
      overlay: undefined,
      showsLabels: true,
      isFine: undefined,
      isBlockout: false,
      insideView: undefined,
      cutShare: 0.4,
      wantedShot: undefined,
    }),
    {
      name: 'craton.viewport',
      partialize: ({ showsLabels, isFine, isBlockout }) => ({ showsLabels, isFine, isBlockout }),
    },
  ),
);
