import { Color } from 'three';
import { chordKm, mix, PLANET_RADIUS_KM, TAU, unit } from '../../../shared/geometry';
import { FOREST_MODELS, TREE_HEIGHT_M, TREES_PER_GLOBE, type PlanetPicture } from '../../../shared/planet';
import { placementsOf } from '../../../shared/scene';
import { flatMapInSlices, inSlices, type Work } from '../work';
import { spotAt } from './look/Lines';
import type { Prop } from './look/Props';
import { RESOURCE_SPRITES } from './look/sprites';
import { spotOf } from './ShownGlobe';

/** The grey of a tree's sprite that comes out as its biome's colour. */
const TREE_GREY = 122;
const MOST_ROOM_KM = 3000;

/** The scene's forests, as sprites. */
export function* treesOf({ scene }: PlanetPicture): Work<Prop[]> {
  const [trees, color] = [[] as Prop[], new Color()];
  for (const instances of scene.parts.flatMap((part) => part.instances)) {
    const sprite = Object.values(FOREST_MODELS).findIndex((model) => model === instances.model);
    const placements = placementsOf(instances);
    yield* inSlices(placements.length, (at) => {
      const { x, y, z, scale, tint } = placements[at];
      const srgb = color.fromArray(tint).convertLinearToSRGB().toArray();
      trees.push({
        spot: spotAt([x, y, z]),
        sprite,
        tint: srgb.map((channel) => (255 * channel) / TREE_GREY),
        scale: scale / TREE_HEIGHT_M,
        room: Math.sqrt((2 * TAU) / TREES_PER_GLOBE / unit(mix(Math.round(64 * x), Math.round(64 * z)))),
      });
    });
  }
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
