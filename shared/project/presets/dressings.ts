import { z } from 'zod';
import { measure, MODEL, openObject } from '../records/fields';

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
    .enum(['back', 'ring', 'loose', 'rows', 'exits', 'astride'])
    .default('back')
    .describe(
      'As far from the ways in as can be, evenly spaced, anywhere, in rows along the road, beside each way out, or on both sides of each',
    ),
  count: measure(1, 40, 'In all, or at each exit. Those that find no room are left out').int().default(1),
  out: measure(0, 1, 'From the centre, as a share of the distance to the ground’s edge').default(0.6),
  grows: z
    .boolean()
    .default(false)
    .describe('Its count, or the scale of one alone, is for a radius of 20 m, and follows the ground’s'),
});

export type Furnishing = z.infer<typeof furnishingSchema>;

export const dressingSchema = openObject({
  furnishings: z.array(furnishingSchema).max(24).describe('Earlier ones have first choice of the room'),
  worn: measure(0, 1, 'The trodden middle, as a share of the radius'),
  hasMound: z.boolean().meta({ title: 'Mound', description: 'The ground has a raised spot' }),
});

export type Dressing = z.infer<typeof dressingSchema>;
