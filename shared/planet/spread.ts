import FlatQueue from 'flatqueue';
import type { Adjacency } from '../geometry/adjacency';

export interface Source {
  cell: number;
  km: number;
}

export interface Spread {
  /** For each cell, the index of the source that reached it first, or -1. */
  source: Int32Array;
  km: Float32Array;
}

/** How far a cell is by way of a neighbour that a source has reached. Infinity keeps that source out of it. */
type KmTo = (cell: number, from: number, kmSoFar: number, source: number) => number;

class Flood implements Spread {
  readonly source: Int32Array;
  readonly km: Float32Array;
  private readonly isDone: Uint8Array;
  private readonly front: FlatQueue<number>;

  constructor(
    private readonly cells: Adjacency,
    sourceCount: number,
  ) {
    this.source = new Int32Array(cells.count).fill(-1);
    this.km = new Float32Array(cells.count).fill(Infinity);
    this.isDone = new Uint8Array(cells.count);
    // A border is crossed at most once, from the side that is done first.
    this.front = new FlatQueue(sourceCount + cells.neighborList.length / 2);
  }

  reach(cell: number, source: number, km: number): void {
    if (km >= this.km[cell]) return;
    this.km[cell] = km;
    this.source[cell] = source;
    this.front.push(cell, km);
  }

  /** Goes on from the nearest cell of the front, until there is none. */
  finish(kmTo: KmTo): void {
    const { front, isDone, source, km } = this;
    const { neighborStart, neighborList } = this.cells;
    for (let cell = front.pop(); cell !== undefined; cell = front.pop()) {
      if (isDone[cell]) continue;
      isDone[cell] = 1;
      for (let at = neighborStart[cell]; at < neighborStart[cell + 1]; at++) {
        const next = neighborList[at];
        if (!isDone[next]) this.reach(next, source[cell], kmTo(next, cell, km[cell], source[cell]));
      }
    }
  }
}

/** Floods outward from all the sources at once. */
export function spread(cells: Adjacency, sources: readonly Source[], kmTo: KmTo): Spread {
  const flood = new Flood(cells, sources.length);
  sources.forEach(({ cell, km }, index) => flood.reach(cell, index, km));
  flood.finish(kmTo);
  return { source: flood.source, km: flood.km };
}
