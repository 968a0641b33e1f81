import { z } from 'zod';
import { FILLINGS, FINISHES } from '../../scene/meshes/materials';
import { PAVINGS } from '../../vocabulary/builtWords';
import { COLOR, colors, eachOf, measure, MODEL, openObject } from '../records/fields';
import { CASTLE_FURNITURE, CITY_FURNITURE, furnitureFields, SKYSCRAPER_FURNITURE } from './furniture';
import { definePresets } from './presets';

const finishSchema = openObject({
  material: z.enum([...FINISHES, 'masonry']),
  colors: colors(1, 8).describe('A building or a room takes one by chance'),
});

/** What a surface is made of. */
export type Finish = z.infer<typeof finishSchema>;

const [, ...LAID] = PAVINGS;

const roomStyleSchema = openObject({
  ...eachOf(['floor', 'wall', 'ceiling', 'facade', 'roof', 'trim'], finishSchema),
  yard: finishSchema.describe('The floor of a place under the sky'),
  pavings: openObject(eachOf(LAID, finishSchema)).describe('What rules lay on a floor'),
  roofForm: z.enum(['hipped', 'flat', 'battlements']),
  window: openObject({
    widthM: measure(0.3, 4, 'Of each', 'm', 'Width'),
    sillM: measure(0.3, 2.5, 'Over the floor', 'm', 'Sill'),
    topM: measure(1.5, 6, 'Over the floor', 'm', 'Top'),
    spacingM: measure(2, 12, 'From one to the next. Posts and beams stand between them', 'm', 'Spacing'),
    colors: colors(1, 8).describe('Of its glass, from outside. Each takes one by chance'),
  }),
  parapet: openObject({
    sillM: measure(0.1, 4, 'The height of its plain wall. It is seen through from there up', 'm', 'Sill'),
    filling: z.enum(FILLINGS),
    color: COLOR.describe('Of its filling'),
    railColor: COLOR.describe('Of the rail along its top'),
    postM: measure(0, 2, 'The width of its posts, or of its merlons', 'm', 'Posts'),
    postFinish: z.enum(['facade', 'trim']).describe('What its posts are made of'),
    spacingM: measure(1, 12, 'From one post to the next', 'm', 'Spacing'),
    crestM: measure(0, 0.6, 'How far its posts stand over its rail', 'm', 'Crest'),
  }).describe('Around a roof, and along a bridge'),
  skirtingM: measure(0, 1.4, 'The height of the band at the foot of a wall', 'm', 'Skirting'),
  postM: measure(0, 0.8, 'The width of pilasters and ceiling beams. At 0 there are none', 'm', 'Posts'),
  isFramed: z.boolean().meta({ title: 'Half-timbered', description: 'Posts and braces show on the facade' }),
  lamp: MODEL,
  furniture: furnitureFields,
});

export type RoomStyle = z.output<typeof roomStyleSchema>;

const finish = (material: Finish['material'], ...colors: string[]): Finish => ({ material, colors });

/** What rooms and streets are built of, and furnished with. */
export const ROOM_STYLES = definePresets({ noun: 'room style', attribute: 'style', schema: roomStyleSchema }, [
  {
    id: 'stone',
    floor: finish('flagstones', '#a59c8c', '#9d988c', '#aa9d86'),
    wall: finish('ashlar', '#c4b9a3', '#bdb4a2'),
    ceiling: finish('ashlar', '#9a917f'),
    facade: finish('ashlar', '#cfc3ab'),
    roof: finish('flagstones', '#8f8a80'),
    trim: finish('masonry', '#9b917e'),
    yard: finish('flagstones', '#b5aa94'),
    pavings: {
      border: finish('flagstones', '#7f786c'),
      carpet: finish('cloth', '#9c3434', '#823549'),
      pavement: finish('flagstones', '#c9bda5'),
      pool: finish('glass', '#3c8fa3'),
    },
    roofForm: 'battlements',
    window: { widthM: 0.7, sillM: 1.5, topM: 3, spacingM: 4, colors: ['#46607a', '#46607a', '#46607a', '#8fa9bd'] },
    parapet: {
      sillM: 0.55,
      filling: 'bars',
      color: '#3c3f47',
      railColor: '#565a63',
      postM: 0.7,
      postFinish: 'facade',
      spacingM: 3,
      crestM: 0.35,
    },
    skirtingM: 0.3,
    postM: 0.55,
    isFramed: false,
    lamp: 'sconce',
    furniture: CASTLE_FURNITURE,
  },
  {
    id: 'timber',
    floor: finish('planks', '#a87a4f', '#b5875a'),
    wall: finish('plaster', '#f0e4c8', '#ecdcb8', '#dfe4cf'),
    ceiling: finish('planks', '#9a7454'),
    facade: finish('plaster', '#f6e9cc', '#f2cf9a', '#eebfa8', '#cfdcc4'),
    roof: finish('roofTiles', '#cf6a45', '#bd563c', '#5f7d99'),
    trim: finish('planks', '#6b4a32'),
    roofForm: 'hipped',
    window: { widthM: 1.1, sillM: 1.1, topM: 2.6, spacingM: 3 },
    parapet: {
      sillM: 0.3,
      filling: 'balusters',
      color: '#8a6343',
      railColor: '#6b4a32',
      postM: 0.2,
      postFinish: 'trim',
      crestM: 0.1,
    },
    skirtingM: 0.85,
    postM: 0.26,
    isFramed: true,
    lamp: 'wallLantern',
  },
  {
    id: 'modern',
    floor: finish('concrete', '#a9adb0', '#9fa8ad'),
    wall: finish('plaster', '#dfe3e4', '#d3dde0', '#e6e0d2'),
    ceiling: finish('concrete', '#e8eaea'),
    facade: finish('concrete', '#c9cccd', '#b9866f', '#d9cdb8', '#8fa3b0', '#a8aeb2', '#c9a98a'),
    roof: finish('concrete', '#74787c', '#868683', '#6a7178'),
    trim: finish('masonry', '#66707a'),
    yard: finish('asphalt', '#55585d'),
    pavings: {
      border: finish('concrete', '#7d858b'),
      carpet: finish('cloth', '#4d6f80', '#6b7280'),
      pavement: finish('concrete', '#b9b8b2'),
    },
    roofForm: 'flat',
    window: { widthM: 2, sillM: 1, topM: 3, spacingM: 3 },
    parapet: {
      sillM: 0.2,
      filling: 'clearGlass',
      color: '#a9d3e0',
      railColor: '#8d99a4',
      postM: 0.06,
      postFinish: 'trim',
      crestM: 0,
    },
    skirtingM: 0.12,
    postM: 0,
    lamp: 'stripLight',
    furniture: CITY_FURNITURE,
  },
  {
    id: 'skyscraper',
    base: 'modern',
    floor: finish('floorTiles', '#dcd8cf'),
    facade: finish('glass', '#1f6f9e'),
    trim: finish('masonry', '#d5dbe0'),
    yard: finish('concrete', '#8b9094'),
    pavings: { border: finish('floorTiles', '#4a525b') },
    window: { widthM: 1.7, sillM: 0.3, topM: 3.3, spacingM: 2, colors: ['#2c86b8', '#2c86b8', '#3a97c6', '#62b4d8'] },
    furniture: SKYSCRAPER_FURNITURE,
  },
]);
