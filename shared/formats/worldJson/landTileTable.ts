import { neighborsOf, walkToward } from '../../geometry/adjacency';
import { square } from '../../geometry/maths';
import type { Point } from '../../geometry/plane';
import { COURSES } from '../../land/layout/course';
import { isApproach, PLAN } from '../../land/layout/plan';
import { CORRIDORS } from '../../land/shapes/features';
import { CHUNK_M } from '../../land/squares';
import { TILES, type TileMap } from '../../land/tiles/tileMap';
import { surfaceOf } from '../../land/tiles/tilePicture';
import type { Theme } from '../../project/presets/themes';
import { hasLand } from '../../project/spaces';
import { downhillOf } from '../../tiles/drainage';
import { BIOMES } from '../../vocabulary/biomes';
import { LAPSE_C_PER_M } from '../../vocabulary/planet/latitudes';
import { WATERS } from '../../vocabulary/tileKinds';
import type { World } from '../../world/world';
import { NO_TILES, rounded, type TileTable } from './tileTable';

const walk = (tiles: TileMap, start: number, goal: Point): number[] =>
  walkToward(
    tiles,
    start,
    (tile) => square(tiles.columns.x.values[tile] - goal.x) + square(tiles.columns.y.values[tile] - goal.y),
  );

function tileAt(tiles: TileMap, point: Point): number {
  const chunk = tiles.chunks.findIndex(
    ({ column, row }) => column === Math.floor(point.x / CHUNK_M) && row === Math.floor(point.y / CHUNK_M),
  );
  return walk(tiles, chunk * tiles.patch.sites.length, point).at(-1) ?? 0;
}

/** Tiles beyond the last region belong to the nearest one. */
function filledRegions(tiles: TileMap): Int32Array {
  const region = tiles.region.slice();
  const reached = Array.from(region.keys()).filter((tile) => region[tile] >= 0);
  for (const tile of reached) {
    for (const other of neighborsOf(tiles, tile)) {
      if (region[other] >= 0) continue;
      region[other] = region[tile];
      reached.push(other);
    }
  }
  return region;
}

export function landTileTable(world: World): TileTable {
  if (!hasLand(world.project)) return NO_TILES;
  const [tiles, graph] = [world.layer(TILES), world.finalGraph()];
  const { x, y, water, biome, theme } = tiles.columns;
  const region = filledRegions(tiles);
  const { areasM2 } = tiles.patch;
  const heightsM = Array.from({ length: tiles.count }, (_, tile) => rounded(surfaceOf(tiles, tile)));
  const isSea = Uint8Array.from(water.values, (kind) => Number(WATERS[kind] === 'sea'));
  const downstream = downhillOf({ ...tiles, heightsM, isSea });
  const themeAt = (tile: number): Theme => tiles.themes[theme.values[tile]];
  const [courses, corridors] = [world.layer(COURSES), world.layer(CORRIDORS)];
  return {
    tiles,
    position: (tile) => [x.values[tile], heightsM[tile], y.values[tile]],
    area: (tile) => rounded(areasM2[tile % areasM2.length]),
    region: (tile) => tiles.regionIds[region[tile]],
    biome: (tile) => BIOMES[biome.values[tile]],
    elevation: (tile) => heightsM[tile],
    water: (tile) => water.values[tile],
    downstream: (tile) => downstream[tile],
    temperature: (tile) => rounded(themeAt(tile).seaLevelTemperatureC - LAPSE_C_PER_M * heightsM[tile]),
    rainfall: (tile) => themeAt(tile).rainfallMmPerYear,
    towns: world
      .layer(PLAN)
      .sites.flatMap((site) => (site.forecourtOf ? [] : { id: site.id, tile: tileAt(tiles, site) })),
    roads: courses.flatMap(({ way }, at) => {
      if (!way.route || way.isBack || isApproach(way)) return [];
      const chain = [tileAt(tiles, way.from)];
      for (const station of corridors[at].stations)
        chain.push(...walk(tiles, chain[chain.length - 1], station).slice(1));
      return [{ route: way.route, tiles: graph.edge(way.route)?.from === way.from.id ? chain : chain.reverse() }];
    }),
  };
}
