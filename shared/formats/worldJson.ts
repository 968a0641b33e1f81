import { square } from '../geometry/maths';
import type { Point } from '../geometry/plane';
import { textOf } from '../graph/read';
import { BIOMES } from '../library/biomes';
import { LOOKS } from '../library/themes';
import { kindOf, localIdOf } from '../project/elementId';
import { THEMES } from '../project/vocabulary';
import { CHUNK_M, chunkPatch } from '../world/tiles/chunks';
import { downstreamOf } from '../world/tiles/drainage';
import { WATERS, type TileMap } from '../world/tiles/tileMap';
import { surfaceOf } from '../world/tiles/tilePicture';
import type { World } from '../world/world';

const LAPSE_C_PER_M = 0.0065;
const rounded = (value: number): number => Math.round(value * 1000) / 1000;

const neighborsOf = ({ neighborStart, neighborList }: TileMap, tile: number): number[] => [
  ...neighborList.subarray(neighborStart[tile], neighborStart[tile + 1]),
];

/** The tiles from `start` to the one that holds `goal`. In a Delaunay mesh, some neighbour is always nearer. */
function walk(tiles: TileMap, start: number, goal: Point): number[] {
  const awayFrom = (tile: number): number =>
    square(tiles.columns.x.values[tile] - goal.x) + square(tiles.columns.y.values[tile] - goal.y);
  const path = [start];
  for (;;) {
    const here = path[path.length - 1];
    const next = neighborsOf(tiles, here).reduce((best, tile) => (awayFrom(tile) < awayFrom(best) ? tile : best), here);
    if (next === here) return path;
    path.push(next);
  }
}

function tileAt(tiles: TileMap, point: Point): number {
  const chunk = tiles.chunks.findIndex(
    ({ column, row }) => column === Math.floor(point.x / CHUNK_M) && row === Math.floor(point.y / CHUNK_M),
  );
  return walk(tiles, chunk * chunkPatch().sites.length, point).at(-1) ?? 0;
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

/** The world's tiles, plates and regions, for programs. */
export function writeWorldJson(world: World): string {
  const [graph, tiles] = [world.finalGraph(), world.layer('tiles')];
  const { x, y, water, biome, theme } = tiles.columns;
  const each = <Value>(read: (tile: number) => Value): Value[] =>
    Array.from({ length: tiles.count }, (_, tile) => read(tile));
  const [plates, regions] = [graph.nodesOfType('plate'), graph.nodesOfType('region')];
  const [plateIndex, regionIndex] = [plates, regions].map((nodes) => new Map(nodes.map(({ id }, at) => [id, at])));
  const regionPlates = regions.map((region) => plateIndex.get(textOf(region, 'plate') ?? '') ?? 0);
  const region = Array.from(filledRegions(tiles), (at) => regionIndex.get(tiles.regionIds[at]) ?? 0);
  const plate = region.map((at) => regionPlates[at]);
  const elevation = each((tile) => rounded(surfaceOf(tiles, tile)));
  const isSea = (tile: number): boolean => WATERS[water.values[tile]] === 'sea';
  const lookAt = (tile: number): (typeof LOOKS)['temperate'] => LOOKS[THEMES[theme.values[tile]]];
  const neighbors = each((tile) => neighborsOf(tiles, tile));
  const boundaryKind = (one: number, other: number): string =>
    textOf(graph.edgesBetween(plates[one].id, plates[other].id, 'boundary')[0], 'kind') ?? 'transform';

  const { courses = [], corridors = [] } = world.layers;
  const paths = courses.flatMap(({ way }, at) => {
    if (!way.route || way.isBack) return [];
    const chain = [tileAt(tiles, way.from)];
    for (const station of corridors[at].stations) chain.push(...walk(tiles, chain[chain.length - 1], station).slice(1));
    return [
      { route: localIdOf(way.route), tiles: graph.edge(way.route)?.from === way.from.id ? chain : chain.reverse() },
    ];
  });

  return JSON.stringify({
    format: 'craton-world',
    version: 1,
    surface: 'flat',
    tiles: {
      position: each((tile) => [x.values[tile], elevation[tile], y.values[tile]]),
      neighbors,
      area: each((tile) => rounded(chunkPatch().areasM2[tile % chunkPatch().sites.length])),
      plate,
      region,
      biome: each((tile) => BIOMES[biome.values[tile]]),
      elevation,
      water: each((tile) => (water.values[tile] ? WATERS[water.values[tile]] : null)),
      downstream: [...downstreamOf({ ...tiles, heightsM: elevation, isSea })],
      temperature: each((tile) => rounded(lookAt(tile).seaLevelTemperatureC - LAPSE_C_PER_M * elevation[tile])),
      rainfall: each((tile) => lookAt(tile).rainfallMmPerYear),
    },
    plates: plates.map((node) => ({ id: localIdOf(node.id), crust: textOf(node, 'crust') })),
    regions: regions.map((node, at) => {
      const parent = textOf(node, 'parent') ?? '';
      const owner = ['bubble', 'route'].includes(kindOf(parent)) ? { [kindOf(parent)]: localIdOf(parent) } : {};
      return { id: localIdOf(node.id), plate: regionPlates[at], ...owner };
    }),
    boundaries: neighbors.flatMap((ring, tile) =>
      ring.flatMap((other) =>
        tile < other && plate[tile] !== plate[other]
          ? [{ tiles: [tile, other], kind: boundaryKind(plate[tile], plate[other]) }]
          : [],
      ),
    ),
    bubbles: world.layer('plan').sites.map((site) => ({ id: localIdOf(site.id), tile: tileAt(tiles, site) })),
    paths,
  });
}
