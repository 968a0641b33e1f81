import { z } from 'zod';
import { openObject } from './fields';

const metres = (least: number, most: number, usual: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(least).max(most).default(usual);

/** The measures of the game's architecture, which rooms, caves and streets follow. */
export const metricsSchema = openObject({
  gridM: metres(0.5, 8, 1),
  doorWidthM: metres(1.4, 5, 1.5),
  doorHeightM: metres(2.1, 6, 2.5),
  corridorM: metres(2, 12, 3),
  storeyM: metres(3, 12, 4),
  riseM: metres(0.1, 0.24, 0.18),
  runM: metres(0.26, 1, 0.28),
});

export type Metrics = z.infer<typeof metricsSchema>;
