import type { RESOURCES, TREES } from '../../../../shared/vocabulary';

/** Filled SVG paths, from back to front. */
export type Sprite = readonly (readonly [fill: string, path: string])[];

export const SPRITE_SIZE = 32;

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const discs = (radius: number, ...centres: [number, number][]): string =>
  centres.map(([x, y]) => disc(x, y, radius)).join('');

/** Trees are grey, and take their biome's colour. Their trunks are dark enough to pass for brown. */
const TRUNK = '#573124';
// prettier-ignore
export const TREE_SPRITES: Record<Exclude<(typeof TREES)[number], 'none'>, Sprite> = {
  broadleaf: [
    [TRUNK, 'M14.4 20h3.2v11h-3.2z'],
    ['#3c3c40', discs(7.2, [10, 18], [22, 18], [16, 11])],
    ['#787878', discs(5.8, [10, 17], [20.5, 16.5], [15.6, 10.6])],
    ['#b4a890', discs(3.2, [8.6, 15.4], [14, 8.8])],
  ],
  conifer: [
    [TRUNK, 'M14.6 24h2.8v7h-2.8z'],
    ['#3c3c44', 'M16 1l6.5 11h-2.5l5 8h-3l5 7.5h-22l5-7.5h-3l5-8h-2.5z'],
    ['#a09c90', 'M16 3v23h-9l5-7.2h-3l5-8h-2.5z'],
  ],
  palm: [
    [TRUNK, 'M15 12h2.4q-1 9 1.6 19h-3.4q-2-10-.6-19z'],
    ['#404040', 'M16 14Q6 11 3 22Q0 8 12 9Q9 5 4 6Q12-1 16 7Q20-1 28 6Q23 5 20 9Q32 8 29 22Q26 11 16 14Q23 15 23 24Q20 18 16 16Q12 18 9 24Q9 15 16 14z'],
    ['#b8b098', 'M16 12Q7 9 3.5 17Q4 8 14 10Q11 4 7 4.5Q13 2 16 9Q19 2 25 4.5Q21 4 18 10Q27 8 28.5 16Q25 9 16 12z'],
  ],
};

const badge = (rim: string, ground: string, ...picture: Sprite): Sprite => [
  ['#11161d', disc(16, 16, 15.5)],
  [rim, disc(16, 16, 14.4)],
  [ground, disc(16, 16, 12.8)],
  ...picture,
];

// prettier-ignore
export const RESOURCE_SPRITES: Record<Exclude<(typeof RESOURCES)[number], 'none'>, Sprite> = {
  wood: badge('#62c46a', '#1f5a2c',
    ['#a5652e', discs(5, [11, 20], [21, 20], [16, 11.4])],
    ['#f3d3a0', discs(3.5, [11, 20], [21, 20], [16, 11.4])],
    ['#a5652e', discs(1.2, [11, 20], [21, 20], [16, 11.4])],
  ),
  stone: badge('#d5dae0', '#4a525c', ['#e6e9ed', 'M6.5 17h9v6.5h-9zM16.8 17h9v6.5h-9zM11.5 9.2h9v6.5h-9z']),
  ore: badge('#ff7a6e', '#a82a2c',
    ['#f3d3a0', 'M7.5 22.5l12-12 2.2 2.2-12 12z'],
    ['#ffffff', 'M9.5 7Q17.5 5 22.5 9.7Q27 14.5 25 22.5Q23 16 19.5 12.6Q16 9 9.5 7z'],
  ),
  gold: badge('#ffd43b', '#5e4408',
    ['#ffd43b', 'M5.5 22.5l2-6h6l2 6zM16.5 22.5l2-6h6l2 6zM11 15.3l2-6h6l2 6z'],
    ['#fff6c8', 'M7.5 16.5h6l.6 1.8h-7.2zM18.5 16.5h6l.6 1.8h-7.2zM13 9.3h6l.6 1.8h-7.2z'],
  ),
  coal: badge('#6c7480', '#b4bac4',
    ['#111317', 'M6 20l3-7 4-1 2-4 6 1 2 5 3 4-2 5.5h-15z'],
    ['#5a626e', 'M15.5 9.3l4.5.7-3 4zM9.8 14l3.4-.8-3.4 5z'],
  ),
  salt: badge('#f7a8d8', '#a8447f',
    ['#ffffff', 'M16 6.5l8 4.5-8 4.5-8-4.5z'],
    ['#f5dcec', 'M8 12l7.5 4.3v9.2l-7.5-4.3z'],
    ['#e3b0d0', 'M24 12l-7.5 4.3v9.2l7.5-4.3z'],
  ),
  grain: badge('#f5a54a', '#9a4f0c',
    ['#ffeeb0', `M15.3 12h1.4v15h-1.4zM16 4.5q3.6 4 0 8q-3.6-4 0-8z${[14.5, 19, 23.5].map((y) => `M16 ${y}q-6 0-6.5-5q6 0 6.5 5q6 0 6.5-5q-6 0-6.5 5z`).join('')}`],
  ),
  fish: badge('#5fdcf2', '#12618c',
    ['#e6fbff', 'M5.5 16Q13 6.5 21.5 14.5L26 10.5V21.5L21.5 17.5Q13 25.5 5.5 16z'],
    ['#12618c', disc(10.5, 15, 1.2)],
  ),
};
