import { capitalised, spaced } from '../../rewrite/authoring/wording';
import { listSome, quote } from '../../text/wording';
import type { EntityField, EntityType } from './entityTypes';

/** The values that entities give to the fields of their types. */

export type FieldValue = string | number | boolean;
export type FieldValues = Record<string, FieldValue>;

export const ownValueOf = (values: FieldValues, name: string): FieldValue | undefined =>
  Object.hasOwn(values, name) ? values[name] : undefined;

/** What a value would have to be, if it does not fit. Whether it names something that exists is another matter. */
export function wantedBy({ type, choices = [] }: EntityField, value: FieldValue): string | undefined {
  if (type === 'number') return typeof value === 'number' ? undefined : 'a number';
  if (type === 'flag') return typeof value === 'boolean' ? undefined : 'true or false';
  if (type !== 'choice' || choices.length === 0) return typeof value === 'string' ? undefined : 'text';
  return choices.some((choice) => choice === value) ? undefined : `one of ${listSome(choices.map(quote))}`;
}

export function defaultOf(field: EntityField): FieldValue {
  const { type, default: usual, choices = [] } = field;
  if (usual !== undefined && !wantedBy(field, usual)) return usual;
  return type === 'number' ? 0 : type === 'flag' ? false : type === 'choice' ? (choices[0] ?? '') : '';
}

/** The default stands in for a value that does not fit. */
export function valueIn(values: FieldValues, field: EntityField): FieldValue {
  const own = ownValueOf(values, field.name);
  return own === undefined || wantedBy(field, own) ? defaultOf(field) : own;
}

/** Every field of the type, and whatever else is there. */
export const wholeValuesOf = ({ fields }: EntityType, values: FieldValues): FieldValues => ({
  ...values,
  ...Object.fromEntries(fields.map((field) => [field.name, valueIn(values, field)])),
});

/** As they are saved. */
export const changedValuesOf = ({ fields }: EntityType, values: FieldValues): FieldValues =>
  Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) => !fields.some((each) => each.name === name && defaultOf(each) === value),
    ),
  );

export const withoutValue = (values: FieldValues, name: string): FieldValues =>
  Object.fromEntries(Object.entries(values).filter(([each]) => each !== name));

/** With another id wherever a field names an item. */
export const withItemsRenamed = (
  { fields }: EntityType,
  values: FieldValues,
  rename: (item: string) => string,
): FieldValues =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => {
      const isItem = fields.some((field) => field.name === name && field.type === 'item');
      return [name, isItem && typeof value === 'string' ? rename(value) : value];
    }),
  );

/** Its label, or else the kind that it was given, such as "Wolf", or else its type. */
export function nameOfEntity({ label, type, fields }: { label: string; type: string; fields: FieldValues }): string {
  return label || capitalised((typeof fields.kind === 'string' && fields.kind) || spaced(type));
}
