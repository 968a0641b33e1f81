import { toBase64 } from '@exodus/bytes/base64.js';
import { zlibSync } from 'fflate';
import { FLOOR_CELLS } from '../../built/cells/layCells';
import { COLUMN_RADIUS_M } from '../../built/furniture/furnish';
import { FURNISHINGS } from '../../built/furniture/furnishRooms';
import { FLOOR_PLAN, lowestOf } from '../../built/plan/floorPlan';
import { floorOf, mapPointOf } from '../../built/plan/grid';
import { tenths } from '../../drawing/markup';
import { boxAround, boxOf, cornersOf, grown, type Point } from '../../geometry/plane';
import { pointUnder, type Marker } from '../../scene/markers';
import { storeysIn } from '../../scene/storeys';
import { bulkOf, thingOfEntity, type Thing } from '../../scene/things';
import type { World } from '../../world/world';
import { PLAN_INKS } from '../floorPlans/storeyPlan';
import { markersIndoors, stopsThePlayer, thingsIndoors, type EntityProperties, type Indoors } from './contents';
import { tilesOfStorey } from './tileLayers';
import { TILE_PX, TILESET } from './tileset';

/** Not every engine reads a compressed layer, so only layers of more cells than this are. */
const MOST_PLAIN_CELLS = 250_000;
const OBJECT_LAYERS = { places: '#3d8fe8', doors: PLAN_INKS.lock, props: PLAN_INKS.door, entities: '#1d9a55' };
const FIELD_TYPES: Partial<Record<string, string>> = { string: 'string', number: 'float', boolean: 'bool' };

/** Its points are in metres on the map. With one it is a point, and with more a line, unless it is closed. */
interface MapObject {
  layer: keyof typeof OBJECT_LAYERS;
  storey: number;
  type: string;
  name: string;
  fields: EntityProperties;
  points: readonly Point[];
  isClosed?: boolean;
}

const tiledPropertiesOf = (fields: EntityProperties): object[] =>
  Object.entries(fields).map(([name, value]) => ({ name, type: FIELD_TYPES[typeof value], value }));

function objectsOfMarker({ what: marker, storey, fields }: Indoors<Marker>): MapObject[] {
  const named = { storey, fields, name: String(fields.label ?? fields.id) };
  switch (marker.role) {
    case 'bubble':
      return [{ ...named, layer: 'places', type: 'place', points: [pointUnder(marker.position)] }];
    case 'threshold':
      return [{ ...named, layer: 'doors', type: 'threshold', points: [marker.a, marker.b].map(pointUnder) }];
    case 'link':
      return [{ ...named, layer: 'doors', type: 'link', points: [pointUnder(marker.a)] }];
    case 'entity': {
      const { type, name, size, position, points = [position] } = marker;
      const shape = size
        ? { points: bulkOf(thingOfEntity(marker)).outline, isClosed: true }
        : { points: points.map(pointUnder) };
      return [{ ...named, ...shape, layer: 'entities', type, name }];
    }
    default:
      return [];
  }
}

/** What is soft is left out, since its pins would hide the walls. */
function objectsOfThing({ what: thing, storey, fields }: Indoors<Thing>): MapObject[] {
  const name = String(fields.label ?? fields.id);
  if (thing.role === 'item')
    return [{ layer: 'entities', storey, type: 'item', name, fields, points: [{ x: thing.x, y: thing.z }] }];
  if (!stopsThePlayer(thing)) return [];
  return [
    {
      layer: 'props',
      storey,
      type: thing.art?.name ?? thing.model,
      name: '',
      fields,
      points: bulkOf(thing).outline,
      isClosed: true,
    },
  ];
}

function columnsOf(world: World): MapObject[] {
  const { furnished } = world.layer(FURNISHINGS);
  return world.layer(FLOOR_CELLS).interiors.flatMap(({ grid, compartment }, at) =>
    furnished[at].columns.map((column) => ({
      layer: 'props',
      storey: lowestOf(compartment),
      type: 'column',
      name: '',
      fields: {},
      points: cornersOf(boxOf([mapPointOf(grid, column)], COLUMN_RADIUS_M.built)),
      isClosed: true,
    })),
  );
}

function dataOf(tiles: Uint32Array): object {
  if (tiles.length <= MOST_PLAIN_CELLS) return { data: [...tiles] };
  return { encoding: 'base64', compression: 'zlib', data: toBase64(zlibSync(new Uint8Array(tiles.buffer))) };
}

/** The built spaces as a Tiled map, with a tile to each cell and a group of layers for each storey. Only one group is visible. */
export function writeTiledMap(world: World, image: string): string {
  const [plan, { interiors }] = [world.layer(FLOOR_PLAN), world.layer(FLOOR_CELLS)];
  const { grid } = plan;
  const box = grown(boxAround(plan.compartments.flatMap(({ blocks }) => blocks)), 1);
  const [width, height, corner] = [
    box.maxX - box.minX,
    box.maxY - box.minY,
    mapPointOf(grid, { x: box.minX, y: box.minY }),
  ];
  const objects = [
    ...markersIndoors(world).flatMap(objectsOfMarker),
    ...thingsIndoors(world).flatMap(objectsOfThing),
    ...columnsOf(world),
  ];
  const floors = [
    ...interiors.map(({ compartment }) => lowestOf(compartment)),
    ...new Set(objects.map(({ storey }) => storey)),
  ];
  const storeys = storeysIn({ low: Math.min(...floors), high: Math.max(...floors) });
  const places = objects.filter(({ layer }) => layer === 'places');
  const shown = (places.find(({ fields }) => fields.kind === 'start') ?? places.at(0))?.storey ?? storeys[0];

  const next = { layer: 1, object: 1 };
  const layerOf = (name: string, type: string, more: object): object => ({
    id: next.layer++,
    name,
    type,
    x: 0,
    y: 0,
    opacity: 1,
    visible: true,
    ...more,
  });
  const pixelsTo = (from: Point, to: Point): Point => ({
    x: tenths(((to.x - from.x) * TILE_PX) / grid.gridM),
    y: tenths(((to.y - from.y) * TILE_PX) / grid.gridM),
  });
  const written = ({ type, name, fields, points, isClosed }: MapObject): object => ({
    id: next.object++,
    name,
    type,
    ...pixelsTo(corner, points[0]),
    width: 0,
    height: 0,
    rotation: 0,
    visible: true,
    ...(points.length === 1
      ? { point: true }
      : { [isClosed ? 'polygon' : 'polyline']: points.map((point) => pixelsTo(points[0], point)) }),
    properties: tiledPropertiesOf(fields),
  });
  const layers = storeys.map((storey) =>
    layerOf(`Storey ${storey}`, 'group', {
      visible: storey === shown,
      properties: tiledPropertiesOf({ storey, elevationM: floorOf(grid, storey) }),
      layers: [
        ...Object.entries(tilesOfStorey(plan, interiors, box, storey)).map(([name, tiles]) =>
          layerOf(`${name} ${storey}`, 'tilelayer', { width, height, ...dataOf(tiles) }),
        ),
        ...Object.entries(OBJECT_LAYERS).map(([name, color]) =>
          layerOf(`${name} ${storey}`, 'objectgroup', {
            color,
            draworder: 'index',
            objects: objects.filter((each) => each.layer === name && each.storey === storey).map(written),
          }),
        ),
      ],
    }),
  );
  const map = {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: TILE_PX,
    tileheight: TILE_PX,
    nextlayerid: next.layer,
    nextobjectid: next.object,
    properties: tiledPropertiesOf({ tileM: grid.gridM, westM: corner.x, northM: corner.y }),
    tilesets: [{ image, ...TILESET }],
    layers,
  };
  return `${JSON.stringify(map)}\n`;
}
