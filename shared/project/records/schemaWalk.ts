/** Walks a value beside its schema, so that field order and defaults are stated in the schema and nowhere else. */
import { z } from 'zod';
import { didYouMean, pathText } from '../../text/wording';

type Schema = z.core.$ZodType;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const WRAPPERS = [z.ZodDefault, z.ZodPrefault, z.ZodOptional, z.ZodLazy];
const isWrapper = (schema: Schema): schema is InstanceType<(typeof WRAPPERS)[number]> =>
  WRAPPERS.some((wrapper) => schema instanceof wrapper);

/** The schema that describes this value: inside any wrappers, and of a union by `kind`, the option of its kind. */
function unwrap(schema: Schema, value: unknown): Schema {
  if (isWrapper(schema)) return unwrap(schema.unwrap(), value);
  if (!(schema instanceof z.ZodDiscriminatedUnion && isRecord(value))) return schema;
  return (
    schema.options.find((option) => z.safeParse(shapeOf(option).get('kind') ?? z.never(), value.kind).success) ?? schema
  );
}

const shapeOf = (schema: Schema | undefined): Map<string, Schema> =>
  new Map(schema instanceof z.ZodObject ? Object.entries<Schema>(schema.shape) : []);

function isDefault(value: unknown, schema: Schema): boolean {
  if (!(schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault)) return false;
  return JSON.stringify(value) === JSON.stringify(schema.parse(undefined));
}

/**
 * A copy without the fields that hold their defaults: known fields in the schema's order, then the rest by name.
 * A record keeps its order, since the order of a pattern's names is part of a rule.
 */
export function withoutDefaults(value: unknown, schema?: Schema): unknown {
  const inner = schema && unwrap(schema, value);
  if (Array.isArray(value)) {
    return value.map((entry) => withoutDefaults(entry, inner instanceof z.ZodArray ? inner.element : undefined));
  }
  if (!isRecord(value)) return value;
  if (inner instanceof z.ZodRecord) {
    return Object.fromEntries(
      Object.entries(value).map(([key, entry]) => [key, withoutDefaults(entry, inner.valueType)]),
    );
  }
  const shape = shapeOf(inner);
  const fields = [...new Set([...shape.keys(), ...Object.keys(value).sort()])];
  return Object.fromEntries(
    fields.flatMap((field) => {
      const fieldSchema = shape.get(field);
      if (value[field] === undefined || (fieldSchema && isDefault(value[field], fieldSchema))) return [];
      return [[field, withoutDefaults(value[field], fieldSchema)]];
    }),
  );
}

export interface UnknownField {
  place: string;
  /** A sentence that suggests a known field, or nothing. */
  hint: string;
}

export function* unknownFields(value: unknown, schema: Schema, path: PropertyKey[] = []): Generator<UnknownField> {
  const inner = unwrap(schema, value);
  if (Array.isArray(value) && inner instanceof z.ZodArray) {
    for (const [index, entry] of value.entries()) yield* unknownFields(entry, inner.element, [...path, index]);
  } else if (isRecord(value) && inner instanceof z.ZodRecord) {
    for (const [key, entry] of Object.entries(value)) yield* unknownFields(entry, inner.valueType, [...path, key]);
  } else if (isRecord(value) && inner instanceof z.ZodObject) {
    const shape = shapeOf(inner);
    for (const [field, entry] of Object.entries(value)) {
      const fieldSchema = shape.get(field);
      if (fieldSchema) yield* unknownFields(entry, fieldSchema, [...path, field]);
      else yield { place: pathText([...path, field]), hint: didYouMean(field, shape.keys()) };
    }
  }
}

/** Alike for equal data, whatever the order of its fields. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, each: unknown) =>
    isRecord(each) ? Object.fromEntries(Object.entries(each).sort(([one], [other]) => (one < other ? -1 : 1))) : each,
  );
