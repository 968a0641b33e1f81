// What the ground's shaders read, as rows of four numbers.
import { TAU } from '../../../../shared/geometry/maths';
import { LIFT_PER_M, snowShareOf } from '../../../../shared/planet/globeMesh';
import type { PlanetPicture } from '../../../../shared/planet/planetPicture';
import { inSlices, type Work } from '../../work';
import { liftAt } from '../PlanetTiles';
import { tableLength } from './shading';
import { facetsPerCut, shoreFacets } from './shore';

/** sRGB bytes. */
export type Painter = (tile: number) => readonly number[];

export interface Rows {
  /** Padded to fill a table. */
  values: Float32Array;
  count: number;
}

const COVER = { land: 255, lake: 170, packIce: 85, sea: 0 };

/** Each row is three tiles and a longitude that they lie near. A triangle across the map's edge is drawn at both ends. */
export function* triangleRows({ count, sites, triangles }: PlanetPicture): Work<Rows> {
  const longitudes = new Float32Array(count);
  yield* inSlices(count, (tile) => (longitudes[tile] = Math.atan2(sites[3 * tile], sites[3 * tile + 2])));
  const ownCount = triangles.length / 3;
  const across: number[] = [];
  yield* inSlices(ownCount, (row) => {
    const a = longitudes[triangles[3 * row]];
    const b = longitudes[triangles[3 * row + 1]];
    const c = longitudes[triangles[3 * row + 2]];
    if (Math.max(a, b, c) - Math.min(a, b, c) > Math.PI) across.push(row);
  });
  const values = new Float32Array(tableLength(ownCount + across.length));
  yield* inSlices(ownCount + across.length, (row) => {
    const at = 3 * (row < ownCount ? row : across[row - ownCount]);
    for (let corner = 0; corner < 3; corner++) values[4 * row + corner] = triangles[at + corner];
    const longitude = longitudes[triangles[at]];
    values[4 * row + 3] = row < ownCount ? longitude : longitude - TAU * Math.sign(longitude);
  });
  return { values, count: ownCount + across.length };
}

/** Two rows for each corner of the shore's facets: its spot, and then its triangle's row, two shares and its part. */
export function* shoreRows(planet: PlanetPicture, triangles: Rows): Work<Rows> {
  const elevation = planet.columns.elevation?.values;
  const tileAt = (row: number, corner: number): number => triangles.values[4 * row + corner] | 0;
  const isSea = (row: number, corner: number): boolean => elevation !== undefined && elevation[tileAt(row, corner)] < 0;
  const cut: number[] = [];
  yield* inSlices(triangles.count, (row) => {
    if (isSea(row, 0) !== isSea(row, 1) || isSea(row, 0) !== isSea(row, 2)) cut.push(row);
  });
  const count = 2 * 3 * facetsPerCut(planet) * cut.length;
  const values = new Float32Array(tableLength(count));
  let at = 0;
  yield* inSlices(cut.length, (each) => {
    const row = cut[each];
    for (const { part, corners } of shoreFacets(planet, [tileAt(row, 0), tileAt(row, 1), tileAt(row, 2)])) {
      for (const { spot, shares } of corners) {
        for (let axis = 0; axis < 4; axis++) values[at++] = spot[axis];
        values[at++] = row;
        values[at++] = shares[0];
        values[at++] = shares[1];
        values[at++] = part;
      }
    }
  });
  return { values, count };
}

/** Each row is a tile's place and its lift. */
export function* siteRows(planet: PlanetPicture): Work<Float32Array> {
  const rows = new Float32Array(tableLength(planet.count));
  yield* inSlices(planet.count, (tile) => {
    for (let axis = 0; axis < 3; axis++) rows[4 * tile + axis] = planet.sites[3 * tile + axis];
    rows[4 * tile + 3] = liftAt(planet, tile);
  });
  return rows;
}

/** Each row is the way uphill, on land or on the sea's floor but not from one to the other, and the share of snow. */
export function* slopeRows({ count, sites, neighborStart, neighborList, columns }: PlanetPicture): Work<Float32Array> {
  const rows = new Float32Array(tableLength(count));
  const [elevation, temperature] = [columns.elevation?.values, columns.temperature?.values];
  if (!elevation) return rows;
  yield* inSlices(count, (tile) => {
    const weight = (2 * LIFT_PER_M) / (neighborStart[tile + 1] - neighborStart[tile]);
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const other = neighborList[at];
      const x = sites[3 * other] - sites[3 * tile];
      const y = sites[3 * other + 1] - sites[3 * tile + 1];
      const z = sites[3 * other + 2] - sites[3 * tile + 2];
      const otherM = elevation[other] < 0 === elevation[tile] < 0 ? elevation[other] : 0;
      const rise = (weight * (otherM - elevation[tile])) / (x * x + y * y + z * z);
      rows[4 * tile] += rise * x;
      rows[4 * tile + 1] += rise * y;
      rows[4 * tile + 2] += rise * z;
    }
    rows[4 * tile + 3] = temperature ? snowShareOf(elevation[tile], temperature[tile]) : 0;
  });
  return rows;
}

/** Each row is a tile's colour and what covers it. */
export function* colorRows({ count, columns, biomes }: PlanetPicture, colorOf: Painter): Work<Uint8Array> {
  const { water, elevation, biome } = columns;
  const rows = new Uint8Array(tableLength(count));
  const packIce = biomes.findIndex(({ name }) => name === 'pack ice');
  yield* inSlices(count, (tile) => {
    const color = colorOf(tile);
    const isFrozen = biome?.values[tile] === packIce;
    const atSea = isFrozen ? COVER.packIce : COVER.sea;
    const ashore = water?.values[tile] && !isFrozen ? COVER.lake : COVER.land;
    for (let channel = 0; channel < 3; channel++) rows[4 * tile + channel] = color[channel];
    rows[4 * tile + 3] = (elevation?.values[tile] ?? 0) < 0 ? atSea : ashore;
  });
  return rows;
}
