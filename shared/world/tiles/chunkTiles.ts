import { mix } from '../../geometry/hash';
import { roundTo } from '../../geometry/maths';
import { BIOMES } from '../../library/biomes';
import { THEMES } from '../../project/vocabulary';
import type { Cover } from '../features/features';
import { inheritedCover, steppedM } from '../hexes/hexTiles';
import { CHUNK_M, chunkPatch, type Chunk } from './chunks';
import { FloorField } from './floorField';
import { LandCover } from './landCover';
import { FLOOR, WATER, WILD } from './tileMap';
import { WildField } from './wildField';

export const MEASURES = ['x', 'y', 'elevation', 'level', 'shore', 'clearance', 'guard', 'prominence'] as const;
export const KINDS = ['form', 'water', 'biome', 'theme'] as const;

export type ChunkTiles = Record<(typeof MEASURES)[number], Float32Array> &
  Record<(typeof KINDS)[number], Uint8Array> & {
    keys: Uint32Array;
    stamps: Uint32Array;
    /** Each tile's cover, as an index into `coversOf(chunk)`, or -1. */
    cover: Int16Array;
  };

/** In an order that the chunk's key fixes. A region's id is read from these, since it is no part of a cell's key. */
export const coversOf = ({ grounds, corridors, cells, landforms, hexLands = [] }: Chunk): Cover[] => [
  ...[...grounds, ...cells, ...landforms, ...hexLands].flatMap(({ cover }) => cover ?? []),
  ...corridors.flatMap(({ stations }) => [stations[0].cover, stations[stations.length - 1].cover]),
];

/** The measures that the mesh reads. */
const SHAPING = ['elevation', 'level', 'shore', 'clearance', 'guard'] as const;
/** Rounding the wilderness to this keeps the faint, far effects of an edit from changing a tile at all. */
const GRAIN_M = 1 / 32;

/** Asks the floors, and then the wilderness, what each of a chunk's tiles is. */
export function tilesOf(chunk: Chunk): ChunkTiles {
  const { hexLands } = chunk;
  const { sites } = chunkPatch(hexLands ? 'hex' : 'organic');
  const count = sites.length;
  const tiles = {
    ...Object.fromEntries(MEASURES.map((name) => [name, new Float32Array(count)])),
    ...Object.fromEntries(KINDS.map((name) => [name, new Uint8Array(count)])),
    keys: new Uint32Array(count),
    stamps: new Uint32Array(count),
    cover: new Int16Array(count),
  } as ChunkTiles;
  const floors = new FloorField(chunk.box, chunk.grounds, chunk.corridors);
  const regions = new LandCover(chunk.cells, chunk.landforms);
  const wilds = new WildField(
    hexLands ? inheritedCover(chunk, hexLands, regions) : regions,
    chunk.posts,
    chunk.channels,
    chunk.views,
    chunk.clearances,
  );
  const coverIndex = new Map(coversOf(chunk).map((cover, at) => [cover, at]));
  const place = mix(mix(0, chunk.column), chunk.row);
  for (let tile = 0; tile < count; tile++) {
    const x = (tiles.x[tile] = chunk.column * CHUNK_M + sites[tile].x);
    const y = (tiles.y[tile] = chunk.row * CHUNK_M + sites[tile].y);
    const [floor, wild] = [floors.at(x, y), wilds.at(x, y)];
    const cover = floor.cover ?? wild.cover;
    const isWater = !floor.cover && wild.shoreM > 0;
    tiles.form[tile] = floor.cover ? FLOOR : isWater ? WATER : WILD;
    tiles.water[tile] = !isWater ? 0 : wild.isLake ? 2 : 1;
    tiles.elevation[tile] = floor.cover ? floor.heightM : roundTo(hexLands ? steppedM(wild) : wild.heightM, GRAIN_M);
    tiles.level[tile] = floor.cover ? Math.min(wild.levelM, Math.max(0, floor.heightM - 1)) : wild.levelM;
    tiles.clearance[tile] = floor.cover ? -floor.marginM : roundTo(wild.floorAwayM, 4 * GRAIN_M);
    tiles.shore[tile] = Math.min(wild.shoreM, tiles.clearance[tile] || GRAIN_M);
    tiles.guard[tile] = floor.cover || isWater ? 0 : roundTo(wild.guardM, GRAIN_M);
    tiles.prominence[tile] = floor.cover ? 0 : wild.prominenceM;
    tiles.biome[tile] = BIOMES.indexOf(isWater || !cover ? 'water' : cover.biome);
    tiles.theme[tile] = cover ? THEMES.indexOf(cover.theme) : 0;
    tiles.cover[tile] = (cover && coverIndex.get(cover)) ?? -1;
    tiles.keys[tile] = mix(mix(place, tile), cover?.seed ?? 0);
  }
  for (const values of [tiles.keys, tiles.form, ...SHAPING.map((name) => new Uint32Array(tiles[name].buffer))]) {
    for (let tile = 0; tile < count; tile++) tiles.stamps[tile] = mix(tiles.stamps[tile], values[tile]);
  }
  return tiles;
}
