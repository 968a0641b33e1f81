import type { VoxelPalette } from './palette';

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

export const mineralsOf = (strata: readonly string[], palette: VoxelPalette): Minerals => ({
  soils: ['#7d5a3c', '#6b4a33'].map((hex) => palette.exact('soil', hex)),
  strata: strata.map((hex) => palette.exact('rock', hex)),
  bedrock: ['#3b3946', '#2f2d3a'].map((hex) => palette.exact('bedrock', hex)),
  ores: ['#35323a', '#b8552f', '#3fae94', '#f5c542'].map((hex) => palette.exact('ore', hex)),
  crystals: ['#6fe3ff', '#c58cff'].map((hex) => palette.exact('ore', hex, true)),
  lavas: ['#ff9d1f', '#f4640f', '#d93a0b'].map((hex) => palette.exact('lava', hex, true)),
  waters: WATERS.map((hex) => palette.exact('water', hex)),
  foam: palette.exact('water', '#d9f5ee'),
  seabed: palette.exact('soil', '#c9bd94'),
});
