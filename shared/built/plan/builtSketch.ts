import type { Twins } from '../../flow/twins';
import type { Place, WayBetween } from '../../flow/ways';
import { defineLayer } from '../../pipeline/layers';
import type { Space } from '../../vocabulary/builtWords';
import type { Grid } from './grid';

export interface BuiltPlace extends Place {
  space: Space;
  storey: number;
  /** Its floor plate. A bubble on the land has none. */
  plate: string;
}

export type BuiltWay = WayBetween<BuiltPlace>;

/** The flow, as the operators of built spaces read it: their bubbles, and every way that has an end among them. */
export interface BuiltSketch {
  grid: Grid;
  places: BuiltPlace[];
  ways: BuiltWay[];
  twins: Twins;
}

export const BUILT_SKETCH = defineLayer<BuiltSketch>('storeys');

/** What the floor plates of one wing have in common. */
export const wingOf = (plate: string): string => plate.slice(0, plate.lastIndexOf('.'));

/** A ladder or a lift between storeys gets a shaft. Any other link only has its ends marked. */
export const isWalked = ({ link, from, to }: BuiltWay): boolean =>
  !link ||
  ((link === 'ladder' || link === 'lift') && from.storey !== to.storey && from.plate !== '' && to.plate !== '');
