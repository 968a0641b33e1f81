import { fingerprint } from '../../cache/fingerprint';
import { boxOf, grown, type Box } from '../../geometry/plane';
import { optional, projectFields, type Inputs } from '../../pipeline/inputs';
import type { Context } from '../../pipeline/operator';
import { projectPresets } from '../../pipeline/projectPresets';
import type { Edge } from '../../project/presets/edges';
import type { Symmetry } from '../../project/schema';
import { postAt, type Post } from '../../scene/post';
import type { Clearances } from '../layout/clearances';
import { PLAN } from '../layout/plan';
import { repairsOfKind } from '../repairs';
import {
  CORRIDORS,
  EDGE_POSTS,
  featureFinder,
  FIXTURES,
  GROUNDS,
  keysOf,
  RIVERS,
  VIEWS,
  WILDERNESS,
  type ChannelPoint,
  type Corridor,
  type EdgePost,
  type Fixture,
  type Ground,
  type Landform,
  type View,
  type WildCell,
} from '../shapes/features';
import { LandCover, SHORE_REACH_M, type CoverSample } from '../shapes/landCover';
import { LIE } from '../shapes/lie';
import { POST_REACH_M, VIEW_HALF_WIDTH_M } from '../shapes/wildField';
import { CHUNK_M, ChunkSorter, squareKey, squareOf, squareOfKey, type ChunkPoints, type Square } from '../squares';
import { sealsOf } from './seals';

/** A chunk's triangles reach this far outside it. */
export const APRON_M = 5.5;

/** What a hex hands down to the smaller ones that take its place. */
export interface HexLand extends Pick<CoverSample, 'cover' | 'isLake' | 'reliefM'> {
  isWater: boolean;
}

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
  edges: readonly Edge[];
  posts: ChunkPoints<EdgePost>[];
  bulwarks: ChunkPoints<Post>[];
  channels: ChunkPoints<ChannelPoint>[];
  /** With hex tiles: what each has inherited from the larger hexes. */
  hexLands?: HexLand[];
}

export const CHUNK_READS = {
  project: projectFields('symmetry', 'tiling'),
  repairs: repairsOfKind('raise'),
  edges: projectPresets('edges'),
  edged: optional({ posts: EDGE_POSTS }),
  lie: LIE,
  plan: PLAN,
  grounds: GROUNDS,
  corridors: CORRIDORS,
  wilderness: WILDERNESS,
  rivers: RIVERS,
  views: VIEWS,
  fixtures: FIXTURES,
};

const INLAND_REACH_M = 40;

/** The squares that hold any land or shallows, row by row. */
function squaresOf({ grounds, corridors, wilderness, rivers, lie, plan }: Inputs<typeof CHUNK_READS>): Square[] {
  const keys = new Set<number>();
  const cover = ({ minX, minY, maxX, maxY }: Box, reachM: number): void => {
    for (let row = Math.floor((minY - reachM) / CHUNK_M); row * CHUNK_M < maxY + reachM; row++) {
      for (let column = Math.floor((minX - reachM) / CHUNK_M); column * CHUNK_M < maxX + reachM; column++)
        keys.add(squareKey(column, row));
    }
  };
  const reachM = lie.isInland ? INLAND_REACH_M : POST_REACH_M;
  for (const { box } of grounds) cover(box, reachM);
  for (const { stations } of corridors) {
    for (const { x, y, leftM, rightM } of stations)
      cover({ minX: x, minY: y, maxX: x, maxY: y }, reachM + Math.max(leftM, rightM));
  }
  // Inland, the rest is the horizon's.
  if (lie.isInland) for (const built of plan.keepOuts) cover(boxOf([built], built.radiusM), reachM);
  else {
    for (const { box } of rivers) cover(box, POST_REACH_M);
    for (const { box, terrain } of wilderness.cells) if (!terrain.water) cover(box, LandCover.CELL_REACH_M - 8);
    for (const { box, terrain } of wilderness.landforms) if (!terrain.water) cover(box, SHORE_REACH_M);
  }
  return [...keys].sort((one, other) => one - other).map(squareOfKey);
}

const WIDEST_CHANNEL_M = 18;
const POSTS = new ChunkSorter<EdgePost>(POST_REACH_M);
const BULWARKS = new ChunkSorter<Post>(POST_REACH_M);
const CHANNELS = new ChunkSorter<ChannelPoint>(SHORE_REACH_M + WIDEST_CHANNEL_M);

export function chunksOf(features: Context<typeof CHUNK_READS>): Chunk[] {
  const { project, repairs, memo, grounds, corridors, wilderness, rivers, views, fixtures } = features;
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
  const posts = POSTS.sort([
    ...(features.edged?.posts ?? [...grounds, ...corridors].map((floor) => floor.posts)),
    loosePosts,
  ]);
  const [edges, edgesKey] = [features.edges.all, fingerprint(features.edges.all)];
  const channels = CHANNELS.sort([...rivers, ...corridors].map(({ channel }) => channel));
  const bulwarks = BULWARKS.sort(seals.bulwarks);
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
      edges,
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
      edgesKey,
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
