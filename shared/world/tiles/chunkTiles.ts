import { mix } from '../../geometry/hash';
import { grown, inBox } from '../../geometry/plane';
import { BIOMES } from '../../library/biomes';
import { THEMES } from '../../project/vocabulary';
import type { Cover, Fixture, Post } from '../features/features';
import { CHUNK_M, chunkPatch, APRON_M, type Chunk } from './chunks';
import { FloorField } from './floorField';
import { LandCover } from './landCover';
import { FLOOR, WATER, WILD } from './tileMap';
import { POST_REACH_M, WildField } from './wildField';

export const MEASURES = ['x', 'y', 'elevation', 'level', 'shore', 'clearance', 'guard', 'prominence'] as const;
export const KINDS = ['form', 'water', 'biome', 'theme'] as const;

export type ChunkTiles = Record<(typeof MEASURES)[number], Float32Array> &
  Record<(typeof KINDS)[number], Uint8Array> & {
    keys: Uint32Array;
    /** Each tile's cover, as an index into `coversOf(chunk)`, or -1. */
    cover: Int16Array;
  };

/** In an order that the chunk's key fixes. A region's id is read from these, since it is no part of a cell's key. */
export const coversOf = ({ grounds, corridors, cells, landforms }: Chunk): Cover[] => [
  ...[...grounds, ...cells, ...landforms].flatMap(({ cover }) => cover ?? []),
  ...corridors.flatMap(({ stations }) => [stations[0].cover, stations[stations.length - 1].cover]),
];

/** How high the player might climb on something solid. */
const CLIMBABLE_M = 2.4;
const postOn = ({ x, y, heightM }: Fixture): Post => ({ x, y, heightM: heightM + CLIMBABLE_M });

function wildFieldOf(chunk: Chunk): WildField {
  const { grounds, corridors, fixtures, views, rivers, raised } = chunk;
  const reach = grown(chunk.box, POST_REACH_M - APRON_M);
  const isNear = ({ x, y }: { x: number; y: number }): boolean => inBox(reach, x, y);
  const posts = [
    ...[...grounds, ...corridors].flatMap((floor) => floor.posts),
    ...fixtures.filter(({ isSolid }) => isSolid).map(postOn),
    ...views.flatMap(({ screen }) => screen ?? []),
    ...raised,
  ];
  const channels = [...rivers, ...corridors].flatMap(({ channel }) => channel);
  return new WildField(
    new LandCover(chunk.cells, chunk.landforms),
    posts.filter(isNear),
    channels.filter(isNear),
    views,
    chunk.clearances,
  );
}

/** Asks the floors, and then the wilderness, what each of a chunk's tiles is. */
export function tilesOf(chunk: Chunk): ChunkTiles {
  const { sites } = chunkPatch();
  const count = sites.length;
  const tiles = {
    ...Object.fromEntries(MEASURES.map((name) => [name, new Float32Array(count)])),
    ...Object.fromEntries(KINDS.map((name) => [name, new Uint8Array(count)])),
    keys: new Uint32Array(count),
    cover: new Int16Array(count),
  } as ChunkTiles;
  const floors = new FloorField(chunk.box, chunk.grounds, chunk.corridors);
  const wilds = wildFieldOf(chunk);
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
    tiles.elevation[tile] = floor.cover ? floor.heightM : wild.heightM;
    tiles.level[tile] = floor.cover ? Math.min(wild.levelM, Math.max(0, floor.heightM - 1)) : wild.levelM;
    tiles.clearance[tile] = floor.cover ? -floor.marginM : wild.floorAwayM;
    tiles.shore[tile] = Math.min(wild.shoreM, tiles.clearance[tile]);
    tiles.guard[tile] = wild.guardM;
    tiles.prominence[tile] = floor.cover ? 0 : wild.prominenceM;
    tiles.biome[tile] = BIOMES.indexOf(isWater || !cover ? 'water' : cover.biome);
    tiles.theme[tile] = cover ? THEMES.indexOf(cover.theme) : 0;
    tiles.cover[tile] = (cover && coverIndex.get(cover)) ?? -1;
    tiles.keys[tile] = mix(mix(place, tile), cover?.seed ?? 0);
  }
  return tiles;
}
