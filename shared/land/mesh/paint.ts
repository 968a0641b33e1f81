import { remembered } from '../../cache/remembered';
import { clamp } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { blend, linearOf, type Rgb } from '../../geometry/rgb';
import type { Theme } from '../../project/presets/themes';
import type { MaterialName } from '../../scene/meshes/materials';
import { BIOMES, type Biome } from '../../vocabulary/biomes';

const SURFACES = [...BIOMES, 'road'] as const;

/** A theme's two colours for each surface, by its index. */
export type Swatches = readonly (readonly Rgb[])[];

export const swatchesOf = remembered(({ surfaces }: Theme): Swatches =>
  SURFACES.map((each) => surfaces[each].map(linearOf)),
);

export const surfaceIndex = (surface: Biome | 'road'): number => SURFACES.indexOf(surface);
const ROCK = surfaceIndex('rock');

/** How light every surface is at a place on the map, from 0 to 1. */
export const toneAt = (x: number, z: number): number => clamp(0.5 + 0.9 * noise(5, x / 17, z / 17), 0, 1);

export function tonedColor(swatches: Swatches, surface: number, tone: number): Rgb {
  const swatch = swatches[surface];
  return blend(swatch[0], swatch[1], tone);
}

/** A surface's colour at a place on the map. */
export const surfaceColor = (swatches: Swatches, surface: number, x: number, z: number): Rgb =>
  tonedColor(swatches, surface, toneAt(x, z));

/** Rock lies in beds, which dip a little across the map. */
export function rockColor(swatches: Swatches, x: number, y: number, z: number): Rgb {
  return tonedColor(swatches, ROCK, clamp(0.55 + 0.8 * noise(7, (y + 0.05 * x) / 2.6, (x + z) / 30), 0, 1));
}

const TINTS = new Map<string, Rgb>();

export function knownTint(hex: string): Rgb {
  let tint = TINTS.get(hex);
  if (!tint) TINTS.set(hex, (tint = linearOf(hex)));
  return tint;
}

const MATERIAL_OF_BIOME: Partial<Record<Biome, MaterialName>> = {
  sand: 'sand',
  water: 'sand',
  snow: 'snow',
  rock: 'rock',
  scree: 'rock',
};
/** By a tile's biome. */
export const COVER_MATERIALS = BIOMES.map((biome) => MATERIAL_OF_BIOME[biome] ?? 'grass');
