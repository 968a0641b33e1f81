import { create } from 'zustand';
import type { Stroke } from '../../../shared/project';
import { SURFACE_TRAITS } from '../../surfaces/surfaceTraits';

export interface BrushState {
  type: string;
  flat: Record<'radius' | 'height', number>;
  planet: Record<'radius' | 'height', number>;
}

const usualFor = (surface: Stroke['surface']): BrushState['flat'] => ({
  radius: SURFACE_TRAITS[surface].brush.radius.usual,
  height: SURFACE_TRAITS[surface].brush.height.usual,
});

export const useBrushStore = create<BrushState>(() => ({
  type: 'forest',
  flat: usualFor('flat'),
  planet: usualFor('planet'),
}));
