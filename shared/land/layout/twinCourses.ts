import type { Twin } from '../../flow/twins';
import type { StationSpan } from './course';

/** A list of what lies along a way, in the order of its twin. */
export const alongTwin = <Item>({ isReversed }: Twin, items: readonly Item[]): Item[] =>
  isReversed ? items.toReversed() : [...items];

export const spanOnTwin = ({ isReversed }: Twin, { first, last }: StationSpan, end: number): StationSpan =>
  isReversed ? { first: end - last, last: end - first } : { first, last };
