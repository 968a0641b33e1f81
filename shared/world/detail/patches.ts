import { linkCells } from '../../collapse/cells';
import type { Adjacency } from '../../geometry/adjacency';
import { mix, unit } from '../../geometry/hash';
import type { Tiles } from '../../rewrite/tiles/tileRule';

/** Tiles gathered into cells for a collapse, so that a wood is a wood and not a speckle of trees. */
export interface Patches {
  readonly cells: Adjacency;
  /** By tile: its patch, or -1. */
  readonly patchOf: Int32Array;
  /** By patch: one of its tiles, and a hash of where it lies that no edit elsewhere changes. */
  readonly sample: readonly number[];
  readonly placeKeys: readonly number[];
}

/** How far a tile may stray into the next patch, as a share of a patch's width. */
const FRAY = 0.22;
/** Lattice coordinates repeat after this many patches, which is further than any level reaches. */
const PERIOD = 4096;

/**
 * Tiles share a patch if they are of one group, and lie in one cell of a lattice. `places` are x, y and z for each tile,
 * bent so that the lattice does not show. A tile whose group is -1 has no patch.
 */
export function patchesOf(tiles: Tiles, places: Float32Array, width: number, groups: Int32Array): Patches {
  const { count, keys, neighborStart, neighborList } = tiles;
  const patchOf = new Int32Array(count).fill(-1);
  const [sample, placeKeys]: number[][] = [[], []];
  const known: Map<number, number>[] = [];
  for (let tile = 0; tile < count; tile++) {
    if (groups[tile] < 0) continue;
    const fray = FRAY * (unit(keys[tile]) - 0.5);
    const y = Math.floor(places[3 * tile + 1] / width + fray) & (PERIOD - 1);
    // Every other row is shifted, as bricks are, so that no four patches meet.
    const x = Math.floor(places[3 * tile] / width + (y & 1) / 2 - fray) & (PERIOD - 1);
    const z = Math.floor(places[3 * tile + 2] / width) & 63;
    const place = (z * PERIOD + y) * PERIOD + x;
    const patches = (known[groups[tile]] ??= new Map());
    let patch = patches.get(place);
    if (patch === undefined) {
      patches.set(place, (patch = sample.push(tile) - 1));
      placeKeys.push(mix(0, place));
    }
    patchOf[tile] = patch;
  }
  const neighbours = sample.map((): number[] => []);
  for (let tile = 0; tile < count; tile++) {
    const patch = patchOf[tile];
    for (let at = neighborStart[tile]; patch >= 0 && at < neighborStart[tile + 1]; at++) {
      const other = patchOf[neighborList[at]];
      if (other >= 0 && other !== patch && !neighbours[patch].includes(other)) neighbours[patch].push(other);
    }
  }
  const { cells } = linkCells(sample.length, (patch) => neighbours[patch].map((other) => [other, 0]));
  return { cells, patchOf, sample, placeKeys };
}
