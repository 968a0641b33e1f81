import { GROUND_BIOMES } from './words';

/** What can cover a tile. */
export const BIOMES = [...GROUND_BIOMES, 'scree', 'water'] as const;
export type Biome = (typeof BIOMES)[number];

export const GROWTH_KINDS = ['trees', 'shrubs', 'tufts', 'flowers', 'reeds', 'stones', 'boulders'] as const;

/** How many of each kind of thing stand on 100 m² of wilderness. */
export type Densities = Partial<Record<(typeof GROWTH_KINDS)[number], number>>;

export const GROWTH: Record<Biome, Densities> = {
  meadow: { trees: 0.3, shrubs: 0.7, tufts: 5, flowers: 1.6, boulders: 0.12 },
  forest: { trees: 3.4, shrubs: 1.2, tufts: 3, flowers: 0.3 },
  heath: { trees: 0.25, shrubs: 1.6, tufts: 5, flowers: 1, stones: 0.6, boulders: 0.35 },
  marsh: { trees: 0.6, shrubs: 0.4, tufts: 3, reeds: 6 },
  sand: { trees: 0.06, tufts: 0.5, stones: 0.5, boulders: 0.1 },
  rock: { trees: 0.1, tufts: 0.6, stones: 0.8, boulders: 0.3 },
  snow: { trees: 0.15, boulders: 0.15 },
  scree: { shrubs: 0.6, tufts: 2, stones: 5, boulders: 1.2 },
  water: {},
};
