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
export const attributeOf = (attributes: Attributes, name: string): Value | undefined =>
  Object.hasOwn(attributes, name) ? attributes[name] : undefined;

export function withChanges(attributes: Attributes, changes: AttributeChanges): Attributes {
  const changed: Record<string, Value | undefined> = { ...attributes, ...changes };
  if (!Object.values(changes).includes(undefined)) return changed as Attributes;
  return Object.fromEntries(Object.entries(changed).filter(([, value]) => value !== undefined)) as Attributes;
}
