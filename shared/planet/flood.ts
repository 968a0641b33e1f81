import FlatQueue from 'flatqueue';
import type { Adjacency } from '../geometry/adjacency';
import { length3 } from '../geometry/maths';
import { PLANET_RADIUS_KM } from '../geometry/sphere/sphere';

export interface FloodSource {
  cell: number;
  km: number;
}

export interface Flooded {
  /** For each cell, the index of the source that reached it first, or -1. */
  source: Int32Array;
  km: Float32Array;
}

interface Cells extends Adjacency {
  readonly sites: Float32Array;
}

/** These are data and not functions, so that one compiled loop serves every flood. */
interface Going {
  /** What a kilometre counts for: into each cell, and from each source. */
  ofCells?: Float32Array;
  ofSources?: Float32Array;
  /** A source keeps to the cells that have the label of its own. */
  labels?: Int32Array;
  /** It goes no further from a cell that is beyond this. */
  reachKm?: number;
  /** The x, y and z of each source. With them, a cell is as far as the crow flies from there. */
  origins?: Float32Array;
}

class Flood implements Flooded {
  readonly source: Int32Array;
  readonly km: Float32Array;
  private readonly isDone: Uint8Array;
  private readonly front = new FlatQueue<number>();
  private readonly cells: Cells;

  constructor({ count, sites, neighborStart, neighborList }: Cells) {
    this.cells = { count, sites, neighborStart, neighborList };
    this.source = new Int32Array(count).fill(-1);
    this.km = new Float32Array(count).fill(Infinity);
    this.isDone = new Uint8Array(count);
  }

  reach(cell: number, source: number, km: number): void {
    if (km >= this.km[cell]) return;
    this.km[cell] = km;
    this.source[cell] = source;
    this.front.push(cell, km);
  }

  /** Goes on from the nearest cell of the front, until there is none within reach. */
  finish(
    ofCells: Float32Array,
    ofSources: Float32Array,
    labels: Int32Array,
    reachKm: number,
    origins?: Float32Array,
  ): void {
    const { sites, neighborStart, neighborList } = this.cells;
    const places = origins ?? sites;
    for (let cell = this.front.pop(); cell !== undefined; cell = this.front.pop()) {
      const source = this.source[cell];
      const km = this.km[cell];
      if (km > reachKm || this.isDone[cell]) continue;
      this.isDone[cell] = 1;
      const from = 3 * (origins ? source : cell);
      for (let at = neighborStart[cell]; at < neighborStart[cell + 1]; at++) {
        const next = neighborList[at];
        if (this.isDone[next] || labels[next] !== labels[cell]) continue;
        const chord = length3(
          sites[3 * next] - places[from],
          sites[3 * next + 1] - places[from + 1],
          sites[3 * next + 2] - places[from + 2],
        );
        this.reach(next, source, (origins ? 0 : km) + PLANET_RADIUS_KM * chord * ofCells[next] * ofSources[source]);
      }
    }
  }
}

const even = (count: number): Float32Array => new Float32Array(count).fill(1);

/** Floods outward from all the sources at once. */
export function floodFrom(cells: Cells, sources: readonly FloodSource[], going: Going = {}): Flooded {
  const { ofCells = even(cells.count), ofSources = even(sources.length), labels = new Int32Array(cells.count) } = going;
  const flood = new Flood(cells);
  for (let at = 0; at < sources.length; at++) flood.reach(sources[at].cell, at, sources[at].km);
  flood.finish(ofCells, ofSources, labels, going.reachKm ?? Infinity, going.origins);
  return { source: flood.source, km: flood.km };
}
