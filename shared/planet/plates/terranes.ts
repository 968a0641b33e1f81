import { digest } from '../../geometry/hash';
import { spacingKm } from '../../geometry/sphere/sphereTiling';
import { cross3, dot3, moved3, unit3, vectorAt, type Vec3 } from '../../geometry/vec3';
import { elementId, localIdOf } from '../../graph/elementId';
import type { GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { defineLayer } from '../../pipeline/layers';
import { distinctPlaceNames } from '../../vocabulary/names';
import { PLANET_PLATE } from '../../vocabulary/planetKinds';
import { coarseCells, graphPointOf } from '../globe';

/** Where two terranes touch. */
export interface Seam {
  /** Their ids, in order. */
  sides: [string, string];
  /** Neighbouring cells, the first of each pair in the first terrane. */
  cellPairs: [number, number][];
  middle: Vec3;
  /** From the first to the second. It is the whole seam's, since a ragged border points every way. */
  normal: Vec3;
  lengthKm: number;
}

/** The pieces of crust that plates start as. Each keeps the id of its first plate, and its cells, through any weld. */
export interface Terranes {
  ids: string[];
  /** For each coarse cell, an index into `ids`. */
  ofCell: Int32Array;
  seams: Seam[];
}

/** Of a cell's side, against the distance between cells. */
const SIDE_SHARE = 0.58;

function sumOfSide(cellPairs: Seam['cellPairs'], side: number): Vec3 {
  let sum: Vec3 = [0, 0, 0];
  for (const pair of cellPairs) sum = moved3(sum, vectorAt(coarseCells().sites, pair[side]));
  return sum;
}

export function terranesOf(ids: string[], ofCell: Int32Array): Terranes {
  const cells = coarseCells();
  const pairsBySides = new Map<number, Seam['cellPairs']>();
  for (let cell = 0; cell < cells.count; cell++) {
    for (let at = cells.neighborStart[cell]; at < cells.neighborStart[cell + 1]; at++) {
      const other = cells.neighborList[at];
      if (ofCell[cell] >= ofCell[other]) continue;
      const key = ofCell[cell] * ids.length + ofCell[other];
      if (!pairsBySides.get(key)?.push([cell, other])) pairsBySides.set(key, [[cell, other]]);
    }
  }
  const seams = [...pairsBySides.values()].map((cellPairs): Seam => {
    const [near, far] = [sumOfSide(cellPairs, 0), sumOfSide(cellPairs, 1)];
    const [middle, across] = [unit3(moved3(near, far)), moved3(far, near, -1)];
    return {
      sides: [ids[ofCell[cellPairs[0][0]]], ids[ofCell[cellPairs[0][1]]]],
      cellPairs,
      middle,
      normal: unit3(moved3(across, middle, -dot3(across, middle))),
      lengthKm: Math.round(cellPairs.length * SIDE_SHARE * spacingKm(cells)),
    };
  });
  return { ids, ofCell, seams };
}

function addUp(sums: Float64Array, ofCell: Int32Array, sites: Float32Array): Float64Array {
  for (let cell = 0; cell < ofCell.length; cell++)
    for (let axis = 0; axis < 3; axis++) sums[3 * ofCell[cell] + axis] += sites[3 * cell + axis];
  return sums;
}

/** For each terrane, the sum of the places of its cells. */
export function momentsOf({ ids, ofCell }: Terranes): Vec3[] {
  const sums = addUp(new Float64Array(3 * ids.length), ofCell, coarseCells().sites);
  return ids.map((_, at) => vectorAt(sums, at));
}

/** The seam on the graph's map, as a few pairs of x and y. */
export function seamLineOf({ cellPairs, middle, normal }: Seam): number[][] {
  const [{ sites }, along] = [coarseCells(), cross3(middle, normal)];
  const places = cellPairs
    .map(([one, other]) => unit3(moved3(vectorAt(sites, one), vectorAt(sites, other))))
    .sort((one, other) => dot3(one, along) - dot3(other, along));
  const spans = Math.ceil(places.length / 4);
  return Array.from({ length: spans + 1 }, (_, at) =>
    graphPointOf(places[Math.round((at * (places.length - 1)) / spans)]),
  ).map(({ x, y }) => [x, y]);
}

export const boundaryIdOf = (sides: readonly string[]): string => elementId('boundary', digest(...sides.toSorted()));

export const terraneRegionOf = (terrane: string): string => elementId('region', `terrane.${localIdOf(terrane)}`);

/** The plate that each terrane is now part of. */
export const platesByTerrane = (graph: Graph): Map<string, GraphNode> =>
  new Map(graph.nodesOfType('plate').flatMap((plate) => PLANET_PLATE.terranes(plate).map((id) => [id, plate])));

/** A terrane and the plate that it starts as share a name. */
export const terraneNames = (ids: readonly string[], seedOf: (id: string) => number): string[] =>
  distinctPlaceNames(ids.map((id) => `${id} ${seedOf(id)}`));

export const TERRANES = defineLayer<Terranes>('terranes');
