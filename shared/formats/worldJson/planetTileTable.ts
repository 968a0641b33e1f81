import { vectorAt } from '../../geometry/vec3';
import { GLOBE, ROADS, TOWNS, valuesOf } from '../../planet/globe';
import type { GlobeColumn } from '../../vocabulary/tileKinds';
import type { World } from '../../world/world';
import { rounded, type TileTable } from './tileTable';

export function planetTileTable(world: World): TileTable {
  const globe = world.layer(GLOBE);
  const numbers = (name: GlobeColumn): ((tile: number) => number) => {
    const values = valuesOf(globe, name);
    return (tile) => rounded(values[tile], 10);
  };
  const words = (name: GlobeColumn): ((tile: number) => string) => {
    const [values, names = []] = [valuesOf(globe, name), globe.columns[name]?.names];
    return (tile) => names[values[tile]];
  };
  const [resource, east, north] = [words('resource'), numbers('windEast'), numbers('windNorth')];
  return {
    tiles: globe,
    position: (tile) => vectorAt(globe.sites, tile).map((value) => rounded(value, 1e7)),
    area: (tile) => rounded(globe.areasSr[tile], 1e10),
    region: (tile) => globe.regionIds[globe.region[tile]],
    biome: words('biome'),
    elevation: numbers('elevation'),
    water: numbers('water'),
    downstream: numbers('downstream'),
    temperature: numbers('temperature'),
    rainfall: numbers('rainfall'),
    more: {
      flow: numbers('flow'),
      wind: (tile) => [east(tile), north(tile)],
      resource: (tile) => (resource(tile) === 'none' ? null : resource(tile)),
    },
    towns: world.layer(TOWNS),
    roads: world.layer(ROADS),
  };
}
