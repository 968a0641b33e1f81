import type { GlobeColumn, Tints } from '../../../../shared/vocabulary';
import type { Work } from '../../work';
import type { Painter } from '../look/groundRows';
import type { Stroke } from '../look/Lines';
import type { Sprite } from '../look/sprites';
import type { ShownGlobe } from '../ShownGlobe';

export const OVERLAY_LABELS = {
  natural: 'Natural',
  plates: 'Plates',
  stress: 'Boundary stress',
  regions: 'Regions',
  height: 'Height',
  wind: 'Wind',
  temperature: 'Temperature',
  rain: 'Rain',
  biomes: 'Biomes',
  resources: 'Resources',
};

export type OverlayName = keyof typeof OVERLAY_LABELS;

export interface Key {
  label: string;
  color?: string;
  isLine?: boolean;
  sprite?: Sprite;
}

export interface Legend {
  title: string;
  ramp?: Tints;
  keys?: Key[];
}

/** One way of colouring the planet. */
export interface Overlay {
  /** Without this column, there is nothing to show. */
  needs?: GlobeColumn;
  /** Each tile has one colour up to its sides. */
  isCrisp?: boolean;
  /** Under 1, the sea is dimmed, so that the land stands out where both have one colour. */
  seaShade?: number;
  painter(globe: ShownGlobe): Painter;
  strokes?(globe: ShownGlobe): Work<Stroke[]>;
  legend?(globe: ShownGlobe): Legend;
}
