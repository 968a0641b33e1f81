import { z } from 'zod';
import { SURFACES } from '../../rewrite/scope';
import { openObject } from './fields';

export const BRUSHES = ['paint', 'raise', 'lower', 'smooth', 'reroll', 'pin', 'weed', 'erase', 'wall', 'path'] as const;
export type Brush = (typeof BRUSHES)[number];

export const STROKE_LIMITS = { strokes: 5000, points: 2000, radius: { least: 0.1, most: 200 } } as const;

/** How many metres of each a level can have built. The rest is left out, with a warning. */
export const MOST_BUILT_M = { wall: 8000, path: 20_000 } as const;

export const POOL_DEPTH_M = { least: 0.2, most: 10, usual: 2.6 } as const;

const coordinate = z.number().min(-20_000).max(20_000);

/**
 * One drag of a brush. Later strokes lie over earlier ones. On a flat level its points and radius are metres on the
 * map; on a planet they are degrees: of longitude and latitude, and of arc.
 */
export const strokeSchema = openObject({
  id: z.string().min(1),
  brush: z.enum(BRUSHES),
  surface: z.enum(SURFACES).default('flat'),
  /** The tile type that `paint` lays. */
  type: z.string().min(1).optional(),
  /** What `reroll` and `pin` key chance by. */
  seed: z.int().min(0).max(0xffff_ffff).optional(),
  /** Metres that `raise` and `lower` move the land by, at the middle of the stroke. */
  height: z.number().min(0).max(10_000).optional(),
  /** Metres, of painted water on a flat level. */
  depth: z.number().min(POOL_DEPTH_M.least).max(POOL_DEPTH_M.most).optional(),
  radius: z.number().min(STROKE_LIMITS.radius.least).max(STROKE_LIMITS.radius.most),
  points: z
    .array(z.tuple([coordinate, coordinate]))
    .min(1)
    .max(STROKE_LIMITS.points),
});

export type Stroke = z.infer<typeof strokeSchema>;
