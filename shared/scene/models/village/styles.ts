import { linearOf } from '../../../geometry/rgb';
import type { Vec3 } from '../../../geometry/vec3';

const colors = (...hexes: string[]): Vec3[] => hexes.map(linearOf);

/** What a rule may set a house's `walls` and `roof` to, with the colours that each comes in. */
export const WALLS = {
  timber: colors('#f6e9cc', '#f3dfb4', '#f8f1e0'),
  plaster: colors('#f2cf9a', '#eebfa8', '#f7ecd6', '#cfdcc4'),
  stone: colors('#e3d2b0', '#d6c8ae'),
  planks: colors('#a87a4f', '#94694a', '#b58c5e'),
  adobe: colors('#f0d3a4', '#e6b98a', '#f7e8cc'),
};
export const ROOFS = {
  tile: colors('#cf6a45', '#bd563c', '#d9824f'),
  thatch: colors('#d9b364', '#c9a258'),
  slate: colors('#5f7d99', '#63748a'),
  shingle: colors('#8a6448', '#76604e'),
  flat: colors('#d8b586'),
};
export const WALL_NAMES = Object.keys(WALLS) as (keyof typeof WALLS)[];
export const ROOF_NAMES = Object.keys(ROOFS) as (keyof typeof ROOFS)[];
export const CROPS = ['wheat', 'cabbage', 'pumpkin', 'lavender'] as const;

/** Of doors, shutters and cloaks. */
export const PAINTS = colors('#3f78b8', '#4f8f6a', '#b8453a', '#3d8f98', '#c98f35');
export const SOIL = colors('#7a583a', '#9c7750');

/** What a land's walls, towers and bridges are made of. */
export interface Masonry {
  stone: Vec3;
  /** Without one, a tower has battlements. */
  roof?: Vec3;
}
