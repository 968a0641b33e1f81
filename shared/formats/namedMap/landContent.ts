import { clamp } from '../../geometry/maths';
import { between, boxOf, direction, perpendicular, type Box, type Point } from '../../geometry/plane';
import { SCENE } from '../../layers/scene';
import { markersOf, type PassageMarker, type Position } from '../../scene/markers';
import { vectorFrom } from '../../scene/meshes/triangles';
import { solidsOf } from '../../scene/scene';
import { storeyNear } from '../../scene/storeys';
import type { World } from '../../world/world';
import type { RasterGrid } from '../raster/grid';
import { gridOfMap, paintLevel, writeMap } from '../raster/map';
import type { MapContent } from './content';
import { entityMarksOf } from './entityMarks';
import { groupOfPlace, groupOfRoute, routeRulesOf, zonesOf, type MapPlace } from './marks';

const LETTER = { leastM: 9, mostM: 13, leastPx: 12, shareOfSide: 1 / 110, mostShareOfSide: 1 / 55 };
const SEA_MARGIN_M = 36;

const pxPerMOf = ({ side, widthM }: RasterGrid): number => (side - 1) / widthM;

/** Letters grow with the map, but keep near one height on the ground, so that names keep apart as their bubbles do. */
function emPxOf(grid: RasterGrid): number {
  const wantedPx = clamp(LETTER.shareOfSide * grid.side, LETTER.leastM * pxPerMOf(grid), LETTER.mostM * pxPerMOf(grid));
  return Math.round(clamp(wantedPx, LETTER.leastPx, LETTER.mostShareOfSide * grid.side));
}

/** The pixels that hold the land and its shallows. The rest of the square is open sea. */
function cropOf(world: World, grid: RasterGrid): Box {
  const land: Point[] = [];
  for (const { positions } of solidsOf(world.layer(SCENE).parts)) {
    const dry: Point[] = [];
    for (let at = 0; at < positions.length; at += 3) {
      if (positions[at + 1] > 0) dry.push({ x: positions[at], y: positions[at + 2] });
    }
    const { minX, minY, maxX, maxY } = boxOf(dry);
    if (dry.length > 0) land.push({ x: minX, y: minY }, { x: maxX, y: maxY });
  }
  if (land.length === 0) return { minX: 0, minY: 0, maxX: grid.side, maxY: grid.side };
  const { minX, minY, maxX, maxY } = boxOf(land, SEA_MARGIN_M);
  const [left, right, top, bottom] = [minX - grid.westM, maxX - grid.westM, minY - grid.northM, maxY - grid.northM].map(
    (metres) => clamp(Math.round(metres * pxPerMOf(grid)), 0, grid.side),
  );
  return { minX: left, minY: top, maxX: right, maxY: bottom };
}

export function sheetOfLand(world: World, secrets: ReadonlySet<string>): MapContent {
  const [grid, graph, scene] = [gridOfMap(world), world.finalGraph(), world.layer(SCENE)];
  const [crop, pxPerM, { items }] = [cropOf(world, grid), pxPerMOf(grid), world.project];
  // A sample lies in the middle of its pixel.
  const pixelOf = ({ x, y }: Point): Point => ({
    x: (x - grid.westM) * pxPerM - crop.minX + 0.5,
    y: (y - grid.northM) * pxPerM - crop.minY + 0.5,
  });
  const pixelUnder = ([x, , y]: Position): Point => pixelOf({ x, y });
  const isOutdoors = (position: Position): boolean => storeyNear(scene.storeys, vectorFrom(position)) === undefined;
  const isShown = ({ route, a, b }: PassageMarker): boolean => !secrets.has(route) && isOutdoors(a) && isOutdoors(b);

  const places = markersOf(scene, 'bubble').flatMap(({ id, position }): MapPlace[] => {
    const bubble = graph.node(id);
    return bubble && !secrets.has(id) ? [{ bubble, ...pixelUnder(position) }] : [];
  });
  const thresholds = markersOf(scene, 'threshold')
    .filter(isShown)
    .map((threshold) => {
      const [left, right] = [threshold.a, threshold.b].map(pixelUnder);
      return groupOfRoute(
        items,
        routeRulesOf(graph, threshold),
        between(left, right, 0.5),
        perpendicular(direction(left, right)),
      );
    });
  const links = markersOf(scene, 'link')
    .filter(isShown)
    .map((link) => {
      const [from, to] = [link.a, link.b].map(pixelUnder);
      const rules = routeRulesOf(graph, link);
      return { from, to, group: groupOfRoute(items, rules, between(from, to, 0.5), direction(from, to)) };
    });
  const size = { width: crop.maxX - crop.minX, height: crop.maxY - crop.minY };
  const outdoors = new Set(markersOf(scene, 'bubble').flatMap(({ id, position }) => (isOutdoors(position) ? id : [])));
  return {
    picture: { png: writeMap(paintLevel(world, secrets), crop), ...size },
    ...size,
    emPx: emPxOf(grid),
    groups: [
      ...places.filter(({ bubble }) => outdoors.has(bubble.id)).map((place) => groupOfPlace(items, place)),
      ...thresholds,
      ...links.map(({ group }) => group),
    ],
    areas: zonesOf(graph, places),
    entities: entityMarksOf(world, (place, storey) => (storey === undefined ? pixelOf(place) : undefined)),
    links,
    roads: (scene.walks ?? []).flatMap(({ legs }) => legs.flat().map(pixelOf)),
    painted: [],
    scales: [{ pxPerM }],
  };
}
