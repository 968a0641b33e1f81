import { mix, unit } from '../../../shared/geometry/hash';
import { TAU } from '../../../shared/geometry/maths';
import { bytesOf } from '../../../shared/geometry/rgb';
import { PLANET_RADIUS_KM } from '../../../shared/geometry/sphere/sphere';
import { chordKm } from '../../../shared/geometry/sphere/sphereTiling';
import type { PlanetPicture } from '../../../shared/planet/planetPicture';
import { riversOf } from '../../../shared/planet/tiles/drainLand';
import { flatMapInSlices, inSlices, type Work } from '../work';
import type { Prop } from './look/Props';
import { RESOURCE_SPRITES, TREE_SPRITES } from './look/sprites';
import { spotAmong, spotOf } from './PlanetTiles';

/** As many as there would be if they covered the globe, whatever the number of tiles. */
const TREES_PER_GLOBE = 300_000;
/** Above this, trees would hide the ranges. */
const TREE_LINE_M = 1700;
/** The grey of a tree's sprite that comes out as its biome's colour. */
const TREE_GREY = 122;
const MOST_ROOM_KM = 3000;

export function* treesOf(planet: PlanetPicture): Work<Prop[]> {
  const { count, biomes, columns } = planet;
  const { biome, elevation } = columns;
  if (!biome || !elevation) return [];
  const isRiver = riversOf(planet);
  const sprites = biomes.map(({ trees }) => Object.keys(TREE_SPRITES).indexOf(trees));
  const colors = biomes.map(({ color }) => bytesOf(color));
  const trees: Prop[] = [];
  yield* inSlices(count, (tile) => {
    const row = biome.values[tile];
    if (sprites[row] < 0 || elevation.values[tile] > TREE_LINE_M) return;
    const wanted = (TREES_PER_GLOBE / count) * (isRiver(tile) ? 0.3 : 1);
    for (let copy = unit(mix(3, tile)); copy < wanted; copy++) {
      const draw = (key: number): number => unit(mix(mix(key, tile), Math.floor(copy)));
      trees.push({
        spot: spotAmong(planet, tile, draw(4), 0.55 * Math.sqrt(draw(5))),
        sprite: sprites[row],
        tint: colors[row].map((byte) => (byte / TREE_GREY) * (0.9 + 0.25 * draw(6))),
        scale: 0.8 + 0.35 * draw(7),
        room: Math.sqrt((2 * TAU) / TREES_PER_GLOBE / draw(8)),
      });
    }
  });
  return trees;
}

/** They are taken in a shuffled order, and each one's room is its distance from those before it. So none overlap. */
export function* depositsOf(planet: PlanetPicture): Work<Prop[]> {
  const { count, columns, neighborStart, neighborList } = planet;
  const sprites = columns.resource?.names?.map((name) => Object.keys(RESOURCE_SPRITES).indexOf(name)) ?? [];
  const spriteOf = (tile: number): number => sprites[columns.resource?.values[tile] ?? 0] ?? -1;
  const tiles: number[] = [];
  yield* inSlices(count, (tile) => spriteOf(tile) >= 0 && tiles.push(tile));
  const nearestKm = new Float64Array(count).fill(MOST_ROOM_KM);
  tiles.sort((one, other) => mix(9, one) - mix(9, other));
  return yield* flatMapInSlices(tiles, (tile) => {
    const room = nearestKm[tile] / PLANET_RADIUS_KM;
    const nearer = [tile];
    nearestKm[tile] = 0;
    for (const reached of nearer) {
      for (let at = neighborStart[reached]; at < neighborStart[reached + 1]; at++) {
        const km = chordKm(planet, tile, neighborList[at]);
        if (km >= nearestKm[neighborList[at]]) continue;
        nearestKm[neighborList[at]] = km;
        nearer.push(neighborList[at]);
      }
    }
    return [{ spot: spotOf(planet, tile), sprite: spriteOf(tile), tint: [1, 1, 1], scale: 1, room }];
  });
}
