import FlatQueue from 'flatqueue';
import type { Adjacency } from '../../geometry/adjacency';

export interface Source {
  cell: number;
  km: number;
}

export interface Spread {
  /** For each cell, the index of the source that reached it first, or -1. */
  source: Int32Array;
  km: Float32Array;
}

/** Floods outward from all the sources at once. `kmTo` may answer Infinity, to keep a source out of a cell. */
export function spread<From extends Source>(
  { count, neighborStart, neighborList }: Adjacency,
  sources: readonly From[],
  kmTo: (cell: number, from: number, kmSoFar: number, source: From) => number,
): Spread {
  const source = new Int32Array(count).fill(-1);
  const km = new Float32Array(count).fill(Infinity);
  const isDone = new Uint8Array(count);
  const front = new FlatQueue<number>();
  const reach = (cell: number, by: number, atKm: number): void => {
    if (atKm >= km[cell]) return;
    km[cell] = atKm;
    source[cell] = by;
    front.push(cell, atKm);
  };
  sources.forEach((each, index) => reach(each.cell, index, each.km));
  for (let cell = front.pop(); cell !== undefined; cell = front.pop()) {
    if (isDone[cell]) continue;
    isDone[cell] = 1;
    for (let at = neighborStart[cell]; at < neighborStart[cell + 1]; at++) {
      const next = neighborList[at];
      if (!isDone[next]) reach(next, source[cell], kmTo(next, cell, km[cell], sources[source[cell]]));
    }
  }
  return { source, km };
}
