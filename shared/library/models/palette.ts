import type { Vector } from './vector';

/** A cubic that follows the sRGB curve to within a byte, since the engine has no `pow`. */
const linearOf = (srgb: number): number => Math.min(1, srgb * (srgb * (srgb * 0.3053 + 0.6822) + 0.0125));

const color = (hex: number): Vector => [
  linearOf((hex >> 16) / 255),
  linearOf(((hex >> 8) & 255) / 255),
  linearOf((hex & 255) / 255),
];

export const BARK = color(0x7a5a41);
export const BIRCH_BARK = color(0xe9e4d6);
export const DRIFTWOOD = color(0x8d7f70);
export const TIMBER = color(0x6b4a32);
export const PLANK = color(0xb5875a);
export const THATCH = color(0xd6ae62);
export const ROPE = color(0xd8c396);

export const STONE = color(0xbdb4a4);
export const OLD_STONE = color(0x9b9a94);
export const MARBLE = color(0xf0e7d4);
export const PLASTER = color(0xf2e2c2);
export const MOSS = color(0x86a052);
export const TILE = color(0xc65f40);
export const SLATE = color(0x52728f);

export const IRON = color(0x4a4d57);
export const GOLD = color(0xffc53d);
export const VERDIGRIS = color(0x6db5a0);

export const CANVAS = color(0xf3e6c8);
export const RED = color(0xcf4438);
export const BLUE = color(0x3f78b8);
export const PINK = color(0xf29ab8);
export const WHITE = color(0xffffff);
export const SKIN = color(0xefbf98);

export const FLAME = color(0xff7a1f);
export const GLOW = color(0xffe58a);
export const MAGIC = color(0x7cf0ee);
export const WATER = color(0x3c8fa3);
export const DARKNESS = color(0x1b1720);
