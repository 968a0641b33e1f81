import { length2, smoothstep } from '../../geometry/maths';
import { moved } from '../../geometry/plane';
import { blend, linearOf, type Rgb } from '../../geometry/rgb';
import { chordKm } from '../../geometry/sphere/sphereTiling';
import { moved3, scaled3, vectorAt, type Vec3 } from '../../geometry/vec3';
import { SCENE } from '../../layers/scene';
import { GLOBE, ROADS, TOWNS, valuesOf, type Globe, type Road } from '../../planet/globe';
import { globeMeshIn } from '../../planet/scene/globeMesh';
import { riversOf } from '../../planet/tiles/drainLand';
import { unpack } from '../../scene/meshes/packed';
import type { World } from '../../world/world';
import type { Canvas } from './grid';
import { PLANET_GRID, planetPixelOf, visitPlanetSamples } from './planetSamples';

/** True slopes would not show on a planet, so it is lit as if a pixel were this wide. */
const STEP_M = 500;
export const PLANET_INK = { casing: '#242a30', road: '#ffe2a8', town: '#ffffff' };
const [CASING, ROAD, TOWN] = [PLANET_INK.casing, PLANET_INK.road, PLANET_INK.town].map(linearOf);
const RIVER = { color: linearOf('#2a72bd'), wideKm3: 250 };
const RADII_PX = { road: 0.9, town: 3.5, casing: 1 };
const DOTS_APART_KM = 8;
const DASH_KM = 130;

/** The map's east edge joins its west. */
function pixelsAround(place: Vec3, radiusPx: number): number[] {
  const { width, height } = PLANET_GRID;
  const { x, y } = moved(planetPixelOf(place), { x: 1, y: 1 }, -0.5);
  const pixels: number[] = [];
  for (let row = Math.max(0, Math.ceil(y - radiusPx)); row <= Math.min(height - 1, y + radiusPx); row++) {
    for (let column = Math.ceil(x - radiusPx); column <= x + radiusPx; column++) {
      if (length2(column - x, row - y) <= radiusPx) pixels.push(row * width + ((column + width) % width));
    }
  }
  return pixels;
}

function paintDot({ colors }: Canvas, place: Vec3, radiusPx: number, color: Rgb): void {
  for (const pixel of pixelsAround(place, radiusPx)) colors.set(color, 3 * pixel);
}

/** Places close enough together to make a line, which is broken or left out where it is afloat. */
function dotsAlong(globe: Globe, { tiles }: Road, hasSeaLanes = true): Vec3[] {
  const water = valuesOf(globe, 'water');
  const dots: Vec3[] = [];
  let goneKm = 0;
  tiles.slice(1).forEach((to, at) => {
    const [from, legKm] = [tiles[at], chordKm(globe, tiles[at], to)];
    for (let km = 0; km < legKm; km += DOTS_APART_KM) {
      if (water[to] && (!hasSeaLanes || Math.floor((goneKm + km) / DASH_KM) % 2 === 1)) continue;
      dots.push(moved3(scaled3(vectorAt(globe.sites, from), legKm - km), vectorAt(globe.sites, to), km));
    }
    goneKm += legKm;
  });
  return dots;
}

export function planetRoadMask(world: World): Uint8Array {
  const mask = new Uint8Array(PLANET_GRID.width * PLANET_GRID.height);
  for (const dot of (world.layers.get(ROADS) ?? []).flatMap((road) => dotsAlong(world.layer(GLOBE), road, false)))
    for (const pixel of pixelsAround(dot, RADII_PX.road)) mask[pixel] = 255;
  return mask;
}

/** The mesh's colours. A river is far narrower than a tile, so it takes the tile's whole colour only when it is wide. */
function tileColorsOf(world: World): Float32Array {
  const [globe, { colors }] = [world.layer(GLOBE), unpack(globeMeshIn(world.layer(SCENE)))];
  const [isRiver, flow, water] = [riversOf(globe), valuesOf(globe, 'flow'), valuesOf(globe, 'water')];
  for (let tile = 0; tile < globe.count; tile++) {
    const share = isRiver[tile] && !water[tile] ? smoothstep(0, 1, Math.sqrt(flow[tile] / RIVER.wideKm3)) : 0;
    colors.set(blend(vectorAt(colors, tile), RIVER.color, share), 3 * tile);
  }
  return colors;
}

/** The tiles, with roads, sea lanes and towns over them. */
export function paintPlanet(world: World, secrets: ReadonlySet<string>): Canvas {
  const { width, height } = PLANET_GRID;
  const [globe, tileColors] = [world.layer(GLOBE), tileColorsOf(world)];
  const tints = [0, 1, 2].map((channel) => tileColors.filter((_, at) => at % 3 === channel));
  const landM = new Float32Array(valuesOf(globe, 'elevation')).map((heightM) => Math.max(0, heightM));
  const [colors, heightsM] = [new Float32Array(3 * width * height), new Float32Array(width * height)];
  visitPlanetSamples(world, (sample, probe) => {
    heightsM[sample] = probe.read(landM);
    for (let channel = 0; channel < 3; channel++) colors[3 * sample + channel] = probe.read(tints[channel]);
  });
  const canvas = { width, height, colors, heightsM, stepM: STEP_M };
  const paintCased = (places: readonly Vec3[], radiusPx: number, color: Rgb): void => {
    for (const place of places) paintDot(canvas, place, radiusPx + RADII_PX.casing, CASING);
    for (const place of places) paintDot(canvas, place, radiusPx, color);
  };
  const [roads = [], towns = []] = [world.layers.get(ROADS), world.layers.get(TOWNS)];
  paintCased(
    roads.filter(({ route }) => !secrets.has(route)).flatMap((road) => dotsAlong(globe, road)),
    RADII_PX.road,
    ROAD,
  );
  paintCased(
    towns.filter(({ id }) => !secrets.has(id)).map(({ tile }) => vectorAt(globe.sites, tile)),
    RADII_PX.town,
    TOWN,
  );
  return canvas;
}
