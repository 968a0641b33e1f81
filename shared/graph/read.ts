import type { GraphElement } from './elements';
import { attributeOf, isList } from './values';

/** Rules and overrides may leave any value in an attribute, so code reads each as the type that it needs, or not at all. */

export function textOf(element: GraphElement | undefined, name: string): string | undefined {
  const value = element && attributeOf(element.attributes, name);
  return typeof value === 'string' ? value : undefined;
}

export function numberOf(element: GraphElement | undefined, name: string): number | undefined {
  const value = element && attributeOf(element.attributes, name);
  return typeof value === 'number' ? value : undefined;
}

export const flagOf = (element: GraphElement | undefined, name: string): boolean =>
  element !== undefined && attributeOf(element.attributes, name) === true;

export function wordOf<Word extends string>(
  element: GraphElement | undefined,
  name: string,
  words: readonly Word[],
): Word | undefined {
  const text = textOf(element, name);
  return words.find((word) => word === text);
}

export function textsOf(element: GraphElement | undefined, name: string): string[] {
  const value = element && attributeOf(element.attributes, name);
  return isList(value) ? value.filter((entry) => typeof entry === 'string') : [];
}

export const positionOf = (element: GraphElement | undefined): { x: number; y: number } => ({
  x: numberOf(element, 'x') ?? 0,
  y: numberOf(element, 'y') ?? 0,
});

/** What to call an element in a message: its label, or else its local id. */
export const nameOf = (element: GraphElement): string =>
  textOf(element, 'label') || element.id.slice(element.id.indexOf(':') + 1);
