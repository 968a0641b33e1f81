/** What presets are made of. The workbench makes its controls from these, and from the title, description and unit of each. */
import { z } from 'zod';
import { SHAPES, type ModelName } from '../../scene/models/catalogue';
import { TOKEN_SHAPES } from '../../scene/models/tokens';
import { FAR_TREES } from '../../scene/models/trees';

/** Fields that this version does not know are kept, so that they survive a save, but are left out of the type. */
export const openObject = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> =>
  z.looseObject(shape) as z.ZodObject<Shape>;

export const COLOR = z.string().regex(/^#[0-9a-fA-F]{6}$/);

export const colors = (least: number, most: number): z.ZodArray<z.ZodString> => z.array(COLOR).min(least).max(most);

export const numberIn = ({ least, most }: { least: number; most: number }): z.ZodNumber =>
  z.number().min(least).max(most);

export const measure = (least: number, most: number, description: string, unit?: string, title?: string): z.ZodNumber =>
  z.number().min(least).max(most).meta({ title, description, unit });

export const MODELS = Object.keys(SHAPES).filter((name) => !(name in FAR_TREES || name in TOKEN_SHAPES)) as ModelName[];
export const MODEL = z.enum(MODELS).meta({ id: 'model' });

export const eachOf = <const Key extends string, Field>(keys: readonly Key[], field: Field): Record<Key, Field> =>
  Object.fromEntries(keys.map((key) => [key, field])) as Record<Key, Field>;
