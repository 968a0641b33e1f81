import { remembered } from '../../cache/remembered';
import { mix } from '../../geometry/hash';
import { roundTo } from '../../geometry/maths';
import { boxOf, type Box } from '../../geometry/plane';
import type { TilePatch } from '../../geometry/tiling';
import { append } from '../../graph/grouped';
import { BIOMES } from '../../vocabulary/biomes';
import type { Cover } from '../shapes/features';
import { FloorField } from '../shapes/floorField';
import { LandCover } from '../shapes/landCover';
import { numbersOf, WildField } from '../shapes/wildField';
import { CHUNK_M } from '../squares';
import type { Chunk } from './chunks';
import { FLOOR, WATER, WILD } from './tileMap';
import type { TileShape } from './tileShape';

export const MEASURES = ['x', 'y', 'elevation', 'level', 'shore', 'clearance', 'guard', 'prominence'] as const;
export const KINDS = ['form', 'water', 'biome'] as const;

export type ChunkTiles = Record<(typeof MEASURES)[number], Float32Array> &
  Record<(typeof KINDS)[number], Uint8Array> & {
    /** An index into the chunk's edges. */
    edge: Uint8Array;
    keys: Uint32Array;
    stamps: Uint32Array;
    /** Each tile's cover, as an index into `coversOf(chunk)`, or -1. */
    cover: Int16Array;
  };

/** In an order that the chunk's key fixes. A region's id is read from these, since it is no part of a cell's key. */
export function coversOf({ grounds, corridors, cells, landforms, hexLands = [] }: Chunk): Cover[] {
  const covers: Cover[] = [];
  for (const features of [grounds, cells, landforms, hexLands])
    for (const { cover } of features) if (cover) covers.push(cover);
  for (const { stations } of corridors) covers.push(stations[0].cover, stations[stations.length - 1].cover);
  return covers;
}

/** The measures that the mesh reads. */
const SHAPING = ['elevation', 'level', 'shore', 'clearance', 'guard'] as const;
/** Rounding the wilderness to this keeps the faint, far effects of an edit from changing a tile at all. */
const GRAIN_M = 1 / 32;

const BLOCK_M = 16;
/** Neighbouring sites of a chunk, which share one short list of the features in reach. */
interface Block {
  box: Box;
  sites: number[];
}
const blocksOf = remembered(({ sites }: TilePatch): Block[] => {
  const members = new Map<number, number[]>();
  sites.forEach(({ x, y }, site) => {
    const block = CHUNK_M * Math.floor(y / BLOCK_M) + Math.floor(x / BLOCK_M);
    append(members, block, site);
  });
  return [...members.values()].map((own) => ({
    box: boxOf(
      own.map((site) => sites[site]),
      0.01,
    ),
    sites: own,
  }));
});

const shifted = ({ minX, minY, maxX, maxY }: Box, x: number, y: number): Box => ({
  minX: minX + x,
  minY: minY + y,
  maxX: maxX + x,
  maxY: maxY + y,
});

const WATER_BIOME = BIOMES.indexOf('water');
const ROCK_BIOME = BIOMES.indexOf('rock');

/** A cover as tiles hold it. The open sea has none. */
const codesOf = (cover: Cover | undefined, index: number): Record<'biome' | 'index' | 'seed', number> => ({
  biome: cover ? BIOMES.indexOf(cover.biome) : WATER_BIOME,
  index,
  seed: (cover?.seed ?? 0) | 0,
});

/** Asks the floors, and then the wilderness, what each of a chunk's tiles is. */
export function tilesOf(chunk: Chunk, shape: TileShape): ChunkTiles {
  const patch = shape.patch();
  const { sites } = patch;
  const count = sites.length;
  const [measure, kind] = [(): Float32Array => new Float32Array(count), (): Uint8Array => new Uint8Array(count)];
  const tiles: ChunkTiles = {
    x: measure(),
    y: measure(),
    elevation: measure(),
    level: measure(),
    shore: measure(),
    clearance: measure(),
    guard: measure(),
    prominence: measure(),
    form: kind(),
    water: kind(),
    biome: kind(),
    edge: kind(),
    keys: new Uint32Array(count),
    stamps: new Uint32Array(count),
    cover: new Int16Array(count),
  };
  const floors = new FloorField(chunk.box, chunk.grounds, chunk.corridors);
  const regions = new LandCover(chunk.cells, chunk.landforms);
  const wilds = new WildField(
    shape.covering(chunk, regions),
    numbersOf(
      chunk.posts.map(({ points }) => points),
      chunk.clearances,
    ),
    chunk.bulwarks.flatMap(({ points }) => points),
    chunk.channels.flatMap(({ points }) => points),
    chunk.views,
    chunk.clearances,
    chunk.edges,
  );
  const coverCodes = new Map(coversOf(chunk).map((cover, at) => [cover, codesOf(cover, at)]));
  const place = mix(mix(0, chunk.column), chunk.row);
  const lay = (tile: number, near: WildField): void => {
    const x = (tiles.x[tile] = chunk.column * CHUNK_M + sites[tile].x);
    const y = (tiles.y[tile] = chunk.row * CHUNK_M + sites[tile].y);
    const floor = floors.at(x, y);
    const wild = near.at(x, y);
    const cover = floor.cover ?? wild.cover;
    const isWater = !floor.cover && wild.shoreM > 0;
    tiles.form[tile] = floor.cover ? FLOOR : isWater ? WATER : WILD;
    tiles.water[tile] = !isWater ? 0 : wild.isLake ? 2 : 1;
    tiles.elevation[tile] = floor.cover ? floor.heightM : roundTo(shape.wildHeightM(wild), GRAIN_M);
    tiles.level[tile] = floor.cover ? Math.min(wild.levelM, Math.max(0, floor.heightM - 1)) : wild.levelM;
    tiles.clearance[tile] = floor.cover ? -floor.marginM : roundTo(wild.floorAwayM, 4 * GRAIN_M);
    tiles.shore[tile] = Math.min(wild.shoreM, tiles.clearance[tile] || GRAIN_M);
    tiles.guard[tile] = floor.cover || isWater ? 0 : roundTo(wild.guardM, GRAIN_M);
    tiles.prominence[tile] = floor.cover ? 0 : wild.prominenceM;
    const codes = (cover && coverCodes.get(cover)) ?? codesOf(cover, -1);
    tiles.biome[tile] = isWater
      ? WATER_BIOME
      : codes.biome === WATER_BIOME && wild.isBulwark
        ? ROCK_BIOME
        : !floor.cover && wild.biome
          ? BIOMES.indexOf(wild.biome)
          : codes.biome;
    tiles.edge[tile] = floor.cover ? 0 : wild.edge;
    tiles.cover[tile] = codes.index;
    tiles.keys[tile] = mix(mix(place, tile), codes.seed);
  };
  for (const { box, sites: members } of blocksOf(patch)) {
    const near = wilds.within(shifted(box, chunk.column * CHUNK_M, chunk.row * CHUNK_M));
    for (const tile of members) lay(tile, near);
  }
  for (const values of [
    tiles.keys,
    tiles.form,
    tiles.edge,
    ...SHAPING.map((name) => new Uint32Array(tiles[name].buffer)),
  ]) {
    for (let tile = 0; tile < count; tile++) tiles.stamps[tile] = mix(tiles.stamps[tile], values[tile]);
  }
  return tiles;
}
