import type { GraphElement } from '../graph/elements';
import { textOf } from '../graph/read';

const NEUTRAL = '#9aa3ad';

const COLORS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ craton: '#d9a05b', continental: '#a8b868', oceanic: '#4f8fc0', mixed: '#7fae9c' },
    ...{ range: '#8a5f4d', cordillera: '#a9744f', trench: '#27467f', arc: '#c9905f', rift: '#6d9b7a' },
    ...{ suture: '#9c8a66', hotspot: '#d9694a', town: '#f0d98c' },
    ...{ convergent: '#e5484d', divergent: '#3e7bfa', transform: '#30a46c' },
    ...{ ground: '#f0d98c', corridor: '#d9b877' },
    ...{ ridge: '#9c7b68', cliff: '#c09468', river: '#62b8d9', strait: '#4a9fcf' },
    ...{ sea: '#4f8fc0', lake: '#6cb7d4', lowland: '#b5cc7e', hills: '#90b565', mesa: '#bfa070' },
    ...{ mountain: '#998f88', peak: '#d9d9de', forest: '#578c55' },
    ...{ start: '#30a46c', goal: '#f0b429', arena: '#e5484d', boss: '#c2304a', hub: '#3e7bfa', treasure: '#e08a2e' },
    ...{ task: '#8e6bd8', puzzle: '#8e6bd8', npc: '#2fa8b8', camp: '#2fa8b8', shrine: '#c96bc0', landmark: '#c96bc0' },
    ...{ challenge: '#e5484d', shortcut: '#30a46c' },
  }),
);

/** The attributes that may colour an element, the most telling first. */
const TELLING = ['crust', 'landform', 'form', 'terrain', 'role', 'kind', 'style'];

/** The sRGB colour that stands for an element on a map. */
export function colorOf(element: GraphElement): string {
  const isWood =
    textOf(element, 'biome') === 'forest' && ['hills', 'lowland'].includes(textOf(element, 'terrain') ?? '');
  const words = isWood ? ['forest'] : TELLING.map((name) => textOf(element, name) ?? '');
  return words.map((word) => COLORS.get(word)).find((color) => color) ?? NEUTRAL;
}
