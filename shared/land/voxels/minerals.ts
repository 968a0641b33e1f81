import type { Theme } from '../../vocabulary/words';
import type { Palette } from './palette';

const WARM_STRATA = ['#b9a88c', '#a08f7a', '#c8a577', '#8b8380', '#b07f5e', '#74737c'];

/** Beds of rock, as they follow each other downward. */
const STRATA: Record<Theme, readonly string[]> = {
  temperate: WARM_STRATA,
  desert: ['#dba070', '#c5835a', '#e6c08c', '#b06848', '#d3925f', '#96584a'],
  alpine: ['#b3b6ba', '#949aa3', '#c4c0b4', '#7c8592', '#a39d98', '#69707f'],
  swamp: ['#99977c', '#7d8069', '#a8996f', '#6b7168', '#8c7458', '#5c6463'],
  volcanic: ['#6f6268', '#554c57', '#85655c', '#48434f', '#7d4c42', '#3f3b47'],
};

/** From the shallows to the deep. */
const WATERS = [
  '#74d6cc',
  '#5ccac8',
  '#4cc0c4',
  '#3aadc0',
  '#2f9bba',
  '#288bb2',
  '#237ca8',
  '#1f6e9d',
  '#1c6091',
  '#1a5383',
];

/** The swatches of all that lies under the turf. */
export interface Minerals {
  soils: number[];
  strata: number[];
  bedrock: number[];
  /** From the shallowest to the deepest. */
  ores: number[];
  crystals: number[];
  lavas: number[];
  waters: number[];
  foam: number;
  seabed: number;
}

export const mineralsOf = (theme: Theme, palette: Palette): Minerals => ({
  soils: ['#7d5a3c', '#6b4a33'].map((hex) => palette.exact('soil', hex)),
  strata: STRATA[theme].map((hex) => palette.exact('rock', hex)),
  bedrock: ['#3b3946', '#2f2d3a'].map((hex) => palette.exact('bedrock', hex)),
  ores: ['#35323a', '#b8552f', '#3fae94', '#f5c542'].map((hex) => palette.exact('ore', hex)),
  crystals: ['#6fe3ff', '#c58cff'].map((hex) => palette.exact('ore', hex, true)),
  lavas: ['#ff9d1f', '#f4640f', '#d93a0b'].map((hex) => palette.exact('lava', hex, true)),
  waters: WATERS.map((hex) => palette.exact('water', hex)),
  foam: palette.exact('water', '#d9f5ee'),
  seabed: palette.exact('soil', '#c9bd94'),
});
