import type { z } from 'zod';
import { tileTypeSchema, type TileType } from './tileTypeSchema';

const MILD: TileType['themes'] = ['temperate', 'alpine'];

const TYPES: z.input<typeof tileTypeSchema>[] = [
  { id: 'meadow', label: 'Meadow', themes: ['temperate', 'alpine', 'swamp', 'volcanic'] },
  { id: 'pasture', label: 'Pasture', parent: 'meadow', weight: 4 },
  { id: 'hay', label: 'Dry grass', parent: 'meadow', color: '#c9c463', themes: MILD, apart: ['marsh'] },
  {
    id: 'copse',
    label: 'Copse',
    parent: 'meadow',
    small: true,
    weight: 0.05,
    themes: MILD,
    color: '#6f9a48',
    trees: 'birch',
    foliage: '#a9c254',
  },

  { id: 'forest', label: 'Forest', weight: 0 },
  {
    id: 'pine',
    label: 'Pine wood',
    parent: 'forest',
    weight: 1.5,
    themes: MILD,
    color: '#4c7444',
    trees: 'pine',
    foliage: '#43734a',
    apart: ['autumn'],
  },
  {
    id: 'oak',
    label: 'Oak wood',
    parent: 'forest',
    weight: 3,
    themes: ['temperate'],
    trees: 'oak',
    foliage: '#74a240',
  },
  {
    id: 'autumn',
    label: 'Autumn wood',
    parent: 'forest',
    weight: 1,
    themes: ['temperate'],
    color: '#9a9440',
    trees: 'oak',
    foliage: '#dc9a38',
  },
  { id: 'fir', label: 'Fir wood', parent: 'forest', weight: 4, themes: ['alpine'], trees: 'fir', foliage: '#35644a' },
  { id: 'glade', label: 'Glade', parent: 'forest', small: true, weight: 0.1, color: '#a6c45a', trees: 'none' },

  { id: 'heath', label: 'Heath', weight: 0.8, themes: ['temperate', 'alpine', 'desert', 'volcanic'], apart: ['marsh'] },
  { id: 'moor', label: 'Moor', parent: 'heath', weight: 2 },
  { id: 'heather', label: 'Heather', parent: 'heath', themes: MILD, color: '#a070b4' },

  { id: 'marsh', label: 'Marsh', themes: ['temperate', 'swamp'], when: { attribute: 'terrain', is: 'lowland' } },

  { id: 'sand', label: 'Sand', themes: ['desert'], apart: ['marsh'] },
  {
    id: 'oasis',
    label: 'Oasis',
    parent: 'sand',
    small: true,
    weight: 0.03,
    themes: ['desert'],
    color: '#7fa84e',
    trees: 'palm',
    foliage: '#6d9c45',
  },

  { id: 'rock', label: 'Mountain', weight: 0 },
  { id: 'peak', label: 'Peak', parent: 'rock', when: { attribute: 'prominence', above: 24 }, trees: 'none' },
  { id: 'ridge', label: 'Ridge', parent: 'rock', when: { attribute: 'prominence', above: 6, below: 24 } },
  { id: 'valley', label: 'Valley', parent: 'rock', when: { attribute: 'prominence', below: 6 } },

  { id: 'water', label: 'Water', weight: 0 },
  { id: 'ocean', label: 'Ocean', parent: 'water', when: { attribute: 'water', is: 'sea' } },
  { id: 'lake', label: 'Lake', parent: 'water', when: { attribute: 'water', is: 'lake' } },

  { id: 'spruce', label: 'Spruce', parent: 'taiga', weight: 3 },
  { id: 'larch', label: 'Larch', parent: 'taiga', color: '#6f8648' },
  { id: 'erg', label: 'Sand sea', parent: 'desert', weight: 2 },
  { id: 'hamada', label: 'Stone desert', parent: 'desert', color: '#cfa678' },
  { id: 'palm-grove', label: 'Oasis', parent: 'desert', small: true, weight: 0.01, color: '#7fa84e', trees: 'palm' },
];

export const TILE_TYPES: readonly TileType[] = TYPES.map((type) => tileTypeSchema.parse(type));
