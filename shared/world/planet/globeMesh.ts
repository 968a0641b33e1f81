import { clamp, lerp, smoothstep } from '../../geometry/maths';
import { normaliseAll } from '../../geometry/sphereTiling';
import type { BiomeRow } from '../../library/planet/biomeTable';
import { LAND_TINTS, SEA_TINTS, rampOf } from '../../library/planet/tints';
import { linearOf } from '../../library/rgb';
import type { Triangles } from '../picture';
import { counted, defineOperator } from '../recipe/stage';
import { valuesOf, type Globe } from './globe';
import { riversOf } from './tiles/drainLand';
import { biomeRowsOf } from './tiles/growBiomes';

/** Of the model. */
export const GLOBE_RADIUS_M = 100;
/** As shares of the radius. True heights would not show at all. */
export const LIFT_PER_M = 3.4e-6;
export const SEA_LIFT = -0.0062;
/** How far a tile takes its type's colour over its biome's. */
const TYPE_TINT = 0.55;
const [ROCK, SNOW, RIVER] = ['#857a6d', '#f4f7fa', '#2a72bd'].map(linearOf);
/** A river is far narrower than a tile, so it takes the tile's whole colour only at this flow. */
const WIDE_RIVER_KM3 = 250;

/** How far over the sphere a tile is drawn, as a share of the radius. The sea lies below the land's edge, under cliffs. */
export const liftOf = (elevationM: number): number => (elevationM < 0 ? SEA_LIFT : LIFT_PER_M * elevationM);

function normalsOf(positions: Float32Array, indices: Uint32Array): Float32Array {
  const normals = new Float32Array(positions.length);
  for (let at = 0; at < indices.length; at += 3) {
    const a = 3 * indices[at];
    const b = 3 * indices[at + 1];
    const c = 3 * indices[at + 2];
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3;
      const v = (axis + 2) % 3;
      const area =
        (positions[b + u] - positions[a + u]) * (positions[c + v] - positions[a + v]) -
        (positions[b + v] - positions[a + v]) * (positions[c + u] - positions[a + u]);
      normals[a + axis] += area;
      normals[b + axis] += area;
      normals[c + axis] += area;
    }
  }
  return normaliseAll(normals);
}

export const snowShareOf = (heightM: number, celsius: number): number =>
  smoothstep(0, -14, celsius) * clamp(heightM / 2500, 0, 1);

/** A tile's colour by its biome, and the open sea's by its depth. Until there are biomes, by height alone. */
export function coverColorsOf(
  tiles: Pick<Globe, 'columns' | 'typeLooks'>,
  biomes: readonly BiomeRow[],
  channelsOf: (hex: string) => readonly number[],
): (tile: number) => readonly number[] {
  const [elevation, biome] = [valuesOf(tiles, 'elevation'), tiles.columns.biome?.values];
  const swatches = biomes.map(({ color }) => channelsOf(color));
  const [sea, land] = [SEA_TINTS, LAND_TINTS].map((tints) => rampOf(tints, channelsOf));
  if (!biome) return (tile) => (elevation[tile] < 0 ? sea : land)(elevation[tile]);
  const type = tiles.columns.type?.values;
  const tints = tiles.typeLooks?.map(({ color }) => (color === undefined ? undefined : channelsOf(color))) ?? [];
  return (tile) => {
    if (biome[tile] === 0) return sea(elevation[tile]);
    const [own, tint] = [swatches[biome[tile]], type && tints[type[tile]]];
    return tint ? own.map((value, channel) => lerp(value, tint[channel], TYPE_TINT)) : own;
  };
}

/** The cover, with rock and snow on the heights, and rivers. */
function colorsOf(globe: Globe, table: readonly BiomeRow[]): Float32Array {
  const [elevation, temperature] = [valuesOf(globe, 'elevation'), valuesOf(globe, 'temperature')];
  const [water, flow] = [valuesOf(globe, 'water'), valuesOf(globe, 'flow')];
  const [coverOf, isRiver] = [coverColorsOf(globe, biomeRowsOf(table), linearOf), riversOf(globe)];
  const colors = new Float32Array(3 * globe.count);
  for (let tile = 0; tile < globe.count; tile++) {
    const cover = coverOf(tile);
    const dryM = water[tile] ? 0 : elevation[tile];
    const rock = 0.7 * smoothstep(1100, 3400, dryM) * smoothstep(-13, -8, temperature[tile]);
    const snow = snowShareOf(dryM, temperature[tile]);
    const river = dryM > 0 && isRiver(tile) ? smoothstep(0, 1, Math.sqrt(flow[tile] / WIDE_RIVER_KM3)) : 0;
    for (let channel = 0; channel < 3; channel++) {
      const ground = lerp(lerp(cover[channel], ROCK[channel], rock), SNOW[channel], snow);
      colors[3 * tile + channel] = lerp(ground, RIVER[channel], river);
    }
  }
  return colors;
}

/** One vertex for each tile, in the tiles' order. */
function globeMeshOf(globe: Globe, table: readonly BiomeRow[]): Triangles {
  const elevation = valuesOf(globe, 'elevation');
  const positions = globe.sites.map((value, at) => value * GLOBE_RADIUS_M * (1 + liftOf(elevation[(at / 3) | 0])));
  const indices = globe.triangles;
  return { positions, normals: normalsOf(positions, indices), colors: colorsOf(globe, table), indices };
}

export const buildGlobe = defineOperator({
  reads: ['globe'],
  writes: ['globeMesh'],
  *run({ project }, { globe }) {
    const globeMesh = globeMeshOf(globe, project.planet.biomes);
    yield { name: 'Build the mesh', detail: counted(globeMesh.indices.length / 3, 'triangle'), layers: { globeMesh } };
  },
});
