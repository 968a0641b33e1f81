import { z } from 'zod';
import { openObject } from '../openObject';
import { measure, MODEL } from './fields';
import { definePresets } from './presets';

/** A model as it stands on a ground. */
export const standingFields = {
  model: MODEL,
  scale: measure(0.2, 4, 'Against the size that it was modelled at').default(1),
  footM: measure(
    0.2,
    12,
    'The radius that it needs clear, before it is scaled. Without one, that of its model',
    'm',
    'Room',
  ).optional(),
  isBuilding: z
    .boolean()
    .default(false)
    .meta({ title: 'Building', description: 'It keeps more room, and a painted wall ends at it' }),
};

const furnishingSchema = openObject({
  ...standingFields,
  layout: z
    .enum(['back', 'ring', 'loose', 'exits'])
    .default('back')
    .describe('As far from the ways in as can be, evenly spaced, anywhere, or beside each way out'),
  count: measure(1, 40, 'In all, or at each exit. Those that find no room are left out').int().default(1),
  out: measure(0, 1, 'From the centre, as a share of the distance to the ground’s edge').default(0.6),
});

export type Furnishing = z.infer<typeof furnishingSchema>;

const dressingSchema = openObject({
  furnishings: z.array(furnishingSchema).max(24).describe('Earlier ones have first choice of the room'),
});

export type Dressing = z.infer<typeof dressingSchema>;

/** What stands on a ground. */
export const DRESSINGS = definePresets({ noun: 'dressing', attribute: 'dressing', schema: dressingSchema }, [
  { id: 'bare', furnishings: [] },
  {
    id: 'landing',
    furnishings: [
      { model: 'tent', out: 0.5, footM: 2.6 },
      { model: 'lantern', out: 0.6, footM: 0.5, layout: 'exits' },
      { model: 'crate', count: 3, out: 0.5, footM: 0.9 },
    ],
  },
  {
    id: 'temple',
    furnishings: [
      { model: 'temple', out: 0.48, footM: 5.4, isBuilding: true, scale: 1.15 },
      { model: 'statue', count: 2, out: 0.55, footM: 1.3 },
      { model: 'brazier', out: 0.45, footM: 0.8, layout: 'exits' },
      { model: 'pillar', count: 6, out: 0.78, footM: 0.9, layout: 'ring' },
    ],
  },
  {
    id: 'arena',
    furnishings: [
      { model: 'wall', count: 7, out: 0.46, footM: 2.2, layout: 'ring', isBuilding: true, scale: 1.15 },
      { model: 'pillar', count: 18, out: 0.8, footM: 0.9, layout: 'ring', scale: 1.35 },
      { model: 'brazier', count: 4, out: 0.66, footM: 0.8, layout: 'ring' },
      { model: 'banner', out: 0.8, footM: 0.5, layout: 'exits' },
    ],
  },
  {
    id: 'lair',
    furnishings: [
      { model: 'statue', out: 0.72, footM: 1.3, scale: 2 },
      { model: 'wall', count: 4, out: 0.45, footM: 2.2, layout: 'ring', isBuilding: true },
      { model: 'crag', count: 11, out: 0.78, footM: 1.3, layout: 'ring', scale: 1.15 },
      { model: 'brazier', count: 5, out: 0.62, footM: 0.8, layout: 'ring' },
    ],
  },
  {
    id: 'crossroads',
    furnishings: [
      { model: 'signpost', out: 0.4, footM: 0.6, layout: 'exits', scale: 1.25 },
      { model: 'well', out: 0.25, footM: 1.5 },
      { model: 'hut', count: 5, out: 0.66, footM: 3.2, layout: 'ring', isBuilding: true },
      { model: 'lantern', out: 0.8, footM: 0.5, layout: 'exits' },
    ],
  },
  {
    id: 'cache',
    furnishings: [
      { model: 'chest', out: 0.62, footM: 0.9, scale: 1.3 },
      { model: 'crystal', count: 3, out: 0.8, footM: 1 },
      { model: 'boulder', count: 3, out: 0.7, footM: 1.3, layout: 'loose' },
    ],
  },
  {
    id: 'homestead',
    furnishings: [
      { model: 'hut', out: 0.55, footM: 3.2, isBuilding: true },
      { model: 'figure', out: 0.25, footM: 0.5 },
      { model: 'lantern', out: 0.4, footM: 0.5, layout: 'loose' },
      { model: 'crate', count: 2, out: 0.6, footM: 0.9 },
    ],
  },
  {
    id: 'camp',
    furnishings: [
      { model: 'campfire', out: 0.25, footM: 1.1 },
      { model: 'tent', count: 4, out: 0.58, footM: 2.4, layout: 'ring' },
      { model: 'crate', count: 3, out: 0.6, footM: 0.9, layout: 'loose' },
    ],
  },
  {
    id: 'shrine',
    furnishings: [
      { model: 'shrine', out: 0.42, footM: 3.4, isBuilding: true },
      { model: 'standingStone', count: 8, out: 0.74, footM: 1, layout: 'ring' },
    ],
  },
  {
    id: 'tower',
    furnishings: [
      { model: 'tower', out: 0.45, footM: 3.8, isBuilding: true },
      { model: 'banner', count: 2, out: 0.55, footM: 0.5, layout: 'loose' },
    ],
  },
  {
    id: 'ruin',
    furnishings: [
      { model: 'pillar', count: 10, out: 0.45, footM: 0.9, layout: 'ring', scale: 1.2 },
      { model: 'statue', out: 0.7, footM: 1.3 },
      { model: 'wall', count: 3, out: 0.72, footM: 2.2, layout: 'loose', isBuilding: true },
    ],
  },
  {
    id: 'outpost',
    furnishings: [
      { model: 'banner', out: 0.35, footM: 0.5 },
      { model: 'crate', count: 4, out: 0.55, footM: 0.9 },
      { model: 'boulder', count: 2, out: 0.5, footM: 1.3, layout: 'loose', isBuilding: true },
    ],
  },
  { id: 'lamps', furnishings: [{ model: 'lantern', out: 0.14, footM: 0.5, layout: 'exits' }] },
  { id: 'fork', furnishings: [{ model: 'signpost', out: 0.7, footM: 0.4 }] },
]);
