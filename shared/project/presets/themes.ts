import { z } from 'zod';
import { linearOf } from '../../geometry/rgb';
import type { Masonry } from '../../scene/models/village/styles';
import { BIOMES, GROWTH_KINDS } from '../../vocabulary/biomes';
import { CLIMATES, GROUND_BIOMES } from '../../vocabulary/words';
import { COLOR, colors, eachOf, measure, MODEL, openObject } from '../records/fields';
import { standingFields } from './dressings';
import { definePresets } from './presets';

const drift = colors(2, 2);
const species = z
  .array(openObject({ model: MODEL, tints: colors(1, 8) }))
  .min(1)
  .max(16);

const themeSchema = openObject({
  climate: z.enum(CLIMATES).describe('The built-in theme that rules and tile types take it for'),
  usualBiome: z.enum(GROUND_BIOMES).describe('What covers a region that no rule has given a biome'),
  lushness: measure(0, 3, 'How thickly plants grow, against a temperate land'),
  relief: measure(0, 2, 'How high its wilderness rises, against a temperate land'),
  seaLevelTemperatureC: measure(-40, 50, 'At sea level, for the JSON export', '°C', 'Temperature'),
  rainfallMmPerYear: measure(0, 5000, 'In a year, for the JSON export', 'mm', 'Rainfall'),
  strata: colors(1, 8).describe('Beds of rock in voxels, from the top down'),
  surfaces: openObject(eachOf([...BIOMES, 'road'], drift)).describe(
    'Each drifts between two colours. Water is the bed',
  ),
  species: openObject(eachOf(GROWTH_KINDS, species)).describe('One that is listed twice is twice as common'),
  masonry: openObject({ stone: COLOR, roof: COLOR.nullable() }).describe(
    'Of painted walls, towers and bridges. Without a roof, a tower has battlements',
  ),
  standIns: z
    .array(openObject({ of: MODEL.meta({ title: 'In place of' }), ...standingFields }))
    .max(16)
    .meta({ title: 'Stand-ins', description: 'What a dressing has here, where its own model would be out of place' }),
});

export type Theme = z.infer<typeof themeSchema>;
type Species = Theme['species']['trees'][number];

const kind = (model: Species['model'], ...tints: string[]): Species => ({ model, tints });
const OAK = kind('oak', '#6f9e3f', '#86ad45', '#5c8f3c', '#9cb548');

export const THEMES = definePresets({ noun: 'theme', attribute: 'theme', schema: themeSchema }, [
  {
    id: 'temperate',
    climate: 'temperate',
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
      trees: [OAK, OAK, OAK, kind('birch', '#a9c254', '#d3b648', '#d99a3e'), kind('pine', '#47774a', '#3d6b47')],
      shrubs: [kind('bush', '#5f9140', '#7ba544')],
      tufts: [kind('grass', '#8fb650', '#aec45c')],
      flowers: [kind('flowers', '#ffffff', '#f7d64e', '#e58bb0', '#a597e8')],
      reeds: [kind('reeds', '#8aa552')],
      stones: [kind('pebbles', '#b5ae9f')],
      boulders: [kind('boulder', '#b0a99b', '#c0b8a6')],
    },
    masonry: { stone: '#cfc3ab', roof: '#cf6a45' },
    strata: ['#b9a88c', '#a08f7a', '#c8a577', '#8b8380', '#b07f5e', '#74737c'],
    standIns: [],
    lushness: 1,
    relief: 1,
    usualBiome: 'meadow',
    seaLevelTemperatureC: 12,
    rainfallMmPerYear: 900,
  },
  {
    id: 'desert',
    climate: 'desert',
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
      trees: [kind('palm', '#6d9c45', '#86a848')],
      shrubs: [kind('cactus', '#6f9a5c', '#81a35f'), kind('bush', '#a39d5a', '#8f9655')],
      tufts: [kind('grass', '#c9b86a', '#b5ad60')],
      flowers: [kind('flowers', '#f08a4b', '#f7d64e')],
      reeds: [kind('reeds', '#8aa552')],
      stones: [kind('pebbles', '#c88a5e')],
      boulders: [kind('boulder', '#c5835a', '#d59a6a'), kind('crag', '#c07a52')],
    },
    masonry: { stone: '#e6bf8e', roof: null },
    strata: ['#dba070', '#c5835a', '#e6c08c', '#b06848', '#d3925f', '#96584a'],
    standIns: [
      { of: 'hut', model: 'tent', footM: 2.4, scale: 1.3 },
      { of: 'oak', model: 'palm', footM: 0.7, scale: 2 },
      { of: 'fallenTrunk', model: 'boulder', footM: 1.3, scale: 1.3 },
    ],
    lushness: 0.55,
    relief: 0.9,
    usualBiome: 'sand',
    seaLevelTemperatureC: 26,
    rainfallMmPerYear: 120,
  },
  {
    id: 'alpine',
    climate: 'alpine',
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
        kind('fir', '#35644a', '#2f5a48', '#41704e'),
        kind('fir', '#35644a', '#4b7850'),
        kind('pine', '#47774a', '#c9a347'),
      ],
      shrubs: [kind('bush', '#4d7a4c', '#6a8a4e')],
      tufts: [kind('grass', '#86ad68', '#a6ba78')],
      flowers: [kind('flowers', '#ffffff', '#6f8fe8', '#f7d64e')],
      reeds: [kind('reeds', '#8aa070')],
      stones: [kind('pebbles', '#a3a7ad')],
      boulders: [kind('boulder', '#989da5', '#aeb1b5'), kind('crag', '#8f959e')],
    },
    masonry: { stone: '#b4b6b8', roof: '#5f7d99' },
    strata: ['#b3b6ba', '#949aa3', '#c4c0b4', '#7c8592', '#a39d98', '#69707f'],
    standIns: [{ of: 'oak', model: 'fir', footM: 0.9, scale: 2.3 }],
    lushness: 0.9,
    relief: 1.1,
    usualBiome: 'meadow',
    seaLevelTemperatureC: 3,
    rainfallMmPerYear: 1400,
  },
  {
    id: 'swamp',
    climate: 'swamp',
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
        kind('willow', '#6b8f45', '#7f9a48', '#587d42'),
        kind('willow', '#5f8445', '#8fa04e'),
        kind('deadTree', '#7a7468'),
      ],
      shrubs: [kind('bush', '#4d7540', '#668040'), kind('mushroom', '#d9694a', '#d8b56a')],
      tufts: [kind('grass', '#74944a', '#8fa050'), kind('reeds', '#7d9a4e')],
      flowers: [kind('flowers', '#f1ecc8', '#b79be0')],
      reeds: [kind('reeds', '#7d9a4e', '#9aa558')],
      stones: [kind('pebbles', '#7c806e')],
      boulders: [kind('boulder', '#737a64', '#6a7a58')],
    },
    masonry: { stone: '#9fa48e', roof: '#76604e' },
    strata: ['#99977c', '#7d8069', '#a8996f', '#6b7168', '#8c7458', '#5c6463'],
    standIns: [{ of: 'oak', model: 'willow', footM: 0.9, scale: 2.2 }],
    lushness: 1.25,
    relief: 0.4,
    usualBiome: 'marsh',
    seaLevelTemperatureC: 19,
    rainfallMmPerYear: 2100,
  },
  {
    id: 'volcanic',
    climate: 'volcanic',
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
      trees: [kind('deadTree', '#4a4240'), kind('deadTree', '#5a4c46'), kind('birch', '#d9612e', '#e08a34', '#b8402c')],
      shrubs: [kind('bush', '#a8502f', '#7d5a3a'), kind('crystal', '#ff7a2e', '#ffb03a')],
      tufts: [kind('grass', '#a8864e', '#b86a3a')],
      flowers: [kind('flowers', '#ff6a3a', '#ffc24a')],
      reeds: [kind('reeds', '#8f7a48')],
      stones: [kind('pebbles', '#524c52')],
      boulders: [kind('boulder', '#4f4a52', '#63585a'), kind('crag', '#48444c')],
    },
    masonry: { stone: '#7d7577', roof: '#bd563c' },
    strata: ['#6f6268', '#554c57', '#85655c', '#48434f', '#7d4c42', '#3f3b47'],
    standIns: [{ of: 'oak', model: 'deadTree', footM: 0.7, scale: 2.8 }],
    lushness: 0.5,
    relief: 1,
    usualBiome: 'heath',
    seaLevelTemperatureC: 22,
    rainfallMmPerYear: 600,
  },
]);

export const masonryIn = ({ masonry: { stone, roof } }: Pick<Theme, 'masonry'>): Masonry => ({
  stone: linearOf(stone),
  roof: roof ? linearOf(roof) : undefined,
});
