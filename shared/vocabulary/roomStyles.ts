import type { MaterialName } from '../scene/materials';
import type { ModelName } from '../scene/models/catalogue';
import type { PAVINGS, Purpose } from './builtWords';

/** What a surface is made of. A building or a room takes one of the colours by chance. */
export interface Finish {
  material: MaterialName;
  colors: string[];
}

/** Copies of one model in a room. */
export interface Furniture {
  model: ModelName;
  /** Against a wall, anywhere on the open floor, or as near to the middle as the ways between the doors allow. */
  at: 'wall' | 'open' | 'middle';
  /** For each 100 m² of floor. There is always at least one. */
  density: number;
  scale?: number;
}

export interface RoomStyle {
  id: string;
  label: string;
  floor: Finish;
  wall: Finish;
  ceiling: Finish;
  facade: Finish;
  roof: Finish;
  trim: Finish;
  /** The floor of a place under the sky. */
  yard: Finish;
  pavings: Record<Exclude<(typeof PAVINGS)[number], 'plain'>, Finish>;
  roofForm: 'hipped' | 'flat' | 'battlements';
  window: { widthM: number; sillM: number; topM: number; spacingM: number };
  lamp: ModelName;
  furniture: Partial<Record<Purpose, Furniture[]>>;
}

const finish = (material: MaterialName, ...colors: string[]): Finish => ({ material, colors });
const stand = (model: ModelName, at: Furniture['at'], density: number, scale?: number): Furniture => ({
  model,
  at,
  density,
  scale,
});

const FURNITURE: RoomStyle['furniture'] = {
  entrance: [stand('brazier', 'wall', 2)],
  hall: [stand('statue', 'wall', 1.5, 0.7)],
  throne: [stand('brazier', 'wall', 3)],
  barracks: [stand('crate', 'open', 3)],
  vault: [stand('chest', 'wall', 3)],
  chapel: [stand('statue', 'middle', 0)],
  store: [stand('crate', 'wall', 6)],
  yard: [stand('crate', 'open', 1.5)],
};

const STONE: RoomStyle = {
  id: 'stone',
  label: 'Stone',
  floor: finish('flagstones', '#a59c8c'),
  wall: finish('ashlar', '#c4b9a3', '#bdb4a2'),
  ceiling: finish('ashlar', '#9a917f'),
  facade: finish('ashlar', '#cfc3ab'),
  roof: finish('flagstones', '#8f8a80'),
  trim: finish('masonry', '#8d8474'),
  yard: finish('flagstones', '#b5aa94'),
  pavings: {
    border: finish('flagstones', '#7f786c'),
    carpet: finish('cloth', '#9c3434', '#35588f'),
    pavement: finish('flagstones', '#c9bda5'),
    line: finish('masonry', '#8d8474'),
  },
  roofForm: 'battlements',
  window: { widthM: 0.7, sillM: 1.5, topM: 3, spacingM: 4 },
  lamp: 'sconce',
  furniture: FURNITURE,
};

export const ROOM_STYLES: readonly RoomStyle[] = [
  STONE,
  {
    ...STONE,
    id: 'timber',
    label: 'Timber',
    floor: finish('planks', '#a87a4f'),
    wall: finish('plaster', '#f0e4c8', '#ecdcb8'),
    ceiling: finish('planks', '#8a6448'),
    facade: finish('plaster', '#f6e9cc', '#f2cf9a', '#eebfa8', '#cfdcc4'),
    roof: finish('roofTiles', '#cf6a45', '#bd563c', '#5f7d99'),
    trim: finish('planks', '#5d4230'),
    roofForm: 'hipped',
    window: { widthM: 1.1, sillM: 1.1, topM: 2.6, spacingM: 3 },
  },
  {
    ...STONE,
    id: 'modern',
    label: 'Modern',
    floor: finish('concrete', '#a9adb0'),
    wall: finish('plaster', '#dfe3e4', '#d3dde0'),
    ceiling: finish('concrete', '#e8eaea'),
    facade: finish('concrete', '#c9cccd', '#b9866f', '#d9cdb8', '#8fa3b0', '#a8aeb2'),
    roof: finish('concrete', '#74787c'),
    trim: finish('masonry', '#59626b'),
    yard: finish('asphalt', '#55585d'),
    pavings: { ...STONE.pavings, pavement: finish('concrete', '#b9b8b2'), line: finish('masonry', '#e8e4d4') },
    roofForm: 'flat',
    window: { widthM: 2, sillM: 1, topM: 3, spacingM: 3 },
  },
];

export const ROOM_STYLE_NAMES = ROOM_STYLES.map(({ id }) => id);
export const USUAL_ROOM_STYLE = STONE.id;

export const roomStyleOf = (id: string): RoomStyle => ROOM_STYLES.find((style) => style.id === id) ?? STONE;
