import FlatQueue from 'flatqueue';
import { isAtEdge, neighborsOf, type Adjacency } from '../geometry/adjacency';

export interface Watershed extends Adjacency {
  heightsM: ArrayLike<number>;
  isSea: Uint8Array;
}

export interface Drainage {
  downstream: Int32Array;
  /** The land, each tile after the one that it drains to. */
  seaToRidge: Int32Array;
}

const NO_TILE = -1;

/** Lower than any land, so that the sea is flooded from first. */
const SEA_FIRST = -1e9;

function startAtTheCoast(shore: FlatQueue<number>, tiles: Adjacency, isSea: Uint8Array): void {
  for (let tile = 0; tile < isSea.length; tile++)
    if (isSea[tile] && isAtEdge(tiles, isSea, tile)) shore.push(tile, SEA_FIRST + tile);
}

/** Floods the land from the sea upward, so that every tile drains by the lowest way out, even from a hollow. */
export function drainageOf({ count, neighborStart, neighborList, heightsM, isSea }: Watershed): Drainage {
  const downstream = new Int32Array(count).fill(NO_TILE);
  const seaToRidge = new Int32Array(count);
  const isReached = isSea.slice();
  const shore = new FlatQueue<number>();
  let reachedCount = 0;
  startAtTheCoast(shore, { count, neighborStart, neighborList }, isSea);
  for (let tile = shore.pop(); tile !== undefined; tile = shore.pop()) {
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const above = neighborList[at];
      if (isReached[above]) continue;
      isReached[above] = 1;
      downstream[above] = tile;
      seaToRidge[reachedCount++] = above;
      shore.push(above, heightsM[above]);
    }
  }
  return { downstream, seaToRidge: seaToRidge.subarray(0, reachedCount) };
}

/** Where water goes on land that is left as it is: by the lowest way out, and in a hollow down to a bottom that drains nowhere. */
export function downhillOf(terrain: Watershed): Int32Array {
  const { heightsM, isSea } = terrain;
  const lower = (one: number, other: number): number => (heightsM[other] < heightsM[one] ? other : one);
  return drainageOf(terrain).downstream.map((outlet, tile) => {
    if (isSea[tile] || (outlet !== NO_TILE && heightsM[outlet] <= heightsM[tile])) return outlet;
    const lowest = neighborsOf(terrain, tile).reduce(lower, tile);
    return lowest === tile ? NO_TILE : lowest;
  });
}
