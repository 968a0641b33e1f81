import { clamp, lerp, smoothstep } from '../../geometry/maths';
import { normaliseAll } from '../../geometry/sphereTiling';
import type { BiomeRow } from '../../library/planet/biomeTable';
import { LAND_TINTS, SEA_TINTS, rampOf } from '../../library/planet/tints';
import { linearOf } from '../../library/rgb';
import type { Triangles } from '../picture';
import { counted, defineOperator } from '../recipe/stage';
import { WATERS } from '../tiles/tileMap';
import { valuesOf, type Globe } from './globe';
import { biomeRowsOf } from './tiles/growBiomes';

/** Of the model. */
export const GLOBE_RADIUS_M = 100;
/** As shares of the radius. True heights would not show at all. */
const LIFT_PER_M = 3.4e-6;
export const SEA_LIFT = -0.003;
const [ROCK, SNOW] = ['#857a6d', '#f4f7fa'].map(linearOf);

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

/** By biome, with rock and snow on the heights. Until there are biomes, by height alone. */
function colorsOf(globe: Globe, table: readonly BiomeRow[]): Float32Array {
  const { count, columns } = globe;
  const elevation = valuesOf(globe, 'elevation');
  const swatches = biomeRowsOf(table).map(({ color }) => linearOf(color));
  const [sea, land] = [SEA_TINTS, LAND_TINTS].map((tints) => rampOf(tints, linearOf));
  const [biome, temperature, water] = [columns.biome, columns.temperature, columns.water].map((each) => each?.values);
  const colors = new Float32Array(3 * count);
  for (let tile = 0; tile < count; tile++) {
    const heightM = elevation[tile];
    const isGrown = biome && temperature && water;
    const isOpenSea = isGrown ? biome[tile] === 0 : heightM < 0;
    const color = isOpenSea ? sea(heightM) : isGrown ? swatches[biome[tile]] : land(heightM);
    const isDry = isGrown && WATERS[water[tile]] === 'none';
    const rock = isDry ? 0.7 * smoothstep(1100, 3400, heightM) * smoothstep(-13, -8, temperature[tile]) : 0;
    const snow = isDry ? smoothstep(-3, -10, temperature[tile]) * clamp(heightM / 2500, 0, 1) : 0;
    for (let channel = 0; channel < 3; channel++) {
      colors[3 * tile + channel] = lerp(lerp(color[channel], ROCK[channel], rock), SNOW[channel], snow);
    }
  }
  return colors;
}

/** One vertex for each tile, in the tiles' order. */
export function globeMeshOf(globe: Globe, table: readonly BiomeRow[]): Triangles {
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
