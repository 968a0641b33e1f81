import { fingerprint } from '../../cache/fingerprint';
import type { Memo } from '../../cache/memo';
import { OWN_COPY } from '../../geometry/tiling';
import { resultsOf, type JobKind } from '../../pipeline/jobs';
import { defineOperator } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import type { Presets } from '../../project/presets/presets';
import type { Theme } from '../../project/presets/themes';
import type { Column } from '../../rewrite/tiles/tileRule';
import { counted } from '../../text/wording';
import { BIOMES } from '../../vocabulary/biomes';
import { FORMS, WATERS, type ColumnName } from '../../vocabulary/tileKinds';
import type { Tiling } from '../../vocabulary/words';
import { HEXES } from '../hexes/layHexes';
import { squareKey } from '../squares';
import { CHUNK_READS, chunksOf, type Chunk } from '../tiles/chunks';
import { coversOf, KINDS, MEASURES, tilesOf, type ChunkTiles } from '../tiles/chunkTiles';
import { joinChunks, placed } from '../tiles/joinChunks';
import { slopesOf, type Neighbors } from '../tiles/slopes';
import { TILES, type PlacedChunk, type TileMap } from '../tiles/tileMap';
import { TILING_STRATEGIES } from './tilings';

const NAMES = { form: FORMS, water: WATERS, biome: BIOMES };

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

function translate(covers: Int16Array, byCover: Int32Array, byTile: Int32Array | Uint8Array): void {
  for (let tile = 0; tile < covers.length; tile++) if (covers[tile] >= 0) byTile[tile] = byCover[covers[tile]];
}

/** Each tile's region and theme. Those of the open sea have no region, and the usual theme. */
function coveringOf(
  chunks: readonly PlacedChunk[],
  pieces: readonly ChunkTiles[],
  count: number,
  { ids, all }: Presets<Theme>,
): Pick<TileMap, 'region' | 'regionIds'> & { theme: Column } {
  const covers = chunks.map(coversOf);
  const regionIds = [...new Set(covers.flat().map(({ region }) => region))].sort();
  const regionIndex = new Map(regionIds.map((id, at) => [id, at]));
  const [region, values] = [new Int32Array(count).fill(-1), new Uint8Array(count)];
  pieces.forEach(({ cover }, at) => {
    const first = chunks[at].firstTiles[OWN_COPY];
    translate(
      cover,
      Int32Array.from(covers[at], (each) => regionIndex.get(each.region) ?? -1),
      region.subarray(first),
    );
    translate(
      cover,
      Int32Array.from(covers[at], (each) => ids.indexOf(each.theme)),
      values.subarray(first),
    );
  });
  return { region, regionIds, theme: { values, names: ids, implied: { climate: all.map(({ climate }) => climate) } } };
}

function joinTiles(
  chunks: readonly PlacedChunk[],
  pieces: readonly ChunkTiles[],
  tiling: Tiling,
  themes: Presets<Theme>,
  edges: readonly string[],
  memo: Memo,
): TileMap {
  const patch = TILING_STRATEGIES[tiling].patch();
  const count = chunks.length * patch.sites.length;
  const gather = <Name extends keyof ChunkTiles>(values: ChunkTiles[Name], name: Name): ChunkTiles[Name] => {
    pieces.forEach((piece, at) => values.set(piece[name], chunks[at].firstTiles[OWN_COPY]));
    return values;
  };
  const columns: Record<string, Column> = {};
  for (const name of MEASURES) columns[name] = { values: gather(new Float32Array(count), name) };
  for (const name of KINDS) columns[name] = { values: gather(new Uint8Array(count), name), names: NAMES[name] };
  const { theme, ...regions } = coveringOf(chunks, pieces, count, themes);
  columns.theme = theme;
  columns.edge = { values: gather(new Uint8Array(count), 'edge'), names: edges };
  const outline = fingerprint(
    tiling,
    chunks.map(({ column, row }) => squareKey(column, row)),
  );
  const neighbors = memo.recall('neighbors', outline, () => joinChunks(chunks, patch));
  columns.slope = { values: recallSlopes(chunks, neighbors, columns, memo) };
  const keys = gather(new Uint32Array(count), 'keys');
  return {
    tiling,
    patch,
    count,
    ...neighbors,
    keys,
    laid: columns,
    stamps: gather(new Uint32Array(count), 'stamps'),
    columns: columns as Record<ColumnName, Column>,
    chunks,
    themes: themes.all,
    ...regions,
  };
}

const LAY_CHUNK: JobKind<{ chunk: Chunk; tiling: Tiling }, ChunkTiles> = {
  name: 'tiles',
  run: ({ chunk, tiling }) => tilesOf(chunk, TILING_STRATEGIES[tiling]),
};

/** Covers the features with tiles, a chunk at a time. */
export const layTiles = defineOperator({
  id: 'lay-tiles',
  reads: { ...CHUNK_READS, themes: projectPresets('themes') },
  writes: { hexes: HEXES, tiles: TILES },
  jobs: [LAY_CHUNK],
  effort: 10,
  *run(context) {
    const {
      project: { tiling },
      wilderness,
      themes,
      memo,
    } = context;
    const { patch, prepare } = TILING_STRATEGIES[tiling];
    const squares = chunksOf(context);
    const chunks = placed(prepare ? yield* prepare(squares, wilderness, themes) : squares, patch());
    const wanted = chunks.map((chunk) => ({ key: chunk.key, input: () => ({ chunk, tiling }) }));
    const tiles = joinTiles(chunks, yield* resultsOf(LAY_CHUNK, wanted, memo), tiling, themes, context.edges.ids, memo);
    yield { name: 'Lay tiles', detail: counted(tiles.count, 'tile'), layers: { tiles } };
  },
});
