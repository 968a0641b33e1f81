import { lazy } from '../cache/remembered';
import { roundTo } from '../geometry/maths';
import type { Point } from '../geometry/plane';
import { latitudeDegOf, longitudeDegOf } from '../geometry/sphere/sphere';
import { organicSphere, type SphereTiling } from '../geometry/sphere/sphereTiling';
import type { Vec3 } from '../geometry/vec3';
import { defineLayer } from '../pipeline/layers';
import type { Column, Tiles } from '../rewrite/tiles/tileRule';
import type { TypeLook } from '../tiles/typeTree';
import type { GlobeColumn } from '../vocabulary/tileKinds';
import { CRUSTS } from '../vocabulary/words';

export const crustIndexOf = (name: string | undefined): number =>
  Math.max(
    0,
    CRUSTS.findIndex((crust) => crust === name),
  );

/** The tiles of a planet. */
export interface Globe extends SphereTiling, Tiles {
  readonly columns: Readonly<Partial<Record<GlobeColumn, Column>>>;
  readonly typeLooks?: readonly TypeLook[];
  /** Indices into `regionIds`. */
  readonly region: Int32Array;
  readonly regionIds: readonly string[];
}

export function valuesOf({ columns }: Pick<Globe, 'columns'>, name: GlobeColumn): Column['values'] {
  const column = columns[name];
  if (!column) throw new Error(`The planet's tiles have no ${name} yet.`);
  return column.values;
}

export const withColumns = (globe: Globe, columns: Globe['columns']): Globe => ({
  ...globe,
  columns: { ...globe.columns, ...columns },
});

/** What a table holds for each of some indices. */
export function lookedUp(table: readonly number[], indices: Column['values']): Float64Array {
  return gathered(new Float64Array(table), new Float64Array(indices));
}

/** It meets one kind of array, and so is compiled once. */
function gathered(table: Float64Array, indices: Float64Array): Float64Array {
  for (let at = 0; at < indices.length; at++) indices[at] = table[indices[at]];
  return indices;
}

/** A bubble, where it stands on the planet. */
export interface Town {
  id: string;
  tile: number;
}

export interface Road {
  route: string;
  /** A chain of neighbours, from the route's first bubble to its second. */
  tiles: number[];
}

const CELL_COUNT = 14_000;

/** The fixed mesh that plates, regions and climate are settled on, so that more tiles never move a continent. */
export const coarseCells = lazy(() => organicSphere(CELL_COUNT));

/** The graph is drawn on a map of longitude and latitude, at about the size of a flat level. */
export const MAP_UNITS_PER_DEG = 4;

export const graphPointOf = (place: Vec3): Point => ({
  x: roundTo(MAP_UNITS_PER_DEG * longitudeDegOf(place), 1 / 16),
  y: roundTo(-MAP_UNITS_PER_DEG * latitudeDegOf(place), 1 / 16),
});

export const GLOBE = defineLayer<Globe>('globe');
/** Parallel to the sketch's bubbles. */
export const TOWNS = defineLayer<Town[]>('towns');
export const ROADS = defineLayer<Road[]>('roads');
/** Metres, at each of the coarse cells. */
export const CELL_HEIGHTS = defineLayer<Float32Array>('heights of the cells');
