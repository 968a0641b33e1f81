import { clamp } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { BIOMES, type Biome } from '../../library/biomes';
import { linearOf, type Rgb } from '../../library/rgb';
import { LOOKS } from '../../library/themes';
import { THEMES } from '../../project/vocabulary';
import type { TypeLook } from '../detail/typeTree';
import type { TileMap } from '../tiles/tileMap';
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

/** How far the ground takes its type's colour over its biome's. */
const TYPE_TINT = 0.5;
const TINTS = new Map<string, Rgb>();

export function knownTint(hex: string): Rgb {
  const tint = TINTS.get(hex) ?? linearOf(hex);
  TINTS.set(hex, tint);
  return tint;
}

export const lookOf = ({ columns: { type }, typeLooks }: TileMap, tile: number): TypeLook | undefined =>
  type && typeLooks?.[type.values[tile]];

/** The colour that a tile's cover has at a place on the map. */
export function coverColor(tiles: TileMap, tile: number, x: number, z: number): Rgb {
  const color = surfaceColor(tiles.columns.theme.values[tile], tiles.columns.biome.values[tile], x, z);
  const tint = lookOf(tiles, tile)?.color;
  return tint ? blend(color, knownTint(tint), TYPE_TINT) : color;
}
