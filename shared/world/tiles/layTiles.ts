import { fingerprint } from '../../geometry/fingerprint';
import { length2 } from '../../geometry/maths';
import { copyOffset, OWN_COPY } from '../../geometry/tiling';
import { BIOMES } from '../../library/biomes';
import { THEMES, type Tiling } from '../../project/vocabulary';
import type { Column } from '../../rewrite/tiles/tileRule';
import { counted } from '../../text/wording';
import { layHexes } from '../hexes/layHexes';
import type { Memo } from '../recipe/memo';
import { defineOperator } from '../recipe/stage';
import { chunkPatch, chunksOf, type Chunk } from './chunks';
import { coversOf, KINDS, MEASURES, tilesOf, type ChunkTiles } from './chunkTiles';
import { squareKey } from './squares';
import { FORMS, WATER, WATERS, type ColumnName, type PlacedChunk, type TileMap } from './tileMap';

const NAMES = { form: FORMS, water: WATERS, biome: BIOMES, theme: THEMES };

function place(chunks: readonly Chunk[], tiling: Tiling): PlacedChunk[] {
  const size = chunkPatch(tiling).sites.length;
  const firstTile = new Map(chunks.map(({ column, row }, at) => [squareKey(column, row), at * size]));
  return chunks.map((chunk) => ({
    firstTiles: new Int32Array(9).map((_, copy) => {
      const { x, y } = copyOffset(copy);
      return firstTile.get(squareKey(chunk.column + x, chunk.row + y)) ?? -1;
    }),
    ...chunk,
  }));
}

type Neighbors = Pick<TileMap, 'neighborStart' | 'neighborList'>;

function neighborsOf(chunks: readonly PlacedChunk[], tiling: Tiling): Neighbors {
  const { neighbors } = chunkPatch(tiling);
  const neighborStart = new Int32Array(chunks.length * neighbors.length + 1);
  const neighborList = new Int32Array(chunks.length * neighbors.flat().length);
  let [tile, filled] = [0, 0];
  for (const { firstTiles } of chunks) {
    for (const ring of neighbors) {
      for (const { site, copy } of ring) if (firstTiles[copy] >= 0) neighborList[filled++] = firstTiles[copy] + site;
      neighborStart[++tile] = filled;
    }
  }
  return { neighborStart, neighborList: neighborList.subarray(0, filled) };
}

/** Of the tiles from `first` up to `end`. */
export function slopesOf(
  { neighborStart, neighborList }: Neighbors,
  columns: Record<string, Column>,
  first = 0,
  end = neighborStart.length - 1,
): Float32Array {
  const [x, y, elevation, form] = ['x', 'y', 'elevation', 'form'].map((name) => columns[name].values);
  const slopes = new Float32Array(end - first);
  for (let tile = first; tile < end; tile++) {
    if (form[tile] === WATER) continue;
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const other = neighborList[at];
      if (form[other] !== form[tile]) continue;
      const slope = Math.abs(elevation[other] - elevation[tile]) / length2(x[other] - x[tile], y[other] - y[tile]);
      if (slope > slopes[tile - first]) slopes[tile - first] = slope;
    }
  }
  return slopes;
}

/** A chunk's slopes change only with its own tiles and those around it. */
function recallSlopes(
  chunks: readonly PlacedChunk[],
  neighbors: Neighbors,
  columns: Record<string, Column>,
  memo: Memo,
): Float32Array {
  const slopes = new Float32Array(neighbors.neighborStart.length - 1);
  const size = slopes.length / chunks.length;
  for (const { firstTiles } of chunks) {
    const first = firstTiles[OWN_COPY];
    const key = Array.from(firstTiles, (tile) => (tile < 0 ? '' : chunks[tile / size].key)).join();
    slopes.set(
      memo.recall('slopes', key, () => slopesOf(neighbors, columns, first, first + size)),
      first,
    );
  }
  return slopes;
}

function translate(covers: Int16Array, regionOfCover: Int32Array, regions: Int32Array): void {
  for (let tile = 0; tile < covers.length; tile++) regions[tile] = covers[tile] < 0 ? -1 : regionOfCover[covers[tile]];
}

function regionsOf(
  chunks: readonly PlacedChunk[],
  pieces: readonly ChunkTiles[],
  count: number,
): Pick<TileMap, 'region' | 'regionIds'> {
  const regionsByChunk = chunks.map((chunk) => coversOf(chunk).map(({ region }) => region));
  const regionIds = [...new Set(regionsByChunk.flat())].sort();
  const regionIndex = new Map(regionIds.map((id, at) => [id, at]));
  const region = new Int32Array(count);
  pieces.forEach(({ cover }, at) => {
    const indices = regionsByChunk[at].map((id) => regionIndex.get(id) ?? -1);
    translate(cover, Int32Array.from(indices), region.subarray(chunks[at].firstTiles[OWN_COPY]));
  });
  return { region, regionIds };
}

function assemble(chunks: readonly PlacedChunk[], pieces: readonly ChunkTiles[], tiling: Tiling, memo: Memo): TileMap {
  const count = chunks.length * chunkPatch(tiling).sites.length;
  const gather = <Name extends keyof ChunkTiles>(values: ChunkTiles[Name], name: Name): ChunkTiles[Name] => {
    pieces.forEach((piece, at) => values.set(piece[name], chunks[at].firstTiles[OWN_COPY]));
    return values;
  };
  const columns: Record<string, Column> = {};
  for (const name of MEASURES) columns[name] = { values: gather(new Float32Array(count), name) };
  for (const name of KINDS) columns[name] = { values: gather(new Uint8Array(count), name), names: NAMES[name] };
  const outline = fingerprint(
    tiling,
    chunks.map(({ column, row }) => squareKey(column, row)),
  );
  const neighbors = memo.recall('neighbors', outline, () => neighborsOf(chunks, tiling));
  columns.slope = { values: recallSlopes(chunks, neighbors, columns, memo) };
  const keys = gather(new Uint32Array(count), 'keys');
  return {
    tiling,
    count,
    ...neighbors,
    keys,
    laid: columns,
    stamps: gather(new Uint32Array(count), 'stamps'),
    columns: columns as Record<ColumnName, Column>,
    chunks,
    ...regionsOf(chunks, pieces, count),
  };
}

/** Covers the features with tiles, a chunk at a time. */
export const layTiles = defineOperator({
  reads: ['plan', 'grounds', 'corridors', 'wilderness', 'rivers', 'views', 'fixtures'],
  writes: ['hexes', 'tiles'],
  effort: 10,
  *run(context, features) {
    const [{ tiling }, { memo }] = [context.project, context];
    const squares = chunksOf(features, context);
    const chunks = place(tiling === 'hex' ? yield* layHexes(squares, features.wilderness) : squares, tiling);
    const pieces: ChunkTiles[] = [];
    for (const chunk of chunks) {
      pieces.push(memo.recall('tiles', chunk.key, () => tilesOf(chunk)));
      yield pieces.length / chunks.length;
    }
    const tiles = assemble(chunks, pieces, tiling, memo);
    yield { name: 'Lay tiles', detail: counted(tiles.count, 'tile'), layers: { tiles } };
  },
});
