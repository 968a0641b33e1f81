import { fingerprint } from '../../geometry/fingerprint';
import { grown, type Box } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { organicPatch, type Patch } from '../../geometry/tiling';
import type { Corridor, Feature, Fixture, Ground, Landform, Post, River, View, WildCell } from '../features/features';
import type { Clearances } from '../layout/clearances';
import type { Layers } from '../recipe/layers';
import type { Repair } from '../recipe/repairs';
import { LandCover, SHORE_REACH_M } from './landCover';
import { POST_REACH_M } from './wildField';

export const CHUNK_M = 64;
const TILES_PER_CHUNK = 512;
/** A chunk's triangles, and the tiles that shade them, reach this far outside it. */
export const APRON_M = 10;
export const MOST_CHUNKS = 6000;

let patch: Patch | undefined;
export const chunkPatch = (): Patch => (patch ??= organicPatch(TILES_PER_CHUNK, CHUNK_M));

/** A square of the world, with every feature that can touch its tiles or its triangles. */
export interface Chunk {
  column: number;
  row: number;
  /** With the apron. */
  box: Box;
  /** Changes with the chunk's place and with any of its features. */
  key: string;
  clearances: Clearances;
  grounds: Ground[];
  corridors: Corridor[];
  cells: WildCell[];
  landforms: Landform[];
  rivers: River[];
  views: View[];
  fixtures: Fixture[];
  /** Where repairs have raised the wilderness. */
  raised: Post[];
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

export function chunksOf(features: Features, repairs: readonly Repair[]): Chunk[] {
  const squares = squaresOf(features);
  if (squares.length > MOST_CHUNKS) {
    const squareKm = (count: number): string => ((count * CHUNK_M * CHUNK_M) / 1e6).toFixed(1);
    throw new RangeError(
      `The level would cover ${squareKm(squares.length)} km², and the limit is ${squareKm(MOST_CHUNKS)} km². Draw its bubbles nearer together.`,
    );
  }
  const finder = <Item extends Feature>(items: readonly Item[], reachM: number): ((box: Box) => Item[]) => {
    const index = new SpatialIndex(items, ({ box }) => grown(box, reachM));
    return (box) => index.within(box);
  };
  const find = {
    grounds: finder(features.grounds, POST_REACH_M),
    corridors: finder(features.corridors, POST_REACH_M),
    cells: finder(features.wilderness.cells, LandCover.CELL_REACH_M),
    landforms: finder(features.wilderness.landforms, SHORE_REACH_M),
    rivers: finder(features.rivers, SHORE_REACH_M),
    views: finder(features.views, POST_REACH_M),
    fixtures: finder(features.fixtures, POST_REACH_M),
    raised: finder(
      repairs
        .flatMap((repair) => (repair.kind === 'raise' ? [repair] : []))
        .map(({ x, y, heightM }) => ({
          x,
          y,
          heightM,
          key: fingerprint(x, y, heightM),
          box: { minX: x, minY: y, maxX: x, maxY: y },
        })),
      POST_REACH_M,
    ),
  };
  const { clearances } = features.plan;
  return squares.map(([column, row]) => {
    const [minX, minY] = [column * CHUNK_M, row * CHUNK_M];
    const box = grown({ minX, minY, maxX: minX + CHUNK_M, maxY: minY + CHUNK_M }, APRON_M);
    const near = {
      grounds: find.grounds(box),
      corridors: find.corridors(box),
      cells: find.cells(box),
      landforms: find.landforms(box),
      rivers: find.rivers(box),
      views: find.views(box),
      fixtures: find.fixtures(box),
      raised: find.raised(box),
    };
    const keys = Object.values(near).map((list: Feature[]) => list.map(({ key }) => key));
    return { column, row, box, clearances, key: fingerprint(column, row, clearances, keys), ...near };
  });
}
