import { localIdOf } from './elementId';
import type { GraphElement } from './elements';

/** Every kind of element may have a place and a label. Any other attribute is read through `vocabulary/`. */

export function positionOf(element: GraphElement | undefined): { x: number; y: number } {
  const { x, y } = element?.attributes ?? {};
  return { x: typeof x === 'number' ? x : 0, y: typeof y === 'number' ? y : 0 };
}

export function labelOf(element: GraphElement | undefined): string {
  const label = element?.attributes.label;
  return typeof label === 'string' ? label : '';
}

/** What to call an element in a message: its label, or else its local id. */
export const nameOf = (element: GraphElement): string => labelOf(element) || localIdOf(element.id);
