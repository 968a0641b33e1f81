import { clamp } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { BIOMES, type Biome } from '../../library/biomes';
import { linearOf, type Rgb } from '../../library/rgb';
import { LOOKS } from '../../library/themes';
import { THEMES } from '../../project/vocabulary';
import { blend } from './triangleList';

const SURFACES = [...BIOMES, 'road'] as const;

/** By theme and then by surface, each as its index. */
const SWATCHES: Rgb[][][] = THEMES.map((theme) =>
  SURFACES.map((surface) => LOOKS[theme].surfaces[surface].map(linearOf)),
);

export const surfaceIndex = (surface: Biome | 'road'): number => SURFACES.indexOf(surface);
const ROCK = surfaceIndex('rock');

/** A surface's colour at a place on the map. */
export function surfaceColor(theme: number, surface: number, x: number, z: number): Rgb {
  const [dark, light] = SWATCHES[theme][surface];
  return blend(dark, light, clamp(0.5 + 0.9 * noise(5, x / 17, z / 17), 0, 1));
}

/** Rock lies in beds, which dip a little across the map. */
export function rockColor(theme: number, x: number, y: number, z: number): Rgb {
  const [dark, light] = SWATCHES[theme][ROCK];
  return blend(dark, light, clamp(0.55 + 0.8 * noise(7, (y + 0.05 * x) / 2.6, (x + z) / 30), 0, 1));
}
