import { z } from 'zod';

/** Fields that this version does not know are kept, so that they survive a save, but are left out of the type. */
export const openObject = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> =>
  z.looseObject(shape) as z.ZodObject<Shape>;
