import FlatQueue from 'flatqueue';
import { neighborsOf, type Adjacency } from '../geometry/adjacency';

export interface Watershed extends Adjacency {
  heightsM: ArrayLike<number>;
  isSea: (tile: number) => boolean;
}

export interface Drainage {
  downstream: Int32Array;
  /** The land, each tile after the one that it drains to. */
  seaToRidge: Int32Array;
}

const NO_TILE = -1;

/** Floods the land from the sea upward, so that every tile drains by the lowest way out, even from a hollow. */
export function drainageOf({ count, neighborStart, neighborList, heightsM, isSea }: Watershed): Drainage {
  const downstream = new Int32Array(count).fill(NO_TILE);
  const seaToRidge = new Int32Array(count);
  const isReached = new Uint8Array(count).map((_, tile) => Number(isSea(tile)));
  const shore = new FlatQueue<number>();
  let reachedCount = 0;
  function floodFrom(tile: number): void {
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const above = neighborList[at];
      if (isReached[above]) continue;
      isReached[above] = 1;
      downstream[above] = tile;
      seaToRidge[reachedCount++] = above;
      shore.push(above, heightsM[above]);
    }
  }
  for (let tile = 0; tile < count; tile++) if (isSea(tile)) floodFrom(tile);
  for (let tile = shore.pop(); tile !== undefined; tile = shore.pop()) floodFrom(tile);
  return { downstream, seaToRidge: seaToRidge.subarray(0, reachedCount) };
}

/** Where water goes on land that is left as it is: by the lowest way out, and in a hollow down to a bottom that drains nowhere. */
export function downhillOf(terrain: Watershed): Int32Array {
  const { heightsM, isSea } = terrain;
  const lower = (one: number, other: number): number => (heightsM[other] < heightsM[one] ? other : one);
  return drainageOf(terrain).downstream.map((outlet, tile) => {
    if (isSea(tile) || (outlet !== NO_TILE && heightsM[outlet] <= heightsM[tile])) return outlet;
    const lowest = neighborsOf(terrain, tile).reduce(lower, tile);
    return lowest === tile ? NO_TILE : lowest;
  });
}
