import { fingerprint } from '../cache/fingerprint';
import { square } from '../geometry/maths';
import { squaredDistanceToBox, type Box, type Point } from '../geometry/plane';
import { append } from '../graph/grouped';

export const CHUNK_M = 64;
/** No level reaches this many squares from the origin. */
const HALF_ROW = 0x4000;

export interface Square {
  column: number;
  row: number;
}

export const squareOf = ({ column, row }: Square): Box => ({
  minX: column * CHUNK_M,
  minY: row * CHUNK_M,
  maxX: (column + 1) * CHUNK_M,
  maxY: (row + 1) * CHUNK_M,
});

/** A number for each square of the map, which orders them row by row. */
export const squareKey = (column: number, row: number): number => (2 * row + 1) * HALF_ROW + column;

export function squareOfKey(key: number): Square {
  const row = Math.floor(key / (2 * HALF_ROW));
  return { column: key - squareKey(0, row), row };
}

/** Those of one feature's points that lie within reach of one square. */
export interface ChunkPoints<Item> {
  key: string;
  points: Item[];
}

/** Deals lists of points out to the squares in their reach. A feature that has not changed is not dealt again. */
export class ChunkSorter<Item extends Point> {
  private readonly sorted = new WeakMap<readonly Item[], [square: number, share: ChunkPoints<Item>][]>();

  constructor(private readonly reachM: number) {}

  /** By `squareKey`, in the order of the lists. */
  sort(lists: readonly (readonly Item[])[]): Map<number, ChunkPoints<Item>[]> {
    const bySquare = new Map<number, ChunkPoints<Item>[]>();
    for (const list of lists) {
      const shares = this.sorted.get(list) ?? this.byChunk(list);
      this.sorted.set(list, shares);
      for (const [key, share] of shares) append(bySquare, key, share);
    }
    return bySquare;
  }

  private byChunk(list: readonly Item[]): [number, ChunkPoints<Item>][] {
    const { reachM } = this;
    const bySquare = new Map<number, Item[]>();
    for (const item of list) {
      const { x, y } = item;
      for (let row = Math.floor((y - reachM) / CHUNK_M); row * CHUNK_M <= y + reachM; row++) {
        for (let column = Math.floor((x - reachM) / CHUNK_M); column * CHUNK_M <= x + reachM; column++) {
          if (squaredDistanceToBox(squareOf({ column, row }), x, y) < square(reachM))
            append(bySquare, squareKey(column, row), item);
        }
      }
    }
    return [...bySquare].map(([key, points]) => [key, { key: fingerprint(points), points }]);
  }
}
