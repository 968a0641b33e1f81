import { length2 } from '../../geometry/maths';
import { copyOffset, OWN_COPY } from '../../geometry/tiling';
import { BIOMES } from '../../library/biomes';
import { THEMES, type Tiling } from '../../project/vocabulary';
import type { Column } from '../../rewrite/tiles/tileRule';
import { layHexes } from '../hexes/layHexes';
import { counted, defineOperator } from '../recipe/stage';
import { chunkPatch, chunksOf, type Chunk } from './chunks';
import { coversOf, KINDS, MEASURES, tilesOf, type ChunkTiles } from './chunkTiles';
import { FORMS, WATERS, type ColumnName, type PlacedChunk, type TileMap } from './tileMap';

const NAMES = { form: FORMS, water: WATERS, biome: BIOMES, theme: THEMES };

function place(chunks: readonly Chunk[], tiling: Tiling): PlacedChunk[] {
  const size = chunkPatch(tiling).sites.length;
  const firstTile = new Map(chunks.map(({ column, row }, at) => [`${column} ${row}`, at * size]));
  return chunks.map((chunk) => ({
    firstTiles: Int32Array.from({ length: 9 }, (_, copy) => {
      const { x, y } = copyOffset(copy);
      return firstTile.get(`${chunk.column + x} ${chunk.row + y}`) ?? -1;
    }),
    ...chunk,
  }));
}

function neighborsOf(chunks: readonly PlacedChunk[], tiling: Tiling): Pick<TileMap, 'neighborStart' | 'neighborList'> {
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

export function slopesOf(
  { neighborStart, neighborList }: ReturnType<typeof neighborsOf>,
  columns: Record<string, Column>,
): Float32Array {
  const [x, y, elevation, form] = ['x', 'y', 'elevation', 'form'].map((name) => columns[name].values);
  const slopes = new Float32Array(x.length);
  for (let tile = 0; tile < slopes.length; tile++) {
    if (FORMS[form[tile]] === 'water') continue;
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const other = neighborList[at];
      if (form[other] !== form[tile]) continue;
      const slope = Math.abs(elevation[other] - elevation[tile]) / length2(x[other] - x[tile], y[other] - y[tile]);
      if (slope > slopes[tile]) slopes[tile] = slope;
    }
  }
  return slopes;
}

function assemble(chunks: readonly PlacedChunk[], pieces: readonly ChunkTiles[], tiling: Tiling): TileMap {
  const count = chunks.length * chunkPatch(tiling).sites.length;
  const gather = <Values extends Float32Array | Uint8Array | Uint32Array>(
    values: Values,
    name: keyof ChunkTiles,
  ): Values => {
    pieces.forEach((piece, at) => values.set(piece[name], chunks[at].firstTiles[OWN_COPY]));
    return values;
  };
  const columns: Record<string, Column> = {};
  for (const name of MEASURES) columns[name] = { values: gather(new Float32Array(count), name) };
  for (const name of KINDS) columns[name] = { values: gather(new Uint8Array(count), name), names: NAMES[name] };
  const neighbors = neighborsOf(chunks, tiling);
  columns.slope = { values: slopesOf(neighbors, columns) };

  const covers = chunks.map(coversOf);
  const regionIds = [...new Set(covers.flat().map(({ region }) => region))].sort();
  const regionIndex = new Map(regionIds.map((id, at) => [id, at]));
  const region = new Int32Array(count);
  pieces.forEach(({ cover }, at) => {
    const indices = covers[at].map((each) => regionIndex.get(each.region) ?? -1);
    const first = chunks[at].firstTiles[OWN_COPY];
    for (let tile = 0; tile < cover.length; tile++) region[first + tile] = cover[tile] < 0 ? -1 : indices[cover[tile]];
  });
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
    region,
    regionIds,
  };
}

/** Covers the features with tiles, a chunk at a time. */
export const layTiles = defineOperator({
  reads: ['plan', 'grounds', 'corridors', 'wilderness', 'rivers', 'views', 'fixtures'],
  writes: ['hexes', 'tiles'],
  effort: 10,
  *run({ project: { tiling }, memo, repairs }, features) {
    const squares = chunksOf(features, repairs);
    const chunks = place(tiling === 'hex' ? yield* layHexes(squares, features.wilderness) : squares, tiling);
    const pieces: ChunkTiles[] = [];
    for (const chunk of chunks) {
      pieces.push(memo.recall('tiles', chunk.key, () => tilesOf(chunk)));
      yield pieces.length / chunks.length;
    }
    const tiles = assemble(chunks, pieces, tiling);
    yield { name: 'Lay tiles', detail: counted(tiles.count, 'tile'), layers: { tiles } };
  },
});
