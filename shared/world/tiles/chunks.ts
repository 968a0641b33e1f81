import { fingerprint } from '../../geometry/fingerprint';
import { HexGrid } from '../../geometry/hexGrid';
import { square } from '../../geometry/maths';
import { grown, squaredDistanceToBox, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { hexPatch, organicPatch, type Patch } from '../../geometry/tiling';
import type { Tiling } from '../../project/vocabulary';
import {
  keysOf,
  type ChannelPoint,
  type Corridor,
  type Feature,
  type Fixture,
  type Ground,
  type Landform,
  type Post,
  type View,
  type WildCell,
} from '../features/features';
import type { HexLand } from '../hexes/magnify';
import type { Clearances } from '../layout/clearances';
import type { Layers } from '../recipe/layers';
import type { Repair } from '../recipe/repairs';
import { LandCover, SHORE_REACH_M } from './landCover';
import { POST_REACH_M, VIEW_HALF_WIDTH_M } from './wildField';

export const CHUNK_M = 64;
const TILES_PER_CHUNK = 512;
/** A chunk's triangles reach this far outside it. */
const APRON_M = 5.5;

/** Hex tiles fill a chunk in 16 rows of 14, which is within 1% of regular. */
const LARGEST_HEXES = new HexGrid(CHUNK_M / 3.5, CHUNK_M / 4);
export const HEX_TILE_GRID = LARGEST_HEXES.magnified().magnified();
/** By magnification. */
export const HEX_GRIDS: readonly HexGrid[] = [LARGEST_HEXES, LARGEST_HEXES.magnified(), HEX_TILE_GRID];

const patches: Partial<Record<Tiling, Patch>> = {};
export const chunkPatch = (tiling: Tiling): Patch =>
  (patches[tiling] ??= tiling === 'hex' ? hexPatch(HEX_TILE_GRID, CHUNK_M) : organicPatch(TILES_PER_CHUNK, CHUNK_M));

export const squareOf = ({ column, row }: Pick<Chunk, 'column' | 'row'>): Box => ({
  minX: column * CHUNK_M,
  minY: row * CHUNK_M,
  maxX: (column + 1) * CHUNK_M,
  maxY: (row + 1) * CHUNK_M,
});

/** A square of the world, with every feature that can touch its tiles or its triangles. */
export interface Chunk {
  column: number;
  row: number;
  /** With the apron. */
  box: Box;
  /** Changes with anything that its tiles depend on. */
  key: string;
  clearances: Clearances;
  grounds: Ground[];
  corridors: Corridor[];
  cells: WildCell[];
  landforms: Landform[];
  views: View[];
  fixtures: Fixture[];
  /** The x, y and height of each post, packed because every tile reads them all. */
  posts: number[];
  channels: ChannelPoint[];
  /** With hex tiles: what each has inherited from the larger hexes. */
  hexLands?: HexLand[];
}

type Features = Pick<Layers, 'plan' | 'grounds' | 'corridors' | 'wilderness' | 'rivers' | 'views' | 'fixtures'>;

/** The squares that hold any land or shallows, row by row. */
function squaresOf({ grounds, corridors, wilderness, rivers }: Features): [column: number, row: number][] {
  const isDry = ({ terrain }: WildCell | Landform): boolean => !terrain.water;
  const boxes = [
    ...[...grounds, ...rivers].map(({ box }) => grown(box, POST_REACH_M)),
    ...corridors.flatMap(({ stations }) =>
      stations.map(({ x, y, leftM, rightM }) =>
        grown({ minX: x, minY: y, maxX: x, maxY: y }, POST_REACH_M + Math.max(leftM, rightM)),
      ),
    ),
    ...wilderness.cells.filter(isDry).map(({ box }) => grown(box, LandCover.CELL_REACH_M - 8)),
    ...wilderness.landforms.filter(isDry).map(({ box }) => grown(box, SHORE_REACH_M)),
  ];
  const rows = new Map<number, Set<number>>();
  for (const { minX, minY, maxX, maxY } of boxes) {
    for (let row = Math.floor(minY / CHUNK_M); row * CHUNK_M < maxY; row++) {
      const columns = rows.get(row) ?? new Set();
      rows.set(row, columns);
      for (let column = Math.floor(minX / CHUNK_M); column * CHUNK_M < maxX; column++) columns.add(column);
    }
  }
  return [...rows]
    .flatMap(([row, columns]) => [...columns].map((column): [number, number] => [column, row]))
    .sort(([column, row], [otherColumn, otherRow]) => row - otherRow || column - otherColumn);
}

/** How high the player might climb on something solid. */
const CLIMBABLE_M = 2.4;
const WIDEST_CHANNEL_M = 18;
const SQUARES_PER_ROW = 0x8000;

export const squareKey = (column: number, row: number): number => row * SQUARES_PER_ROW + column;

/** Deals points out to the squares that they lie within reach of, in the order that they were given. */
function bySquare<Item extends Point>(items: readonly Item[], reachM: number): Map<number, Item[]> {
  const dealt = new Map<number, Item[]>();
  for (const item of items) {
    const { x, y } = item;
    for (let row = Math.floor((y - reachM) / CHUNK_M); row * CHUNK_M <= y + reachM; row++) {
      for (let column = Math.floor((x - reachM) / CHUNK_M); column * CHUNK_M <= x + reachM; column++) {
        if (squaredDistanceToBox(squareOf({ column, row }), x, y) >= square(reachM)) continue;
        const list = dealt.get(squareKey(column, row));
        if (list) list.push(item);
        else dealt.set(squareKey(column, row), [item]);
      }
    }
  }
  return dealt;
}

export function featureFinder<Item extends Feature>(items: readonly Item[], reachM: number): (box: Box) => Item[] {
  const index = new SpatialIndex(items, ({ box }) => grown(box, reachM));
  return (box) => index.within(box);
}

export function chunksOf(features: Features, repairs: readonly Repair[]): Chunk[] {
  const { grounds, corridors, wilderness, rivers, views, fixtures } = features;
  const posts: Post[] = [
    ...[...grounds, ...corridors].flatMap((floor) => floor.posts),
    ...fixtures.filter(({ isSolid }) => isSolid).map(({ x, y, heightM }) => ({ x, y, heightM: heightM + CLIMBABLE_M })),
    ...views.flatMap(({ screen }) => screen ?? []),
    ...repairs.filter((repair) => repair.kind === 'raise'),
  ];
  const find = {
    grounds: featureFinder(grounds, APRON_M),
    corridors: featureFinder(corridors, APRON_M),
    fixtures: featureFinder(fixtures, APRON_M),
    cells: featureFinder(wilderness.cells, LandCover.CELL_REACH_M),
    landforms: featureFinder(wilderness.landforms, SHORE_REACH_M),
    views: featureFinder(views, SHORE_REACH_M + VIEW_HALF_WIDTH_M),
  };
  const postsBySquare = bySquare(posts, POST_REACH_M);
  const channelsBySquare = bySquare(
    [...rivers, ...corridors].flatMap(({ channel }) => channel),
    SHORE_REACH_M + WIDEST_CHANNEL_M,
  );
  const { clearances } = features.plan;
  return squaresOf(features).map(([column, row]) => {
    const own = squareOf({ column, row });
    const chunk: Chunk = {
      column,
      row,
      box: grown(own, APRON_M),
      key: '',
      clearances,
      grounds: find.grounds(own),
      corridors: find.corridors(own),
      fixtures: find.fixtures(own),
      cells: find.cells(own),
      landforms: find.landforms(own),
      views: find.views(own),
      posts: [],
      channels: channelsBySquare.get(squareKey(column, row)) ?? [],
    };
    for (const { x, y, heightM } of postsBySquare.get(squareKey(column, row)) ?? []) chunk.posts.push(x, y, heightM);
    const keys = keysOf(chunk.grounds, chunk.corridors, chunk.cells, chunk.landforms, chunk.views);
    chunk.key = fingerprint(column, row, clearances, keys, chunk.posts, chunk.channels);
    return chunk;
  });
}
