import { clamp } from '../../geometry/maths';
import { boxOf, type Point } from '../../geometry/plane';
import { vectorAt } from '../../geometry/vec3';
import { GLOBE, ROADS, TOWNS } from '../../planet/globe';
import type { TravelMap } from '../../play/playable';
import { World } from '../../world/world';
import { writeMap } from '../raster/map';
import { paintPlanet } from '../raster/planetMap';
import { PLANET_GRID, planetPixelOf } from '../raster/planetSamples';
import { keptOffTheMap } from '../secrets';

/** Round the places, and the least that the map shows, in pixels. */
const MARGIN_PX = 60;
const LEAST_HEIGHT_PX = 300;
/** Width over height, so that it fills a screen. */
const LEAST_ASPECT = 1.8;

/** The part of a planet's map that its places are in. */
export function travelMapOf(world: World): TravelMap {
  const { width, height } = PLANET_GRID;
  const { sites } = world.layer(GLOBE);
  const pixelOf = (tile: number): Point => planetPixelOf(vectorAt(sites, tile));
  const towns = world.layer(TOWNS).map(({ id, tile }) => ({ id, ...pixelOf(tile) }));
  const box = boxOf(towns, MARGIN_PX);
  const spanOf = (least: number, most: number, leastPx: number, wholePx: number): number[] => {
    const sizePx = Math.round(clamp(most - least, leastPx, wholePx));
    const fromPx = Math.round(clamp((least + most - sizePx) / 2, 0, wholePx - sizePx));
    return [fromPx, fromPx + sizePx];
  };
  const [minY, maxY] = spanOf(box.minY, box.maxY, LEAST_HEIGHT_PX, height);
  const [minX, maxX] = spanOf(box.minX, box.maxX, LEAST_ASPECT * (maxY - minY), width);
  const roads = world.layer(ROADS).map(({ route, tiles }) => ({
    route,
    points: tiles.map((tile) => pixelOf(tile)).map(({ x, y }) => ({ x: x - minX, y: y - minY })),
  }));
  const unpainted = new Set([...towns.map(({ id }) => id), ...roads.map(({ route }) => route)]);
  const secrets = keptOffTheMap(world, false);
  return {
    png: writeMap(paintPlanet(world, unpainted), { minX, minY, maxX, maxY }),
    width: maxX - minX,
    height: maxY - minY,
    places: towns.map(({ id, x, y }) => ({ id, x: x - minX, y: y - minY, isSecret: secrets.has(id) })),
    roads: roads.flatMap(({ route, points }) => (secrets.has(route) ? [] : [points])),
  };
}
