import type { Column } from './tileRule';

/**
 * Keeps the tiles that pass a test, in order, at the front of the list that it is given, and counts them. One
 * tight loop for each condition is many times quicker than a chain of closures for each tile.
 */
export type Sieve = (tiles: Int32Array) => number;

export function everyTile(count: number): Int32Array {
  const tiles = new Int32Array(count);
  for (let tile = 0; tile < count; tile++) tiles[tile] = tile;
  return tiles;
}

/** `isWanted` is 1 or 0 for each of an enum's names. */
export function siftByName(tiles: Int32Array, values: Column['values'], isWanted: Uint8Array): number {
  let kept = 0;
  for (let at = 0; at < tiles.length; at++) {
    const tile = tiles[at];
    if (isWanted[values[tile]]) tiles[kept++] = tile;
  }
  return kept;
}

/** Which side of a limit passes, and whether the limit itself does. */
export interface Threshold {
  readonly limit: number;
  readonly under: boolean;
  readonly equal: boolean;
  readonly over: boolean;
}

export const passes = (value: number, { limit, under, equal, over }: Threshold): boolean =>
  value < limit ? under : value > limit ? over : equal && value === limit;

export function siftByThreshold(tiles: Int32Array, values: Column['values'], threshold: Threshold): number {
  let kept = 0;
  for (let at = 0; at < tiles.length; at++) {
    const tile = tiles[at];
    if (passes(values[tile], threshold)) tiles[kept++] = tile;
  }
  return kept;
}

export function siftBy(tiles: Int32Array, test: (tile: number) => boolean): number {
  let kept = 0;
  for (let at = 0; at < tiles.length; at++) {
    const tile = tiles[at];
    if (test(tile)) tiles[kept++] = tile;
  }
  return kept;
}
