import { alike, metres, number, readOnly, text, word } from './attribute';
import { BIOMES } from './biomes';
import { PLACED } from './commonAttributes';
import { defineKind } from './kind';
import { IN_A_CLIMATE, THEMED } from './landKinds';
import { RESOURCES, TREES } from './planet/biomeTable';
import { LANDFORMS } from './planet/profiles';
import { CRUSTS } from './words';

export const FORMS = ['floor', 'wild', 'water'] as const;
export const WATERS = ['none', 'sea', 'lake'] as const;

const water = word(WATERS, 'The water that it lies under');
const type = text('What it is, within its biome', { wordsFrom: 'tileTypes', stage: 'types' });

/** What every tile of a flat level has from the start. */
const LAID = {
  biome: word(BIOMES, 'What covers it'),
  form: word(FORMS, 'A floor is walked on, and the rest seals it'),
  ...THEMED,
  elevation: metres('Of the land, or of the bed under water'),
  level: metres('Of the water on or beside it'),
  shore: metres('How far out in the water it is, or minus how far inland'),
  ...readOnly({
    water,
    edge: text('That of the nearest floor', { wordsFrom: 'edges' }),
    clearance: metres('To the nearest floor, or minus how far inside one'),
    guard: metres('The least elevation at which it seals the floors near it'),
    prominence: metres('Over the floors near it'),
    slope: number('Rise over run, to the steepest neighbour of the same form'),
    ...PLACED,
  }),
};
export type ColumnName = keyof typeof LAID;

export const LAND_TILE = defineKind(
  { type: 'tile', tier: 'tiles', stage: 'tiles', meaning: 'A cell about 3 m wide' },
  {
    ...LAID,
    ...IN_A_CLIMATE,
    type,
    ...readOnly({
      lift: metres('How far brushes have moved it, if they have moved any floor', { stage: 'sculpt' }),
      painted: number('1 where a brush has painted it, and else 0', { stage: 'types' }),
    }),
  },
);

const GLOBE_COLUMNS = {
  elevation: metres('Of the land, the sea’s floor or a lake’s surface'),
  ...readOnly({
    crust: word(CRUSTS, 'Its terrane’s'),
    landform: word(['none', ...LANDFORMS], 'The one that has moved it most'),
    stress: number('How fast the nearest plates close, fading with distance', { unit: 'mm a year' }),
    windEast: number('Its usual wind', { unit: 'm/s', stage: 'climate' }),
    windNorth: number('Its usual wind', { unit: 'm/s', stage: 'climate' }),
    downstream: number('The index of the tile that it drains to', { stage: 'rivers' }),
  }),
  temperature: number('The year’s mean', { unit: '°C', stage: 'climate' }),
  rainfall: number('Rain and snow', { unit: 'mm a year', stage: 'climate' }),
  ...alike({ stage: 'rivers' }, { water, flow: number('The water that leaves it', { unit: 'km³ a year' }) }),
  biome: text('What covers it', { wordsFrom: 'planetBiomes', stage: 'biomes' }),
  type,
  trees: word(TREES, 'What grows on it', { stage: 'types' }),
  travel: number('What a kilometre across it costs a road', { stage: 'types' }),
  resource: word(RESOURCES, 'What can be won from it', { stage: 'resources' }),
};
export type GlobeColumn = keyof typeof GLOBE_COLUMNS;

export const PLANET_TILE = defineKind(
  { type: 'tile', tier: 'tiles', stage: 'relief', meaning: 'A cell tens of kilometres wide' },
  GLOBE_COLUMNS,
);
