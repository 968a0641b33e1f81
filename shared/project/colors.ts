import type { GraphElement } from '../graph/elements';
import { roleOrTypeOf } from '../vocabulary/commonAttributes';
import { BUBBLE, ROUTE } from '../vocabulary/flowKinds';
import { BARRIER, COVER, WILDLAND } from '../vocabulary/landKinds';
import { LANDFORM, PLANET_PLATE } from '../vocabulary/planetKinds';
import { BUBBLE_KINDS, SWATCHES, type BubbleKind, type Swatch } from '../vocabulary/words';
import type { Bubble, Item, Project } from './schema';

export const NEUTRAL = '#8b95a5';

export const BUBBLE_COLORS: Record<BubbleKind, string> = {
  ...{ place: NEUTRAL, junction: NEUTRAL, start: '#35b877', goal: '#e6ad22', arena: '#e8654f', boss: '#dc4a6c' },
  ...{ hub: '#4a97ee', task: '#7c8cf0', puzzle: '#a678e8', treasure: '#e58f35', npc: '#2fb3ad', camp: '#8fae3f' },
  ...{ shrine: '#d273cf', landmark: '#3aaed6' },
};

export const SWATCH_COLORS: Record<Swatch, string> = {
  ...{ red: '#ef6259', orange: '#e58f35', yellow: '#f0c53c', green: '#35b877', teal: '#2fb3ad' },
  ...{ blue: '#4a97ee', purple: '#a678e8', pink: '#e878b4', grey: NEUTRAL },
};

export const colorOfBubble = ({ kind, color }: Pick<Bubble, 'kind' | 'color'>): string =>
  color ? SWATCH_COLORS[color] : BUBBLE_COLORS[BUBBLE_KINDS.find((known) => known === kind) ?? 'place'];

/** A team that is named for a colour wears it. */
export const colorOfTeam = (team: string): string =>
  SWATCH_COLORS[SWATCHES.find((swatch) => swatch === team.toLowerCase()) ?? 'grey'];

const ZONE_COLORS = ['#3fb0a4', '#d99a3d', '#9483ea', '#dd7295', '#5b9be6', '#86b24a'];
const ITEM_COLORS = ['#f0bd3c', '#62c4ee', '#f08fc0', '#a5d25c', '#bba0f7', '#f59a62'];

const colorAt = (colors: string[], index: number): string => (index < 0 ? NEUTRAL : colors[index % colors.length]);

export function colorOfZone({ zones }: Pick<Project, 'zones'>, zone: string): string {
  const index = zones.findIndex(({ id }) => id === zone);
  const swatch = zones[index]?.color;
  return swatch ? SWATCH_COLORS[swatch] : colorAt(ZONE_COLORS, index);
}

/** A lock and its key share this colour. */
export const colorOfItem = ({ items }: { items: readonly Item[] }, item: string | undefined): string =>
  colorAt(
    ITEM_COLORS,
    items.findIndex(({ id }) => id === item),
  );

const COLORS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ craton: '#d9a05b', continental: '#a8b868', oceanic: '#4f8fc0', mixed: '#7fae9c' },
    ...{ range: '#d1453b', cordillera: '#f08c2e', trench: '#27308f', arc: '#f2d43d', rift: '#1fb58f' },
    ...{ oceanRidge: '#8fd0e0', suture: '#a070c8', hotspot: '#f073b8', town: '#f0d98c' },
    ...{ convergent: '#e5484d', divergent: '#3e7bfa', transform: '#30a46c' },
    ...{ ground: '#f0d98c', corridor: '#d9b877', floor: '#7c8cf0', passage: '#d9b877', building: '#cf6a45' },
    ...{ lane: '#d9b877', path: '#d9b877', lot: '#cf6a45', well: '#6cb7d4', tree: '#578c55' },
    ...{ ridge: '#a58bc4', cliff: '#e07f45', river: '#3cc6cf', strait: '#4a7de8' },
    ...{ sea: '#4f8fc0', lake: '#6cb7d4', lowland: '#b5cc7e', hills: '#90b565', mesa: '#bfa070' },
    ...{ mountain: '#998f88', peak: '#d9d9de', forest: '#578c55' },
    ...BUBBLE_COLORS,
    ...{ challenge: '#e5484d', shortcut: '#30a46c' },
  }),
);

/** The attributes that may colour an element, the most telling first. */
const TELLING = [
  PLANET_PLATE.crust,
  LANDFORM.landform,
  BARRIER.form,
  WILDLAND.terrain,
  roleOrTypeOf,
  BUBBLE.kind,
  ROUTE.style,
];

/** The sRGB colour that stands for an element on a map. */
export function colorOf(element: GraphElement): string {
  const isWood = COVER.biome(element) === 'forest' && ['hills', 'lowland'].includes(WILDLAND.terrain(element) ?? '');
  const words = isWood ? ['forest'] : TELLING.map((read) => read(element) ?? '');
  return words.map((word) => COLORS.get(word)).find((color) => color) ?? NEUTRAL;
}
