import type { Adjacency } from '../../geometry/adjacency';
import type { Road, Town } from '../../planet/globe';

type ByTile<Value> = (tile: number) => Value;

/** What the world JSON needs to know of a world's tiles, whatever its surface. */
export interface TileTable {
  tiles: Adjacency;
  position: ByTile<readonly number[]>;
  area: ByTile<number>;
  /** An element id. */
  region: ByTile<string>;
  biome: ByTile<string>;
  elevation: ByTile<number>;
  /** An index into `WATERS`. */
  water: ByTile<number>;
  downstream: ByTile<number>;
  temperature: ByTile<number>;
  rainfall: ByTile<number>;
  /** Attributes that only this surface has. */
  more?: Record<string, ByTile<unknown>>;
  towns: Town[];
  roads: Road[];
}

export const rounded = (value: number, perUnit = 1000): number => Math.round(value * perUnit) / perUnit;

const ofNoTile = (tile: number): never => {
  throw new RangeError(`There is no tile ${tile}.`);
};

/** Of a level without land. */
export const NO_TILES: TileTable = {
  tiles: { count: 0, neighborStart: new Int32Array(1), neighborList: new Int32Array() },
  ...{ position: ofNoTile, area: ofNoTile, region: ofNoTile, biome: ofNoTile, elevation: ofNoTile },
  ...{ water: ofNoTile, downstream: ofNoTile, temperature: ofNoTile, rainfall: ofNoTile },
  towns: [],
  roads: [],
};
