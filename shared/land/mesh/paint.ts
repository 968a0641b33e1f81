import { clamp } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { blend, linearOf, type Rgb } from '../../geometry/rgb';
import { BIOMES, type Biome } from '../../vocabulary/biomes';
import { LOOKS } from '../../vocabulary/themes';
import { THEMES } from '../../vocabulary/words';
import type { TileView } from './tileView';

const SURFACES = [...BIOMES, 'road'] as const;

/** By theme and then by surface, each as its index. */
const SWATCHES: Rgb[][][] = THEMES.map((theme) =>
  SURFACES.map((surface) => LOOKS[theme].surfaces[surface].map(linearOf)),
);

export const surfaceIndex = (surface: Biome | 'road'): number => SURFACES.indexOf(surface);
const ROCK = surfaceIndex('rock');

/** How light every surface is at a place on the map, from 0 to 1. */
export const toneAt = (x: number, z: number): number => clamp(0.5 + 0.9 * noise(5, x / 17, z / 17), 0, 1);

export function tonedColor(theme: number, surface: number, tone: number): Rgb {
  const swatch = SWATCHES[theme][surface];
  return blend(swatch[0], swatch[1], tone);
}

/** A surface's colour at a place on the map. */
export const surfaceColor = (theme: number, surface: number, x: number, z: number): Rgb =>
  tonedColor(theme, surface, toneAt(x, z));

/** Rock lies in beds, which dip a little across the map. */
export function rockColor(theme: number, x: number, y: number, z: number): Rgb {
  return tonedColor(theme, ROCK, clamp(0.55 + 0.8 * noise(7, (y + 0.05 * x) / 2.6, (x + z) / 30), 0, 1));
}

/** How far the ground takes its type's colour over its biome's. */
const TYPE_TINT = 0.5;
const TINTS = new Map<string, Rgb>();

export function knownTint(hex: string): Rgb {
  let tint = TINTS.get(hex);
  if (!tint) TINTS.set(hex, (tint = linearOf(hex)));
  return tint;
}

/** The colour that a tile's cover has, at a tone from `toneAt`. */
export function coverColor(tiles: TileView, tile: number, tone: number): Rgb {
  const color = tonedColor(tiles.theme[tile], tiles.biome[tile], tone);
  const tint = tiles.lookOf(tile)?.color;
  return tint ? blend(color, knownTint(tint), TYPE_TINT) : color;
}
