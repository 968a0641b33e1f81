// What the ground's shaders read, as rows of four numbers.
import { cross3, dot3, SphereProbe, TAU, vectorAt, type Vec3 } from '../../../../shared/geometry';
import { globeMeshIn, LIFT_PER_M, snowShareOf, type PlanetPicture } from '../../../../shared/planet';
import { inSlices, type Work } from '../../work';
import { spotAt } from './Lines';
import { tableLength } from './shading';

/** sRGB bytes. */
export type Painter = (tile: number) => readonly number[];

interface Rows {
  /** Padded to fill a table. */
  values: Float32Array;
  count: number;
}

const COVER = { land: 255, lake: 170, packIce: 85, sea: 0 };

/** These agree with `ground.vert`. */
const PARTS = { sea: 0, land: 1, cliff: 2 };

/** The share that each of three tiles has in a place between them. */
function sharesIn(sites: PlanetPicture['sites'], tiles: readonly number[], place: Vec3): number[] {
  const [a, b, c] = tiles.map((tile) => vectorAt(sites, tile));
  const parts = [cross3(b, c), cross3(c, a), cross3(a, b)].map((normal) => dot3(place, normal));
  return parts.map((part) => part / (parts[0] + parts[1] + parts[2]));
}

/**
 * The triangles of the planet's mesh. A row of `triangles` is the three tiles around one, and a longitude that they lie
 * near. The first `wholeCount` have those tiles for corners. The others are the shore's, and each of their corners has two
 * rows of `shore`: its spot, and then two shares and its part. A triangle across the map's edge is drawn at both ends.
 */
export function* meshRows(planet: PlanetPicture): Work<{ triangles: Rows; wholeCount: number; shore: Float32Array }> {
  const { count, sites } = planet;
  const { positions, indices, materials, materialAt } = globeMeshIn(planet.scene);
  const [longitudes, probe] = [new Float32Array(count), new SphereProbe(planet)];
  yield* inSlices(count, (tile) => (longitudes[tile] = Math.atan2(sites[3 * tile], sites[3 * tile + 2])));
  const isWhole = (triangle: number): boolean => indices[3 * triangle] < count;
  const tiles = indices.slice();
  /** A triangle that is drawn again is listed as its complement. */
  const [whole, cut]: number[][] = [[], []];
  yield* inSlices(indices.length / 3, (triangle) => {
    const first = 3 * triangle;
    if (!isWhole(triangle)) {
      const middle = (axis: number): number =>
        positions[3 * indices[first] + axis] +
        positions[3 * indices[first + 1] + axis] +
        positions[3 * indices[first + 2] + axis];
      probe.moveTo(middle(0), middle(1), middle(2));
      tiles.set([probe.a, probe.b, probe.c], first);
    }
    const a = longitudes[tiles[first]];
    const b = longitudes[tiles[first + 1]];
    const c = longitudes[tiles[first + 2]];
    const list = isWhole(triangle) ? whole : cut;
    list.push(triangle);
    if (Math.max(a, b, c) - Math.min(a, b, c) > Math.PI) list.push(~triangle);
  });
  const drawn = whole.concat(cut);
  const [values, shore] = [drawn.length, 6 * cut.length].map((rows) => new Float32Array(tableLength(rows)));
  let filled = 0;
  yield* inSlices(drawn.length, (row) => {
    const first = 3 * Math.max(drawn[row], ~drawn[row]);
    const longitude = longitudes[tiles[first]];
    for (let corner = 0; corner < 3; corner++) values[4 * row + corner] = tiles[first + corner];
    values[4 * row + 3] = drawn[row] < 0 ? longitude - TAU * Math.sign(longitude) : longitude;
    if (row < whole.length) return;
    const material = materials[materialAt?.[indices[first]] ?? 0];
    const part = material === 'rock' ? PARTS.cliff : material === 'ground' ? PARTS.land : PARTS.sea;
    for (let corner = first; corner < first + 3; corner++, filled += 8) {
      const place = vectorAt(positions, indices[corner]);
      const [ofA, ofB] = sharesIn(sites, vectorAt(tiles, first / 3), place);
      shore.set([...spotAt(place), ofA, ofB, part], filled);
    }
  });
  return { triangles: { values, count: drawn.length }, wholeCount: whole.length, shore };
}

/** Each row is a tile's place and its lift. */
export function* siteRows({ count, scene }: PlanetPicture): Work<Float32Array> {
  const [rows, { positions }] = [new Float32Array(tableLength(count)), globeMeshIn(scene)];
  yield* inSlices(count, (tile) => rows.set(spotAt(vectorAt(positions, tile)), 4 * tile));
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
