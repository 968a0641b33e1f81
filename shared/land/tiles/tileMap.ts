import type { TilePatch } from '../../geometry/tiling';
import { defineLayer } from '../../pipeline/layers';
import type { Preset } from '../../project/presets/presets';
import type { Theme } from '../../project/presets/themes';
import type { Column, Tiles } from '../../rewrite/tiles/tileRule';
import type { TypeLook } from '../../tiles/typeTree';
import type { ColumnName } from '../../vocabulary/tileKinds';
import type { Tiling } from '../../vocabulary/words';
import type { Chunk } from './chunks';

export const [FLOOR, WILD, WATER] = [0, 1, 2];
export interface PlacedChunk extends Chunk {
  /** The first tile of each of the nine chunks around and including this one, row by row, or -1 where there is none. */
  firstTiles: Int32Array;
}

/** The tiles of a flat level. Each chunk's tiles follow each other, in the order of the patch's sites. */
export interface TileMap extends Tiles {
  readonly tiling: Tiling;
  /** The sites that every chunk has. */
  readonly patch: TilePatch;
  /** `type` indexes `typeLooks`, once types have been collapsed. `lift` is how far brushes have moved a floor. */
  readonly columns: Readonly<Record<ColumnName, Column> & Partial<Record<'type' | 'lift' | 'painted', Column>>>;
  readonly typeLooks?: readonly TypeLook[];
  /** By the column `theme`. */
  readonly themes: readonly Preset<Theme>[];
  /** A hash of each tile as it was laid, by which the mesh knows whether it has changed. */
  readonly stamps: Uint32Array;
  /** The columns before any rule replaced them. */
  readonly laid: Readonly<Record<string, Column>>;
  readonly chunks: readonly PlacedChunk[];
  /** Indices into `regionIds`, or -1 in the open sea. */
  readonly region: Int32Array;
  readonly regionIds: readonly string[];
}

export const TILES = defineLayer<TileMap>('tiles');

/** What the mesh reads of some tiles. */
export type MeshedTiles = Pick<
  TileMap,
  'count' | 'neighborStart' | 'neighborList' | 'keys' | 'columns' | 'laid' | 'typeLooks' | 'themes' | 'patch'
>;
