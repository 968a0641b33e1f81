import { fingerprint } from '../../geometry/fingerprint';
import { HexGrid } from '../../geometry/hexGrid';
import { grown, type Box } from '../../geometry/plane';
import { hexPatch, organicPatch, type Patch } from '../../geometry/tiling';
import type { Symmetry } from '../../project/schema';
import type { Tiling } from '../../project/vocabulary';
import {
  featureFinder,
  keysOf,
  postAt,
  type ChannelPoint,
  type Corridor,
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
import type { StageContext } from '../recipe/stage';
import { LandCover, SHORE_REACH_M } from './landCover';
import { sealsOf } from './seals';
import { CHUNK_M, Dealer, squareKey, squareOf, squareOfKey, type Share, type Square } from './squares';
import { POST_REACH_M, VIEW_HALF_WIDTH_M } from './wildField';

const TILES_PER_CHUNK = 512;
/** A chunk's triangles reach this far outside it. */
export const APRON_M = 5.5;

/** Hex tiles fill a chunk in 16 rows of 14, which is within 1% of regular. */
const LARGEST_HEXES = new HexGrid(CHUNK_M / 3.5, CHUNK_M / 4);
export const HEX_TILE_GRID = LARGEST_HEXES.magnified().magnified();
/** By magnification. */
export const HEX_GRIDS: readonly HexGrid[] = [LARGEST_HEXES, LARGEST_HEXES.magnified(), HEX_TILE_GRID];

const patches: Partial<Record<Tiling, Patch>> = {};
export const chunkPatch = (tiling: Tiling): Patch =>
  (patches[tiling] ??= tiling === 'hex' ? hexPatch(HEX_TILE_GRID, CHUNK_M) : organicPatch(TILES_PER_CHUNK, CHUNK_M));

/** A square of the world, with every feature that can touch its tiles or its triangles. */
export interface Chunk extends Square {
  /** With the apron. */
  box: Box;
  /** Changes with anything that its tiles depend on. */
  key: string;
  clearances: Clearances;
  symmetry: Symmetry | undefined;
  grounds: Ground[];
  corridors: Corridor[];
  cells: WildCell[];
  landforms: Landform[];
  views: View[];
  fixtures: Fixture[];
  posts: Share<Post>[];
  bulwarks: Share<Post>[];
  channels: Share<ChannelPoint>[];
  /** With hex tiles: what each has inherited from the larger hexes. */
  hexLands?: HexLand[];
}

type Features = Pick<Layers, 'plan' | 'grounds' | 'corridors' | 'wilderness' | 'rivers' | 'views' | 'fixtures'>;

/** The squares that hold any land or shallows, row by row. */
function squaresOf({ grounds, corridors, wilderness, rivers }: Features): Square[] {
  const keys = new Set<number>();
  const cover = ({ minX, minY, maxX, maxY }: Box, reachM: number): void => {
    for (let row = Math.floor((minY - reachM) / CHUNK_M); row * CHUNK_M < maxY + reachM; row++) {
      for (let column = Math.floor((minX - reachM) / CHUNK_M); column * CHUNK_M < maxX + reachM; column++)
        keys.add(squareKey(column, row));
    }
  };
  for (const { box } of [...grounds, ...rivers]) cover(box, POST_REACH_M);
  for (const { stations } of corridors) {
    for (const { x, y, leftM, rightM } of stations)
      cover({ minX: x, minY: y, maxX: x, maxY: y }, POST_REACH_M + Math.max(leftM, rightM));
  }
  for (const { box, terrain } of wilderness.cells) if (!terrain.water) cover(box, LandCover.CELL_REACH_M - 8);
  for (const { box, terrain } of wilderness.landforms) if (!terrain.water) cover(box, SHORE_REACH_M);
  return [...keys].sort((one, other) => one - other).map(squareOfKey);
}

const WIDEST_CHANNEL_M = 18;
const POSTS = new Dealer<Post>(POST_REACH_M);
const BULWARKS = new Dealer<Post>(POST_REACH_M);
const CHANNELS = new Dealer<ChannelPoint>(SHORE_REACH_M + WIDEST_CHANNEL_M);

export function chunksOf(features: Features, { project, repairs, memo }: StageContext): Chunk[] {
  const { grounds, corridors, wilderness, rivers, views, fixtures } = features;
  const seals = sealsOf(features, memo);
  const loosePosts: Post[] = [
    ...seals.lifts,
    ...views.flatMap(({ screen }) => screen ?? []),
    ...repairs.flatMap((repair) => (repair.kind === 'raise' ? postAt(repair, repair.heightM) : [])),
  ];
  const find = {
    grounds: featureFinder(grounds, APRON_M),
    corridors: featureFinder(corridors, APRON_M),
    fixtures: featureFinder(fixtures, APRON_M),
    cells: featureFinder(wilderness.cells, LandCover.CELL_REACH_M),
    landforms: featureFinder(wilderness.landforms, SHORE_REACH_M),
    views: featureFinder(views, SHORE_REACH_M + VIEW_HALF_WIDTH_M),
  };
  const posts = POSTS.deal([...[...grounds, ...corridors].map((floor) => floor.posts), loosePosts]);
  const channels = CHANNELS.deal([...rivers, ...corridors].map(({ channel }) => channel));
  const bulwarks = BULWARKS.deal(seals.bulwarks);
  const { clearances } = features.plan;
  return squaresOf(features).map(({ column, row }) => {
    const own = squareOf({ column, row });
    const chunk: Chunk = {
      column,
      row,
      box: grown(own, APRON_M),
      key: '',
      clearances,
      symmetry: project.symmetry,
      grounds: find.grounds(own),
      corridors: find.corridors(own),
      fixtures: find.fixtures(own),
      cells: find.cells(own),
      landforms: find.landforms(own),
      views: find.views(own),
      posts: posts.get(squareKey(column, row)) ?? [],
      bulwarks: bulwarks.get(squareKey(column, row)) ?? [],
      channels: channels.get(squareKey(column, row)) ?? [],
    };
    chunk.key = fingerprint(
      column,
      row,
      clearances,
      keysOf(
        chunk.grounds,
        chunk.corridors,
        chunk.cells,
        chunk.landforms,
        chunk.views,
        chunk.posts,
        chunk.bulwarks,
        chunk.channels,
      ),
    );
    return chunk;
  });
}
