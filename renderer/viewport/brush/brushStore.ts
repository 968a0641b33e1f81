import { create } from 'zustand';
import type { Stroke } from '../../../shared/project/strokeSchema';

type Range = Record<'usual' | 'least' | 'most', number>;

/** A planet's radius is in degrees of arc. */
export const BRUSH_RANGES: Record<Stroke['surface'], Record<'radius' | 'height', Range>> = {
  flat: { radius: { usual: 10, least: 2, most: 60 }, height: { usual: 4, least: 1, most: 30 } },
  planet: { radius: { usual: 5, least: 1, most: 30 }, height: { usual: 3500, least: 100, most: 6000 } },
};

export interface BrushState {
  type: string;
  flat: Record<'radius' | 'height', number>;
  planet: Record<'radius' | 'height', number>;
}

const usualFor = (surface: Stroke['surface']): BrushState['flat'] => ({
  radius: BRUSH_RANGES[surface].radius.usual,
  height: BRUSH_RANGES[surface].height.usual,
});

export const useBrushStore = create<BrushState>(() => ({
  type: 'forest',
  flat: usualFor('flat'),
  planet: usualFor('planet'),
}));
