import { cos, radians, TAU } from '../../geometry/maths';
import { direction, type Point } from '../../geometry/plane';
import { PLANET_RADIUS_KM } from '../../geometry/sphere/sphere';
import { vectorAt } from '../../geometry/vec3';
import type { GraphEdge } from '../../graph/elements';
import { nameOf, positionOf } from '../../graph/read';
import { GLOBE, graphPointOf, MAP_UNITS_PER_DEG, ROADS, TOWNS, valuesOf } from '../../planet/globe';
import { ROUTE } from '../../vocabulary/flowKinds';
import { TERRANE } from '../../vocabulary/planetKinds';
import type { World } from '../../world/world';
import { writeMap } from '../raster/map';
import { paintPlanet } from '../raster/planetMap';
import { PLANET_GRID } from '../raster/planetSamples';
import type { AreaName, MapContent, Painted } from './content';
import { groupOfPlace, groupOfRoute, zonesOf, type MapPlace, type RouteRules } from './marks';

const EM_PX = 17;
const SCALE_LATITUDES_DEG = [0, 30, 60];
const EQUATOR_M = TAU * PLANET_RADIUS_KM * 1000;
const { width, height } = PLANET_GRID;
const PX_PER_UNIT = width / 360 / MAP_UNITS_PER_DEG;

const pixelOf = ({ x, y }: Point): Point => ({ x: width / 2 + x * PX_PER_UNIT, y: height / 2 + y * PX_PER_UNIT });

function rulesOf(route: GraphEdge): RouteRules {
  const requires = ROUTE.requires(route);
  return {
    oneWay: ROUTE.oneWay(route),
    requires,
    requiresBack: ROUTE.requiresBack(route) ?? requires,
    link: ROUTE.link(route),
    team: ROUTE.team(route),
    isSecret: ROUTE.secret(route),
  };
}

/** The point halfway along a road, and the way that it runs there. The map's east edge joins its west. */
function middleOf(line: readonly Point[]): [at: Point, way: Point] {
  const middle = line.length >> 1;
  const [before, after] = [line[Math.max(0, middle - 2)], line[Math.min(line.length - 1, middle + 2)]];
  const turns = Math.round((after.x - before.x) / width);
  return [line[middle], direction(before, { x: after.x - turns * width, y: after.y })];
}

export function contentOfPlanet(world: World, secrets: ReadonlySet<string>): MapContent {
  const [graph, globe, { items }] = [world.finalGraph(), world.layer(GLOBE), world.project];
  const pixelOfTile = (tile: number): Point => pixelOf(graphPointOf(vectorAt(globe.sites, tile)));
  const towns = world.layer(TOWNS).flatMap(({ id, tile }): MapPlace[] => {
    const bubble = graph.node(id);
    return bubble && !secrets.has(id) ? [{ bubble, ...pixelOfTile(tile) }] : [];
  });
  const roads = (world.layers.get(ROADS) ?? []).filter(({ route }) => !secrets.has(route));
  const water = valuesOf(globe, 'water');
  const onRoads = roads.flatMap(({ route: id, tiles }) => {
    const route = graph.edge(id);
    return route && tiles.length > 0 ? [groupOfRoute(items, rulesOf(route), ...middleOf(tiles.map(pixelOfTile)))] : [];
  });
  const lands = graph
    .nodesOfType('region')
    .filter((region) => TERRANE.is(region) && TERRANE.crust(region) !== 'oceanic')
    .map((region): AreaName => ({ kind: 'land', name: nameOf(region), ...pixelOf(positionOf(region)) }));
  const trodden = roads.flatMap(({ tiles }) => tiles.slice(1));
  const painted: Painted[] = towns.length > 0 ? ['town'] : [];
  if (trodden.some((tile) => !water[tile])) painted.push('road');
  if (trodden.some((tile) => water[tile])) painted.push('seaLane');
  return {
    picture: { png: writeMap(paintPlanet(world, secrets)), width, height },
    width,
    height,
    emPx: EM_PX,
    groups: [...towns.map((town) => ({ ...groupOfPlace(items, town), isTown: true })), ...onRoads],
    areas: [...zonesOf(graph, towns), ...lands],
    links: [],
    roads: trodden.map(pixelOfTile),
    painted,
    // Every parallel is stretched to the equator's length, so no one bar is true.
    scales: SCALE_LATITUDES_DEG.map((latitudeDeg) => ({
      pxPerM: width / (EQUATOR_M * cos(radians(latitudeDeg))),
      where: latitudeDeg === 0 ? 'at the equator' : `at ${latitudeDeg}°`,
    })),
    hasGraticule: true,
    scaleNote: 'East to west. North to south is as at the equator.',
  };
}
