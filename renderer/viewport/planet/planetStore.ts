import { create } from 'zustand';
import type { OverlayName } from './overlays/overlay';

export interface PlanetViewState {
  overlay: OverlayName;
  isMap: boolean;
}

export const usePlanetStore = create<PlanetViewState>(() => ({
  overlay: 'natural',
  isMap: false,
}));
