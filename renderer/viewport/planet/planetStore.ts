import { create } from 'zustand';
import type { Vec3 } from '../../../shared/geometry/sphere/sphere';
import type { OverlayName } from './overlays/overlay';

export interface PlanetViewState {
  overlay: OverlayName;
  isMap: boolean;
  /** The ends that have been clicked, while the measuring tool is in hand. They are places, so they outlast a rebuild. */
  measured: readonly Vec3[] | undefined;
}

export const usePlanetStore = create<PlanetViewState>(() => ({
  overlay: 'natural',
  isMap: false,
  measured: undefined,
}));
