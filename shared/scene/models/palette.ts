import { linearOf } from '../../geometry/rgb';

export const LEAF = linearOf('#6f9c45');
export const BARK = linearOf('#7a5a41');
export const BIRCH_BARK = linearOf('#e9e4d6');
export const DRIFTWOOD = linearOf('#8d7f70');
export const TIMBER = linearOf('#6b4a32');
export const PLANK = linearOf('#b5875a');
export const THATCH = linearOf('#d6ae62');
export const ROPE = linearOf('#d8c396');

export const STONE = linearOf('#bdb4a4');
export const OLD_STONE = linearOf('#9b9a94');
export const MARBLE = linearOf('#f0e7d4');
export const PLASTER = linearOf('#f2e2c2');
export const MOSS = linearOf('#86a052');
export const TILE = linearOf('#c65f40');
export const SLATE = linearOf('#52728f');

export const IRON = linearOf('#4a4d57');
export const GOLD = linearOf('#ffc53d');
export const VERDIGRIS = linearOf('#6db5a0');

export const CANVAS = linearOf('#f3e6c8');
export const RED = linearOf('#cf4438');
export const BLUE = linearOf('#3f78b8');
export const PINK = linearOf('#f29ab8');
export const WHITE = linearOf('#ffffff');
export const SKIN = linearOf('#efbf98');

export const FLAME = linearOf('#ff7a1f');
export const GLOW = linearOf('#ffe58a');
export const MAGIC = linearOf('#7cf0ee');
export const WATER = linearOf('#3c8fa3');
export const DARKNESS = linearOf('#1b1720');
export const CRYSTAL = linearOf('#8fd8f0');
