import { fingerprint } from '../cache/fingerprint';
import { clamp, lerp, smoothstep } from '../geometry/maths';
import { linearOf } from '../geometry/rgb';
import { vectorAt } from '../geometry/sphere/sphere';
import { normaliseAll, writeAreaVector } from '../geometry/sphere/sphereTiling';
import { elementId } from '../graph/elementId';
import { SCENE } from '../layers/scene';
import { GRAPH } from '../pipeline/inputs';
import { defineOperator } from '../pipeline/operator';
import type { Marker, Position } from '../scene/markers';
import { pack } from '../scene/packed';
import { meshOf, type Scene, type SceneMesh } from '../scene/scene';
import type { Triangles } from '../scene/triangles';
import { counted } from '../text/wording';
import { BUBBLE } from '../vocabulary/flowKinds';
import { biomeRowsOf, type BiomeRow } from '../vocabulary/planet/biomeTable';
import { LAND_TINTS, rampOf, SEA_TINTS } from '../vocabulary/planet/tints';
import { GLOBE, ROADS, TOWNS, valuesOf, type Globe } from './globe';
import { planetFields } from './settings';
import { riversOf } from './tiles/drainLand';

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
  const area = new Float64Array(3);
  for (let at = 0; at < indices.length; at += 3) {
    writeAreaVector(positions, indices, at, area);
    for (let corner = at; corner < at + 3; corner++) {
      for (let axis = 0; axis < 3; axis++) normals[3 * indices[corner] + axis] += area[axis];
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
  const blends = swatches.map((own) =>
    tints.map((tint) => tint && own.map((value, at) => lerp(value, tint[at], TYPE_TINT))),
  );
  return (tile) => {
    if (biome[tile] === 0) return sea(elevation[tile]);
    return (type && blends[biome[tile]][type[tile]]) ?? swatches[biome[tile]];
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
    if (water[tile]) {
      for (let channel = 0; channel < 3; channel++) colors[3 * tile + channel] = cover[channel];
      continue;
    }
    const dryM = elevation[tile];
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

function positionsOf(globe: Globe): Float32Array {
  const [{ count, sites }, elevation] = [globe, valuesOf(globe, 'elevation')];
  const positions = new Float32Array(sites.length);
  for (let tile = 0; tile < count; tile++) {
    const scale = 1 + liftOf(elevation[tile]);
    for (let at = 3 * tile; at < 3 * tile + 3; at++) positions[at] = sites[at] * GLOBE_RADIUS_M * scale;
  }
  return positions;
}

/** One vertex for each tile, in the tiles' order. */
function globeMeshOf(globe: Globe, table: readonly BiomeRow[]): Triangles {
  const positions = positionsOf(globe);
  const indices = globe.triangles;
  return { positions, normals: normalsOf(positions, indices), colors: colorsOf(globe, table), indices };
}

/** It has a vertex for each tile, in the tiles' order. */
export const tileMeshOf = ({ parts }: Pick<Scene, 'parts'>): SceneMesh => parts[0].meshes[0];

export const buildGlobe = defineOperator({
  id: 'build-globe',
  reads: { graph: GRAPH, planet: planetFields('biomes'), globe: GLOBE, towns: TOWNS, roads: ROADS },
  writes: { scene: SCENE },
  *run({ graph, planet, globe, towns, roads }) {
    const mesh = pack(globeMeshOf(globe, planet.biomes), 'ground');
    const positionOf = (tile: number): Position => [...vectorAt(mesh.positions, tile)];
    const markers = [
      ...towns.flatMap(({ id, tile }): Marker[] => [
        { role: 'bubble', id, territory: id, position: positionOf(tile) },
        ...BUBBLE.grants(graph.node(id)).map((item): Marker => ({
          role: 'item',
          id: elementId('item', item),
          position: positionOf(tile),
        })),
      ]),
      ...roads.map(({ route, tiles }): Marker => ({ role: 'route', id: route, points: tiles.map(positionOf) })),
    ];
    const part = {
      id: 'planet',
      key: fingerprint(mesh),
      isOnGlobe: true,
      meshes: meshOf('planet', 'land', mesh),
      instances: [],
    };
    const scene = { parts: [part], markers };
    yield { name: 'Build the mesh', detail: counted(mesh.indices.length / 3, 'triangle'), layers: { scene } };
  },
});
