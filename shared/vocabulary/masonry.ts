import { linearOf } from '../scene/models/palette';
import { ROOFS, type Masonry } from '../scene/models/village/styles';
import type { Theme } from './words';

export const MASONRY: Record<Theme, Masonry> = {
  temperate: { stone: linearOf('#cfc3ab'), roof: ROOFS.tile[0] },
  desert: { stone: linearOf('#e6bf8e') },
  alpine: { stone: linearOf('#b4b6b8'), roof: ROOFS.slate[0] },
  swamp: { stone: linearOf('#9fa48e'), roof: ROOFS.shingle[1] },
  volcanic: { stone: linearOf('#7d7577'), roof: ROOFS.tile[1] },
};
