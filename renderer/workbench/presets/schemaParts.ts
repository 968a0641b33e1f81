import { z } from 'zod';

/** A field's schema without its wrappers, and what they said. */
interface FieldSchema {
  inner: z.ZodType;
  title?: string;
  description?: string;
  unit?: string;
  /** The value that stands for none, if the field may have none. */
  none?: { value: null | undefined };
}

export function unwrapped(schema: z.ZodType): FieldSchema {
  const { title, description, unit } = schema.meta() ?? {};
  const isWrapper =
    schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault;
  const within = isWrapper ? unwrapped(schema.unwrap() as z.ZodType) : { inner: schema };
  const none =
    schema instanceof z.ZodNullable ? { value: null } : schema instanceof z.ZodOptional && { value: undefined };
  return {
    ...within,
    ...(title && { title }),
    ...(description && { description }),
    ...(typeof unit === 'string' && { unit }),
    ...(none && { none }),
  };
}

export const fieldsOf = ({ shape }: z.ZodObject): [string, z.ZodType][] => Object.entries<z.ZodType>(shape);

/** Whether it takes more than one row. */
export function isGroup(schema: z.ZodType): boolean {
  const { inner } = unwrapped(schema);
  return inner instanceof z.ZodObject || (inner instanceof z.ZodArray && inner.element instanceof z.ZodObject);
}

export function lengthsOf(list: z.ZodArray): { least: number; most: number } {
  const { minItems = 0, maxItems = Infinity } = z.toJSONSchema(list);
  return { least: minItems, most: maxItems };
}

/** A value to begin with. */
export function blankOf(schema: z.ZodType): unknown {
  const usual = schema.safeParse(undefined);
  if (usual.success) return usual.data;
  const { inner } = unwrapped(schema);
  if (inner instanceof z.ZodObject)
    return Object.fromEntries(fieldsOf(inner).map(([name, field]) => [name, blankOf(field)]));
  if (inner instanceof z.ZodArray) return [blankOf(inner.element as z.ZodType)];
  if (inner instanceof z.ZodEnum) return inner.options[0];
  if (inner instanceof z.ZodNumber) return inner.minValue;
  return inner instanceof z.ZodBoolean ? false : '#b0a99b';
}
