import type { Attributes, Value } from './elements';

export const isList = (value: Value | undefined): value is readonly Value[] => Array.isArray(value);

export function sameValue(one: Value | undefined, other: Value | undefined): boolean {
  if (one === other) return true;
  if (!isList(one) || !isList(other) || one.length !== other.length) return false;
  return one.every((entry, at) => sameValue(entry, other[at]));
}

/** Attributes to set. `undefined` takes one away. */
export type AttributeChanges = Readonly<Record<string, Value | undefined>>;

/** Reads an attribute, and never what every object inherits. */
export function attributeOf(attributes: Attributes, name: string): Value | undefined {
  // Asking first whether it is the object's own would double the cost of every rule's conditions.
  const value = attributes[name];
  const mayBeInherited = typeof value === 'function' || name === '__proto__';
  return mayBeInherited && !Object.hasOwn(attributes, name) ? undefined : value;
}

export function isUnchangedBy(attributes: Attributes, changes: AttributeChanges): boolean {
  for (const name in changes) if (!sameValue(attributeOf(attributes, name), changes[name])) return false;
  return true;
}

/** In Node 20, a literal that starts with a spread and adds to it gets a hidden class of its own. This one does not. */
const merged = (attributes: Attributes, changes: AttributeChanges): AttributeChanges => ({
  __proto__: Object.prototype as never,
  ...attributes,
  ...changes,
});

export function withChanges(attributes: Attributes, changes: AttributeChanges): Attributes {
  let changed: AttributeChanges | undefined;
  for (const name in changes) {
    changed ??= merged(attributes, changes);
    if (changes[name] === undefined) return definedOf(changed) as Attributes;
  }
  return (changed ?? attributes) as Attributes;
}

/** Without the fields that are undefined. */
export const definedOf = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;

/** Makes records with these keys, several times as fast as `Object.fromEntries`: they all copy one shape. */
export function recordsOf(keys: readonly string[]): <Entry>(values: readonly Entry[]) => Record<string, Entry> {
  const blank = Object.fromEntries(keys.map((key) => [key, undefined]));
  return <Entry>(values: readonly Entry[]) => {
    const record: Record<string, Entry | undefined> = { ...blank };
    for (let at = 0; at < keys.length; at++) record[keys[at]] = values[at];
    return record as Record<string, Entry>;
  };
}

export const picked = <Whole, Field extends keyof Whole>(whole: Whole, fields: readonly Field[]): Pick<Whole, Field> =>
  Object.fromEntries(fields.map((field) => [field, whole[field]])) as Pick<Whole, Field>;
