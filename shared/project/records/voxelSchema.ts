import { z } from 'zod';
import { openObject } from './fields';

/** The sizes that the editor offers. A file may have any between the first and the last. */
export const VOXEL_SIZES_M = [0.5, 0.75, 1, 1.5, 2, 3, 4] as const;
export const USUAL_VOXEL_M = 1;
/** A voxel takes a byte, and the view holds them in one texture. */
export const VOXEL_LIMITS = { count: 64_000_000, side: 2048 };

export const voxelsSchema = openObject({
  sizeM: z
    .number()
    .min(Math.min(...VOXEL_SIZES_M))
    .max(Math.max(...VOXEL_SIZES_M))
    .default(USUAL_VOXEL_M),
});
