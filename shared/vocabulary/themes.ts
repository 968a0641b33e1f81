import type { ModelName } from '../scene/models/catalogue';
import type { Biome, Growth } from './biomes';
import type { Theme } from './words';

/** A model, and the sRGB colours that its copies are tinted with. */
export type Species = readonly [model: ModelName, ...tints: string[]];

export interface Look {
  /** Each surface drifts between two sRGB colours. `water` is the bed. */
  surfaces: Record<Biome | 'road', readonly [string, string]>;
  /** A species that is listed twice is twice as common. */
  species: Record<keyof Growth, readonly Species[]>;
  /** How thickly plants grow, against a temperate land. */
  lushness: number;
  /** How high its wilderness rises, against a temperate land. */
  relief: number;
  /** What covers a region that no rule has given a biome. */
  usualBiome: Biome;
  seaLevelTemperatureC: number;
  rainfallMmPerYear: number;
}

const OAK: Species = ['oak', '#6f9e3f', '#86ad45', '#5c8f3c', '#9cb548'];

export const LOOKS: Record<Theme, Look> = {
  temperate: {
    surfaces: {
      meadow: ['#86ad4e', '#adc25e'],
      forest: ['#5d8a45', '#759a4a'],
      heath: ['#94a25a', '#b3ab6c'],
      marsh: ['#6b8f55', '#85995a'],
      sand: ['#e3d2a2', '#eee0b6'],
      rock: ['#8f8c86', '#bdb7a8'],
      snow: ['#e9eef4', '#fafcff'],
      scree: ['#98a070', '#aaa78a'],
      water: ['#c9c39a', '#a9b493'],
      road: ['#c9ac78', '#dbc392'],
    },
    species: {
      trees: [OAK, OAK, OAK, ['birch', '#a9c254', '#d3b648', '#d99a3e'], ['pine', '#47774a', '#3d6b47']],
      shrubs: [['bush', '#5f9140', '#7ba544']],
      tufts: [['grass', '#8fb650', '#aec45c']],
      flowers: [['flowers', '#ffffff', '#f7d64e', '#e58bb0', '#a597e8']],
      reeds: [['reeds', '#8aa552']],
      stones: [['pebbles', '#b5ae9f']],
      boulders: [['boulder', '#b0a99b', '#c0b8a6']],
    },
    lushness: 1,
    relief: 1,
    usualBiome: 'meadow',
    seaLevelTemperatureC: 12,
    rainfallMmPerYear: 900,
  },
  desert: {
    surfaces: {
      meadow: ['#b3b25f', '#c9bd72'],
      forest: ['#86a34e', '#a9b25c'],
      heath: ['#d1ab70', '#dfbd80'],
      marsh: ['#7fa055', '#9cab5c'],
      sand: ['#e6c286', '#f1d59d'],
      rock: ['#b8714c', '#dba070'],
      snow: ['#f1e9dc', '#faf5ec'],
      scree: ['#d3a470', '#c99564'],
      water: ['#e0cb98', '#c3bd96'],
      road: ['#c4935f', '#d2a56f'],
    },
    species: {
      trees: [['palm', '#6d9c45', '#86a848']],
      shrubs: [
        ['cactus', '#6f9a5c', '#81a35f'],
        ['bush', '#a39d5a', '#8f9655'],
      ],
      tufts: [['grass', '#c9b86a', '#b5ad60']],
      flowers: [['flowers', '#f08a4b', '#f7d64e']],
      reeds: [['reeds', '#8aa552']],
      stones: [['pebbles', '#c88a5e']],
      boulders: [
        ['boulder', '#c5835a', '#d59a6a'],
        ['crag', '#c07a52'],
      ],
    },
    lushness: 0.55,
    relief: 0.9,
    usualBiome: 'sand',
    seaLevelTemperatureC: 26,
    rainfallMmPerYear: 120,
  },
  alpine: {
    surfaces: {
      meadow: ['#76a362', '#9bb872'],
      forest: ['#4f7a52', '#668a58'],
      heath: ['#8a9a6c', '#a5a67e'],
      marsh: ['#62876a', '#7d9670'],
      sand: ['#c4c0b0', '#d6d1c0'],
      rock: ['#848a94', '#b3b6ba'],
      snow: ['#e4ecf6', '#fbfdff'],
      scree: ['#8e9a84', '#a3a69c'],
      water: ['#b0b7ac', '#93a6a2'],
      road: ['#b3a388', '#c6b89e'],
    },
    species: {
      trees: [
        ['fir', '#35644a', '#2f5a48', '#41704e'],
        ['fir', '#35644a', '#4b7850'],
        ['pine', '#47774a', '#c9a347'],
      ],
      shrubs: [['bush', '#4d7a4c', '#6a8a4e']],
      tufts: [['grass', '#86ad68', '#a6ba78']],
      flowers: [['flowers', '#ffffff', '#6f8fe8', '#f7d64e']],
      reeds: [['reeds', '#8aa070']],
      stones: [['pebbles', '#a3a7ad']],
      boulders: [
        ['boulder', '#989da5', '#aeb1b5'],
        ['crag', '#8f959e'],
      ],
    },
    lushness: 0.9,
    relief: 1.1,
    usualBiome: 'meadow',
    seaLevelTemperatureC: 3,
    rainfallMmPerYear: 1400,
  },
  swamp: {
    surfaces: {
      meadow: ['#6f8a45', '#8c9a4e'],
      forest: ['#48663c', '#5c7440'],
      heath: ['#7d7f4c', '#928a56'],
      marsh: ['#55764a', '#738548'],
      sand: ['#9a9068', '#aca278'],
      rock: ['#666b5c', '#8a8c76'],
      snow: ['#dfe6e2', '#f0f4f0'],
      scree: ['#66744c', '#787c5c'],
      water: ['#6b7048', '#535f42'],
      road: ['#84704c', '#98835a'],
    },
    species: {
      trees: [
        ['willow', '#6b8f45', '#7f9a48', '#587d42'],
        ['willow', '#5f8445', '#8fa04e'],
        ['deadTree', '#7a7468'],
      ],
      shrubs: [
        ['bush', '#4d7540', '#668040'],
        ['mushroom', '#d9694a', '#d8b56a'],
      ],
      tufts: [
        ['grass', '#74944a', '#8fa050'],
        ['reeds', '#7d9a4e'],
      ],
      flowers: [['flowers', '#f1ecc8', '#b79be0']],
      reeds: [['reeds', '#7d9a4e', '#9aa558']],
      stones: [['pebbles', '#7c806e']],
      boulders: [['boulder', '#737a64', '#6a7a58']],
    },
    lushness: 1.25,
    relief: 0.4,
    usualBiome: 'marsh',
    seaLevelTemperatureC: 19,
    rainfallMmPerYear: 2100,
  },
  volcanic: {
    surfaces: {
      meadow: ['#8a7a52', '#b08f55'],
      forest: ['#6e4a3c', '#8a5a3e'],
      heath: ['#93503a', '#b5703f'],
      marsh: ['#7d7a4a', '#a39a4c'],
      sand: ['#55525a', '#69646a'],
      rock: ['#332f3a', '#5e5058'],
      snow: ['#c9c4c2', '#dedad6'],
      scree: ['#c2481f', '#6e3a34'],
      water: ['#55555a', '#454b52'],
      road: ['#5a5054', '#6f6262'],
    },
    species: {
      trees: [
        ['deadTree', '#4a4240'],
        ['deadTree', '#5a4c46'],
        ['birch', '#d9612e', '#e08a34', '#b8402c'],
      ],
      shrubs: [
        ['bush', '#a8502f', '#7d5a3a'],
        ['crystal', '#ff7a2e', '#ffb03a'],
      ],
      tufts: [['grass', '#a8864e', '#b86a3a']],
      flowers: [['flowers', '#ff6a3a', '#ffc24a']],
      reeds: [['reeds', '#8f7a48']],
      stones: [['pebbles', '#524c52']],
      boulders: [
        ['boulder', '#4f4a52', '#63585a'],
        ['crag', '#48444c'],
      ],
    },
    lushness: 0.5,
    relief: 1,
    usualBiome: 'heath',
    seaLevelTemperatureC: 22,
    rainfallMmPerYear: 600,
  },
};
