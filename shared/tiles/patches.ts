import { keepingSides, piecesOf, type Adjacency } from '../geometry/adjacency';
import { mix, unit } from '../geometry/hash';
import type { Tiles } from '../rewrite/tiles/tileRule';

/** Tiles gathered into cells for a collapse, so that a wood is a wood and not a speckle of trees. */
export interface Patches {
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
export function patchesOf({ count, keys }: Tiles, places: Float32Array, width: number, groups: Int32Array): Patches {
  const patches = { patchOf: new Int32Array(count).fill(-1), sample: [] as number[], placeKeys: [] as number[] };
  const { patchOf, sample, placeKeys } = patches;
  // The patches in one cell of the lattice are a linked list, from the latest.
  const latest = new Map<number, number>();
  const earlier: number[] = [];
  for (let tile = 0; tile < count; tile++) {
    if (groups[tile] < 0) continue;
    const fray = FRAY * (unit(keys[tile]) - 0.5);
    const y = Math.floor(places[3 * tile + 1] / width + fray) & (PERIOD - 1);
    // Every other row is shifted, as bricks are, so that no four patches meet.
    const x = Math.floor(places[3 * tile] / width + (y & 1) / 2 - fray) & (PERIOD - 1);
    const z = Math.floor(places[3 * tile + 2] / width) & 63;
    const place = (z * PERIOD + y) * PERIOD + x;
    const first = latest.get(place) ?? -1;
    let patch = first;
    while (patch >= 0 && groups[sample[patch]] !== groups[tile]) patch = earlier[patch];
    if (patch < 0) {
      latest.set(place, (patch = sample.push(tile) - 1));
      earlier.push(first);
      placeKeys.push(mix(0, place) | 0);
    }
    patchOf[tile] = patch;
  }
  return patches;
}

/** Which patches touch, among those that are `isFussy`. */
export function adjacencyOf(tiles: Adjacency, { patchOf }: Patches, isFussy: Uint8Array): Adjacency {
  const count = isFussy.length;
  const { neighborStart, neighborList } = tiles;
  // Each patch's tiles, as a linked list in their order.
  const firstTile = new Int32Array(count).fill(-1);
  const nextTile = new Int32Array(patchOf.length);
  for (let tile = patchOf.length - 1; tile >= 0; tile--) {
    if (patchOf[tile] < 0 || !isFussy[patchOf[tile]]) continue;
    nextTile[tile] = firstTile[patchOf[tile]];
    firstTile[patchOf[tile]] = tile;
  }
  const starts = new Int32Array(count + 1);
  const list: number[] = [];
  const lastMetBy = new Int32Array(count).fill(-1);
  for (let patch = 0; patch < count; patch++) {
    lastMetBy[patch] = patch;
    for (let tile = firstTile[patch]; tile >= 0; tile = nextTile[tile]) {
      for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
        const other = patchOf[neighborList[at]];
        if (other < 0 || lastMetBy[other] === patch || !isFussy[other]) continue;
        lastMetBy[other] = patch;
        list.push(other);
      }
    }
    starts[patch + 1] = list.length;
  }
  return { count, neighborStart: starts, neighborList: new Int32Array(list) };
}

/** Gives each tile that has a patch its patch's value. */
export function spreadOverTiles({ patchOf }: Patches, byPatch: Int32Array, byTile: Uint8Array): void {
  for (let tile = 0; tile < byTile.length; tile++) if (patchOf[tile] >= 0) byTile[tile] = byPatch[patchOf[tile]];
}

/**
 * A patch frays, and other groups cut through it. This leaves it its largest unbroken part, and gives the rest to a patch
 * of offcuts, which comes after all the whole ones.
 */
export function withOffcuts(tiles: Adjacency, { patchOf: before, sample, placeKeys }: Patches): Patches {
  const parts = piecesOf(
    keepingSides(tiles, (tile, other) => before[tile] === before[other]),
    (tile) => before[tile] >= 0,
  );
  const sizes = new Int32Array(tiles.count);
  for (const part of parts) if (part >= 0) sizes[part]++;
  const [samples, keys, offcuts] = [[...sample], [...placeKeys], new Map<number, number>()];
  before.forEach((patch, tile) => {
    if (patch >= 0 && sizes[parts[tile]] > sizes[parts[samples[patch]]]) samples[patch] = tile;
  });
  const patchOf = before.map((patch, tile) => {
    if (patch < 0 || parts[tile] === parts[samples[patch]]) return patch;
    if (!offcuts.has(patch)) offcuts.set(patch, samples.push(tile) - 1);
    const offcut = offcuts.get(patch) ?? patch;
    keys[offcut] = keys[patch];
    return offcut;
  });
  return { patchOf, sample: samples, placeKeys: keys };
}
