import { remembered } from '../../cache/remembered';
import { copyOffset, type TilePatch } from '../../geometry/tiling';
import type { Column } from '../../rewrite/tiles/tileRule';
import { joinChunks, placed } from '../tiles/joinChunks';
import type { Neighbors } from '../tiles/slopes';
import type { MeshedTiles, PlacedChunk, TileMap } from '../tiles/tileMap';
import { TILING_STRATEGIES } from './tilings';

/** One chunk and the tiles of the nine around and including it, as plain data: all that its mesh is made from. */
export interface Neighborhood extends Pick<TileMap, 'tiling' | 'keys' | 'columns' | 'laid' | 'typeLooks' | 'themes'> {
  /** Its `firstTiles` count within these columns. */
  chunk: PlacedChunk;
}

export function neighborhoodOf(tiles: TileMap, chunk: PlacedChunk): Neighborhood {
  const size = tiles.patch.sites.length;
  const firsts = [...chunk.firstTiles].filter((first) => first >= 0);
  function cut<Values extends Column['values'] | TileMap['keys']>(values: Values): Values {
    const own = values.slice(0, firsts.length * size);
    firsts.forEach((first, at) => own.set(values.subarray(first, first + size), at * size));
    return own as Values;
  }
  const cutColumn = ({ values, names }: Column): Column => ({ values: cut(values), names });
  const columns = Object.entries(tiles.columns).map(([name, column]) => [name, cutColumn(column)]);
  return {
    tiling: tiles.tiling,
    keys: cut(tiles.keys),
    columns: Object.fromEntries(columns),
    laid: { form: cutColumn(tiles.laid.form) },
    typeLooks: tiles.typeLooks,
    themes: tiles.themes,
    chunk: { ...chunk, firstTiles: chunk.firstTiles.map((first) => (first < 0 ? -1 : firsts.indexOf(first) * size)) },
  };
}

/** By which of the nine chunks there are. */
const joinsOf = remembered((_: TilePatch) => new Map<string, Neighbors>());

export function tilesAround({ chunk, tiling, ...tiles }: Neighborhood): MeshedTiles {
  const patch = TILING_STRATEGIES[tiling].patch();
  const [joins, shape] = [joinsOf(patch), chunk.firstTiles.join()];
  const squares = [...chunk.firstTiles.keys()].filter((copy) => chunk.firstTiles[copy] >= 0).map(copyOffset);
  const neighbors =
    joins.get(shape) ??
    joinChunks(
      placed(
        squares.map(({ x, y }) => ({ column: x, row: y })),
        patch,
      ),
      patch,
    );
  joins.set(shape, neighbors);
  return { patch, count: tiles.keys.length, ...neighbors, ...tiles };
}
