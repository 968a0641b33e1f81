import { expect, test } from 'vitest';
import { readingsOf } from '../../renderer/panels/inspector/derived/tileReadings';

test('a tile’s story has words and units, and none of the generator’s working', () => {
  const values = {
    biome: 'taiga',
    water: 'none',
    elevation: 1234.56,
    rainfall: 480.2,
    windEast: 3,
    windNorth: 4,
    downstream: 77,
  };
  expect(readingsOf(Object.entries(values))).toEqual([
    'biome: taiga',
    'height 1,235 m',
    '480 mm of rain a year',
    'wind 5 m/s from SW',
  ]);
});
