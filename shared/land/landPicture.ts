import { moved } from '../geometry/plane';
import type { Graph } from '../graph/graph';
import { SCENE } from '../layers/scene';
import type { Layers } from '../pipeline/layers';
import type { Marker } from '../scene/markers';
import type { Post } from '../scene/post';
import type { ScenePart } from '../scene/scene';
import { trace, type Trace } from '../scene/trace';
import { WILDLAND } from '../vocabulary/landKinds';
import { hexPictureOf } from './hexes/hexPicture';
import { HEXES } from './hexes/layHexes';
import { COURSES } from './layout/course';
import { HEIGHTS } from './layout/heights/solveHeights';
import { landMarkersOf } from './mesh/landMarkers';
import { CELL_OUTLINES, PLATE_CELLS } from './plates/cells';
import { plateFinder } from './plates/scatterPlates';
import { CORRIDORS, FIXTURES, GROUNDS, leftAt, MARKS, VIEWS, type Corridor, type Fixture } from './shapes/features';
import type { TileBatch } from './tiles/tileBatch';
import { TILES } from './tiles/tileMap';
import { tilePictureOf } from './tiles/tilePicture';
import { VOXELS, type Voxels } from './voxels/volume';

/** Whatever geometry exists as of a step. The view draws the finest that there is. */
export interface LandPicture {
  /** Convex pieces of the map, each owned by a plate, or by a region once there are regions. */
  cells?: Trace[];
  /** The outlines of grounds and corridors, each owned by its region. They lie over the cells. */
  floors?: Trace[];
  /** The course of each route that has been laid, at its solved heights. */
  courses?: Trace[];
  tiles?: TileBatch[];
  parts?: readonly ScenePart[];
  voxels?: Voxels;
  markers?: readonly Marker[];
  fixtures?: Fixture[];
}

function corridorOutline({ stations }: Corridor): Post[] {
  const side = (sign: number): Post[] =>
    stations.map((station, at) => {
      const { x, y } = moved(station, leftAt(stations, at), sign > 0 ? station.leftM : -station.rightM);
      return { x, y, heightM: station.heightM };
    });
  return [...side(-1), ...side(1).reverse()];
}

function cellTraces(graph: Graph, layers: Layers): Trace[] | undefined {
  const [cells, cellOutlines] = [layers.get(PLATE_CELLS), layers.get(CELL_OUTLINES)];
  if (!cells || !cellOutlines) return undefined;
  const plateOf = plateFinder(graph);
  const regionOf = new Map(
    graph.nodesOfType('region').flatMap((region) => WILDLAND.cells(region).map((cell) => [cell, region.id])),
  );
  return cells.map((cell, at) => trace(regionOf.get(cell.id) ?? plateOf(cell), cellOutlines[at]));
}

/** Whatever can be drawn of the layers that exist. */
export function landPictureOf(graph: Graph, layers: Layers): LandPicture {
  const [courses, heights, marks] = [layers.get(COURSES), layers.get(HEIGHTS), layers.get(MARKS)];
  const [grounds, corridors] = [layers.get(GROUNDS), layers.get(CORRIDORS)];
  const [hexes, tiles, scene] = [layers.get(HEXES), layers.get(TILES), layers.get(SCENE)];
  return {
    cells: cellTraces(graph, layers),
    courses: courses?.flatMap(({ way, line }, at) => {
      const heightsM = heights?.profiles.get(way.id)?.heightsM;
      const points =
        corridors?.[at].stations ?? line.points.map((point, station) => ({ ...point, heightM: heightsM?.[station] }));
      return way.route ? [trace(way.route, points)] : [];
    }),
    floors: grounds && [
      ...(corridors ?? []).map((corridor) => trace(corridor.stations[0].cover.region, corridorOutline(corridor))),
      ...grounds.map(({ cover, outline, heightM }) =>
        trace(
          cover.region,
          outline.map(({ x, y }) => ({ x, y, heightM })),
        ),
      ),
    ],
    tiles: tiles ? tilePictureOf(tiles, !scene) : hexes && [hexPictureOf(hexes)],
    parts: scene?.parts,
    voxels: layers.get(VOXELS),
    markers: scene?.markers ?? landMarkersOf(marks, layers.get(VIEWS)),
    fixtures: layers.get(FIXTURES),
  };
}
