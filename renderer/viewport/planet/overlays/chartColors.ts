import { BIOME_TABLE, type BiomeRow } from '../../../../shared/vocabulary';

/** Nature's colours are mostly greens and tans. On a chart, cold is purple, mild is green, and hot is yellow or red. */
const CHART_COLORS: Record<string, string> = {
  glacier: '#9fe3f0',
  alpine: '#6f6a72',
  tundra: '#bfa9cf',
  'cold desert': '#c9c3b4',
  taiga: '#5d4f9e',
  desert: '#f6dd94',
  steppe: '#d3dc6a',
  scrub: '#c9653f',
  forest: '#58b04c',
  'cloud forest': '#2fb5a8',
  savanna: '#eaa53a',
  'monsoon forest': '#7a8420',
  rainforest: '#0d5a36',
};

const CHART_COLOR_BY_OWN = new Map(BIOME_TABLE.map(({ name, color }) => [color, CHART_COLORS[name] ?? color]));

/** A colour that the designer chose is kept. */
export const chartColorOf = ({ color }: BiomeRow): string => CHART_COLOR_BY_OWN.get(color) ?? color;
