export const TREES = ['none', 'broadleaf', 'conifer', 'palm'] as const;
export const RESOURCES = ['none', 'wood', 'stone', 'ore', 'gold', 'coal', 'salt', 'grain', 'fish'] as const;

export interface BiomeRow {
  name: string;
  color: string;
  /** The row fits land that is within all the limits that it has. */
  belowC?: number;
  belowMm?: number;
  aboveM?: number;
  trees: (typeof TREES)[number];
  /** What a kilometre costs, against 1 on the easiest ground. */
  travel: number;
}

/** The first row that fits a tile is its biome, and the last takes whatever is left. */
export const BIOME_TABLE: BiomeRow[] = [
  { name: 'ice', color: '#f1f5f8', belowC: -13, trees: 'none', travel: 6 },
  { name: 'glacier', color: '#e4eef6', belowC: -7, aboveM: 2600, trees: 'none', travel: 7 },
  { name: 'alpine', color: '#8d8478', belowC: 7, aboveM: 2300, trees: 'none', travel: 4 },
  { name: 'tundra', color: '#9a9c7c', belowC: -4, trees: 'none', travel: 2 },
  { name: 'cold desert', color: '#bdb08c', belowC: 13, belowMm: 230, trees: 'none', travel: 2 },
  { name: 'taiga', color: '#41694a', belowC: 4, trees: 'conifer', travel: 2.2 },
  { name: 'desert', color: '#e3c78e', belowMm: 270, trees: 'none', travel: 2.5 },
  { name: 'steppe', color: '#a9ad68', belowC: 17, belowMm: 560, trees: 'none', travel: 1 },
  { name: 'scrub', color: '#bdb26e', belowMm: 520, trees: 'none', travel: 1.3 },
  { name: 'forest', color: '#5b8c47', belowC: 18, belowMm: 1250, trees: 'broadleaf', travel: 1.6 },
  { name: 'cloud forest', color: '#3c7a52', belowC: 18, trees: 'conifer', travel: 2.4 },
  { name: 'savanna', color: '#9fab55', belowMm: 950, trees: 'none', travel: 1.1 },
  { name: 'monsoon forest', color: '#5f9440', belowMm: 1500, trees: 'broadleaf', travel: 1.8 },
  { name: 'rainforest', color: '#2f7439', trees: 'palm', travel: 3 },
];

/** Water takes one of these, whatever the table says. */
export const WATER_BIOMES: BiomeRow[] = [
  { name: 'sea', color: '#1d4f86', trees: 'none', travel: 1 },
  { name: 'lake', color: '#3f8fbf', trees: 'none', travel: 1 },
  { name: 'pack ice', color: '#dbe8f0', trees: 'none', travel: 8 },
];

/** The `biome` column indexes these. */
export const biomeRowsOf = (table: readonly BiomeRow[]): BiomeRow[] => [...WATER_BIOMES, ...table];
