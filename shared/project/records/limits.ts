import { FLOW_RANGES } from '../../vocabulary/flowKinds';

export const LIMITS = {
  ...FLOW_RANGES,
  bubbles: 2000,
  routes: 6000,
  coordinateM: 20_000,
  referenceWidthM: { least: 1, most: 40_000 },
  seed: 0xffff_ffff,
  tiles: { least: 1000, most: 1_000_000 },
  profileKm: { least: -3000, most: 3000 },
  profileM: { least: -11_000, most: 11_000 },
  biomes: 64,
  placeholderDepth: 4,
  levels: 200,
  reliefPercent: { least: 0, most: 200 },
  gridSide: 1024,
} as const;
