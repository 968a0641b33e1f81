import { z } from 'zod';
import { measure, openObject } from '../records/fields';
import { definePresets } from './presets';

const reach = openObject({
  toward: measure(1, 1.6, 'Its radius that way, against a round ground’s'),
  elsewhere: measure(0.7, 1, 'Its radius any other way, against a round ground’s'),
});

const groundShapeSchema = openObject({
  lobes: z
    .array(measure(0, 0.25, 'A share of its radius'))
    .max(5)
    .describe('How strongly it has two lobes, three, and so on'),
  isSmallest: z.boolean().meta({ title: 'Smallest', description: 'It is as small as can be, whatever its radius' }),
  hasBackdrop: z.boolean().meta({ title: 'Backdrop', description: 'High rock stands behind its deepest part' }),
  exits: reach.describe('How it reaches toward each way out'),
  back: reach.describe('How it reaches away from all of them'),
});

export type GroundShape = z.infer<typeof groundShapeSchema>;

const EVEN = { toward: 1, elsewhere: 1 };

/** The outline that a ground has where nothing is in its way. */
export const GROUND_SHAPES = definePresets({ noun: 'ground shape', attribute: 'shape', schema: groundShapeSchema }, [
  { id: 'lobed', lobes: [0.2, 0.15, 0.08, 0.06], isSmallest: false, hasBackdrop: false, exits: EVEN, back: EVEN },
  { id: 'bowl', lobes: [0.1, 0.05, 0.03] },
  { id: 'star', lobes: [0.08, 0.06, 0.05], exits: { toward: 1.3, elsewhere: 0.85 } },
  { id: 'nook', lobes: [0.06, 0.08, 0.06], back: { toward: 1.6, elsewhere: 0.75 }, hasBackdrop: true },
  { id: 'fork', isSmallest: true },
]);
