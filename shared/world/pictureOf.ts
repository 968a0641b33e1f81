import { moved, type Point } from '../geometry/plane';
import type { Graph } from '../graph/graph';
import { textsOf } from '../graph/read';
import type { Project } from '../project/schema';
import { leftAt, type Corridor, type Post } from './features/features';
import { hexPictureOf } from './hexes/hexPicture';
import type { Picture, Trace } from './picture';
import { mapOutlinesOf } from './planet/mapOutlines';
import { planetPictureOf } from './planet/planetPicture';
import { plateFinder } from './plates/scatterPlates';
import type { Layers } from './recipe/layers';
import { tilePictureOf } from './tiles/tilePicture';

function trace(element: string, corners: readonly (Point & Partial<Post>)[]): Trace {
  const points = new Float32Array(3 * corners.length);
  corners.forEach(({ x, y, heightM = 0 }, at) => {
    points[3 * at] = x;
    points[3 * at + 1] = heightM;
    points[3 * at + 2] = y;
  });
  return { element, points };
}

function corridorOutline({ stations }: Corridor): Post[] {
  const side = (sign: number): Post[] =>
    stations.map((station, at) => {
      const { x, y } = moved(station, leftAt(stations, at), sign > 0 ? station.leftM : -station.rightM);
      return { x, y, heightM: station.heightM };
    });
  return [...side(-1), ...side(1).reverse()];
}

function cellTraces(graph: Graph, { cells, cellOutlines }: Partial<Layers>): Trace[] | undefined {
  if (!cells || !cellOutlines) return undefined;
  const plateOf = plateFinder(graph);
  const regionOf = new Map(
    graph.nodesOfType('region').flatMap((region) => textsOf(region, 'cells').map((cell) => [cell, region.id])),
  );
  return cells.map((cell, at) => trace(regionOf.get(cell.id) ?? plateOf(cell), cellOutlines[at]));
}

/** Whatever can be drawn of the layers that exist. */
export function pictureOf(project: Project, graph: Graph, layers: Partial<Layers>): Picture {
  if (project.surface === 'planet') {
    const planet = planetPictureOf(project, graph, layers);
    return { planet, cells: mapOutlinesOf(planet) };
  }
  const { courses, heights, grounds, corridors, hexes, tiles, parts } = layers;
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
    tiles: tiles ? tilePictureOf(tiles, !parts) : hexes && [hexPictureOf(hexes)],
    parts,
    voxels: layers.voxels,
    middles: layers.marks?.bubbles,
    thresholds: layers.marks?.thresholds,
    views: layers.views,
    fixtures: layers.fixtures,
  };
}
