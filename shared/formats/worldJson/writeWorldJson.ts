import { neighborsOf } from '../../geometry/adjacency';
import { kindOf, localIdOf } from '../../graph/elementId';
import { SCENE } from '../../layers/scene';
import { markersOf } from '../../scene/markers';
import { joinedValues } from '../../scene/meshes/texturing';
import { boundaryBetween } from '../../vocabulary/boundaryBetween';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { BOUNDARY } from '../../vocabulary/landKinds';
import { LANDFORM, PLANET_PLATE } from '../../vocabulary/planetKinds';
import { WATERS } from '../../vocabulary/tileKinds';
import type { World } from '../../world/world';
import { entityExtrasOf, toMillimetres } from '../entityExtras';
import { builtTablesOf } from './builtTables';
import type { TileTable } from './tileTable';

const TILES_AT_ONCE = 4096;

/** Made a few tiles at a time, since a million small arrays would take far more memory than their text. */
function* columnsAsText(count: number, columns: Record<string, (tile: number) => unknown>): Generator<string> {
  for (const [at, [name, read]] of Object.entries(columns).entries()) {
    yield `${at === 0 ? '{' : ','}"${name}":[`;
    for (let first = 0; first < count; first += TILES_AT_ONCE) {
      const values = Array.from({ length: Math.min(TILES_AT_ONCE, count - first) }, (_, next) => read(first + next));
      yield `${first === 0 ? '' : ','}${JSON.stringify(values).slice(1, -1)}`;
    }
    yield ']';
  }
  yield '}';
}

/** Piece by piece, so that the whole text is never held beside its bytes. */
function encodeAll(...lists: Iterable<string>[]): Uint8Array {
  const encoder = new TextEncoder();
  const pieces = lists.flatMap((list) => Array.from(list, (text) => encoder.encode(text)));
  return joinedValues(Uint8Array, pieces);
}

/** The world's tiles, plates, regions and rooms, for programs, as UTF-8. */
export function writeWorldJson(world: World, table: TileTable): Uint8Array {
  const [graph, { surface }] = [world.finalGraph(), world.project];
  const { tiles, position, area, biome, elevation, water, downstream, temperature, rainfall } = table;
  const [plates, regions] = [graph.nodesOfType('plate'), graph.nodesOfType('region')];
  const [plateIndex, regionIndex] = [plates, regions].map((nodes) => new Map(nodes.map(({ id }, at) => [id, at])));
  const regionPlates = regions.map((region) => plateIndex.get(ELEMENT.plate(region) ?? '') ?? 0);
  const region = new Int32Array(tiles.count).map((_, tile) => regionIndex.get(table.region(tile)) ?? 0);
  const plate = region.map((at) => regionPlates[at]);

  const boundaries: { tiles: number[]; kind: string }[] = [];
  for (let tile = 0; tile < tiles.count; tile++) {
    for (const other of neighborsOf(tiles, tile)) {
      if (other < tile || plate[tile] === plate[other]) continue;
      const boundary = boundaryBetween(graph, regions[region[tile]], regions[region[other]]);
      boundaries.push({ tiles: [tile, other], kind: BOUNDARY.kind(boundary) ?? 'transform' });
    }
  }

  const columns = columnsAsText(tiles.count, {
    position,
    neighbors: (tile) => neighborsOf(tiles, tile),
    area,
    plate: (tile) => plate[tile],
    region: (tile) => region[tile],
    biome,
    elevation,
    water: (tile) => (water(tile) ? WATERS[water(tile)] : null),
    downstream,
    temperature,
    rainfall,
    ...table.more,
  });
  const head = JSON.stringify({ format: 'craton-world', version: 1, surface });
  const tail = JSON.stringify({
    plates: plates.map((node) => ({ id: localIdOf(node.id), crust: PLANET_PLATE.crust(node) })),
    regions: regions.map((node, at) => {
      const parent = ELEMENT.parent(node) ?? '';
      const owner = ['bubble', 'route'].includes(kindOf(parent)) ? { [kindOf(parent)]: localIdOf(parent) } : {};
      const geology = { crust: PLANET_PLATE.crust(node), landform: LANDFORM.landform(node) };
      return { id: localIdOf(node.id), plate: regionPlates[at], ...owner, ...geology };
    }),
    boundaries,
    bubbles: table.towns.map(({ id, tile }) => ({ id: localIdOf(id), tile })),
    paths: table.roads.map(({ route, tiles }) => ({ route: localIdOf(route), tiles })),
    ...builtTablesOf(world),
    entities: markersOf(world.layers.get(SCENE) ?? {}, 'entity').map((entity) => ({
      id: localIdOf(entity.id),
      position: toMillimetres(entity.position),
      ...entityExtrasOf(entity),
    })),
  });
  return encodeAll([`${head.slice(0, -1)},"tiles":`], columns, [`,${tail.slice(1)}`]);
}
