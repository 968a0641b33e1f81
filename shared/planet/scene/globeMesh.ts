import { remembered } from '../../cache/remembered';
import { clamp, lerp, smoothstep } from '../../geometry/maths';
import { linearOf } from '../../geometry/rgb';
import { normaliseAll, writeAreaVector } from '../../geometry/sphere/sphereTiling';
import { COLOR_STEPS, packedNormals, type PackedTriangles } from '../../scene/meshes/packed';
import type { Scene, SceneMesh } from '../../scene/scene';
import { LAND_TINTS, rampOf, SEA_TINTS } from '../../vocabulary/planet/tints';
import { valuesOf } from '../globe';
import { GLOBE_RADIUS_M, liftOf, type GlobeTiles } from './globeTiles';
import { GLOBE_MATERIALS, GROUND, ICE, SEA, Shore, sizeOfCut, type GlobeDraft } from './shore';

/** How far a tile takes its type's colour over its biome's. */
const TYPE_TINT = 0.55;
const [ROCK, SNOW] = ['#857a6d', '#f4f7fa'].map(linearOf);
function normalsOf(positions: Float32Array, indices: Uint32Array): Float32Array {
  const normals = new Float32Array(positions.length);
  const area = new Float64Array(3);
  for (let at = 0; at < indices.length; at += 3) {
    writeAreaVector(positions, indices, at, area);
    for (let corner = at; corner < at + 3; corner++) {
      const first = 3 * indices[corner];
      normals[first] += area[0];
      normals[first + 1] += area[1];
      normals[first + 2] += area[2];
    }
  }
  return normaliseAll(normals);
}

export const snowShareOf = (heightM: number, celsius: number): number =>
  smoothstep(0, -14, celsius) * clamp(heightM / 2500, 0, 1);

const rampsIn = remembered((channelsOf: (hex: string) => readonly number[]) =>
  [SEA_TINTS, LAND_TINTS].map((tints) => rampOf(tints, channelsOf)),
);

/** A tile's colour by its biome, and the open sea's by its depth. Until there are biomes, by height alone. */
export function coverColorsOf(
  tiles: GlobeTiles,
  channelsOf: (hex: string) => readonly number[],
): (tile: number) => readonly number[] {
  const [elevation, biome] = [valuesOf(tiles, 'elevation'), tiles.columns.biome?.values];
  const swatches = tiles.biomes.map(({ color }) => channelsOf(color));
  const [sea, land] = rampsIn(channelsOf);
  if (!biome) return (tile) => (elevation[tile] < 0 ? sea : land)(elevation[tile]);
  const type = tiles.columns.type?.values;
  const tints = tiles.typeLooks?.map(({ color }) => (color === undefined ? undefined : channelsOf(color))) ?? [];
  const blends = swatches.map((own) =>
    tints.map((tint) => tint && own.map((value, at) => lerp(value, tint[at], TYPE_TINT))),
  );
  return (tile) => {
    if (biome[tile] === 0) return sea(elevation[tile]);
    return (type && blends[biome[tile]][type[tile]]) ?? swatches[biome[tile]];
  };
}

/** Rock and snow, over a tile's cover. */
function addHeights(colors: Uint16Array, tile: number, heightM: number, celsius: number): void {
  const rock = 0.7 * smoothstep(1100, 3400, heightM) * smoothstep(-13, -8, celsius);
  const snow = snowShareOf(heightM, celsius);
  for (let at = 0; at < 3 && rock + snow > 0; at++)
    colors[3 * tile + at] = lerp(
      lerp(colors[3 * tile + at], COLOR_STEPS * ROCK[at], rock),
      COLOR_STEPS * SNOW[at],
      snow,
    );
}

/** Gives each tile's vertex its place, its colour and its material. */
function addTiles({ positions, colors, materialAt }: GlobeDraft, tiles: GlobeTiles): void {
  const { count, sites, columns, biomes } = tiles;
  const { elevation, temperature, water, biome } = columns;
  const coverOf = elevation ? coverColorsOf(tiles, linearOf) : () => ROCK;
  const packIce = biomes.findIndex(({ name }) => name === 'pack ice');
  for (let tile = 0; tile < count; tile++) {
    const heightM = elevation?.values[tile] ?? 0;
    const cover = coverOf(tile);
    const scale = 1 + liftOf(heightM);
    for (let axis = 0; axis < 3; axis++) {
      positions[3 * tile + axis] = sites[3 * tile + axis] * GLOBE_RADIUS_M * scale;
      colors[3 * tile + axis] = COLOR_STEPS * cover[axis];
    }
    if (heightM > 0 && temperature && !water?.values[tile]) addHeights(colors, tile, heightM, temperature.values[tile]);
    materialAt[tile] = heightM >= 0 ? GROUND : biome?.values[tile] === packIce ? ICE : SEA;
  }
}

/** The first corner of each triangle that has both land and sea. */
function onTheShore(triangles: Uint32Array, elevation: ArrayLike<number>): number[] {
  const firsts: number[] = [];
  for (let at = 0; at < triangles.length; at += 3) {
    const isSea = elevation[triangles[at]] < 0;
    if (isSea !== elevation[triangles[at + 1]] < 0 || isSea !== elevation[triangles[at + 2]] < 0) firsts.push(at);
  }
  return firsts;
}

/** Land, sea, ice and cliffs. Its first vertices are the tiles, in their order, and its last triangles are the shore's. */
export function globeMeshOf(tiles: GlobeTiles): PackedTriangles {
  const { count, triangles } = tiles;
  const cuts = tiles.columns.elevation ? onTheShore(triangles, tiles.columns.elevation.values) : [];
  const perCut = sizeOfCut(tiles);
  const vertexCount = count + perCut.vertices * cuts.length;
  const draft: GlobeDraft = {
    positions: new Float32Array(3 * vertexCount),
    colors: new Uint16Array(3 * vertexCount),
    materialAt: new Uint8Array(vertexCount),
    indices: new Uint32Array(triangles.length + 3 * (perCut.triangles - 1) * cuts.length),
  };
  addTiles(draft, tiles);
  [...cuts, triangles.length].forEach((end, at) => {
    const start = at === 0 ? 0 : cuts[at - 1] + 3;
    draft.indices.set(triangles.subarray(start, end), start - 3 * at);
  });
  const shore = new Shore(tiles, draft, triangles.length - 3 * cuts.length);
  for (const at of cuts) shore.cut(triangles[at], triangles[at + 1], triangles[at + 2]);
  return { normals: packedNormals(normalsOf(draft.positions, draft.indices)), materials: GLOBE_MATERIALS, ...draft };
}

export const globeMeshIn = ({ parts }: Scene): SceneMesh => parts[0].meshes[0];
