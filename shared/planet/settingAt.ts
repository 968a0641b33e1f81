import { neighborsOf } from '../geometry/adjacency';
import { clamp, roundTo } from '../geometry/maths';
import { headingDeg, ORIGIN, type Point } from '../geometry/plane';
import { tangentFrame } from '../geometry/sphere/sphere';
import { chordKm } from '../geometry/sphere/sphereTiling';
import { dot3, vectorAt } from '../geometry/vec3';
import type { LevelSetting } from '../project/schema';
import { WATERS } from '../vocabulary/tileKinds';
import { COASTS } from '../vocabulary/words';
import { valuesOf, type Globe, type Road } from './globe';
import { riversOf } from './tiles/drainLand';

/** What a level takes from the tile that it stands on. */

/** Beside a tile's own neighbours, the land within this distance says how rugged it is. */
const AROUND_KM = 170;
const VALLEY_FROM_M = 550;
const ISLAND_FROM_SEA_SHARE = 0.65;
/** A road's first tiles zigzag, so its bearing is taken further on. */
const BEARING_TILES = 3;

function tilesAround(globe: Globe, tile: number): number[] {
  const found = new Set([tile, ...neighborsOf(globe, tile)]);
  for (const each of found)
    for (const next of neighborsOf(globe, each)) if (chordKm(globe, tile, next) < AROUND_KM) found.add(next);
  return [...found];
}

/** Clockwise from north, from one tile toward the middle of some others. */
function bearingDegOf({ sites }: Globe, from: number, others: readonly number[]): number {
  const { east, north } = tangentFrame(vectorAt(sites, from));
  const sum = (axis: typeof east): number =>
    others.reduce((total, tile) => total + dot3(vectorAt(sites, tile), axis), 0);
  const way: Point = { x: sum(north), y: sum(east) };
  return (Math.round(headingDeg(ORIGIN, way)) + 360) % 360;
}

export const bearingOfRoad = (globe: Globe, tile: number, { tiles }: Road): number =>
  bearingDegOf(globe, tile, (tiles[0] === tile ? tiles : tiles.toReversed()).slice(1, BEARING_TILES + 1).slice(-1));

function themeAt(globe: Globe, tile: number): string {
  const [celsius, rainMm, heightM] = (['temperature', 'rainfall', 'elevation'] as const).map(
    (name) => valuesOf(globe, name)[tile],
  );
  const { names = [], values = [] } = globe.columns.landform ?? {};
  if (celsius < 4 || (heightM > 2300 && celsius < 7)) return 'alpine';
  if (rainMm < 300) return 'desert';
  if (['arc', 'hotspot'].includes(names[values[tile]])) return 'volcanic';
  return rainMm > 1500 && heightM < 300 && celsius > 14 ? 'swamp' : 'temperate';
}

export function settingAt(globe: Globe, tile: number): LevelSetting {
  const [water, elevation, isRiver] = [valuesOf(globe, 'water'), valuesOf(globe, 'elevation'), riversOf(globe)];
  const [beside, around] = [neighborsOf(globe, tile), tilesAround(globe, tile)];
  const sea = beside.filter((each) => WATERS[water[each]] === 'sea');
  const heightsM = around.map((each) => Math.max(0, elevation[each]));
  const ruggednessM = Math.max(...heightsM) - Math.min(...heightsM) + elevation[tile] / 4;
  const isIsland = sea.length >= ISLAND_FROM_SEA_SHARE * beside.length;
  return {
    theme: themeAt(globe, tile),
    surroundings: isIsland ? 'island' : ruggednessM > VALLEY_FROM_M ? 'valley' : 'plain',
    relief: roundTo(clamp(60 + ruggednessM / 20, 60, 150), 10),
    coast: isIsland || sea.length === 0 ? 'none' : COASTS[1 + (Math.round(bearingDegOf(globe, tile, sea) / 90) % 4)],
    river: [tile, ...beside].some((each) => isRiver[each]),
  };
}
