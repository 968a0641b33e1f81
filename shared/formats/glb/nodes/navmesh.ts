import {
  createFindNearestPolyResult,
  DEFAULT_QUERY_FILTER,
  findNearestPoly,
  getTileAndPolyByRef,
  type NavMesh,
} from 'navcat';
import { floodFillNavMesh, generateTiledNavMesh } from 'navcat/blocks';
import { vectorAt } from '../../../geometry/vec3';
import { hardSurfaceOf, UNTINTED } from '../../../scene/instances';
import { markersOf } from '../../../scene/markers';
import type { PackedTriangles } from '../../../scene/meshes/packed';
import { TriangleGrid } from '../../../scene/meshes/triangleGrid';
import { TriangleList } from '../../../scene/meshes/triangleList';
import { vectorFrom } from '../../../scene/meshes/triangles';
import { standingAt } from '../../../scene/post';
import { isWater, meshesOf, solidsOf, type Scene } from '../../../scene/scene';
import { Scenery } from '../../../scene/scenery';
import type { Reach } from './reach';

/** The walker that the check leads along every route, in Recast's terms. */
const WALKER = { radiusM: 0.4, heightM: 1.9, stepM: 0.3, slopeDeg: 45 };
const CELL_M = { across: 0.2, up: 0.1 };
const TILE_CELLS = 160;

/** What is solid and in reach, but for the beds of deep water. */
function obstaclesOf({ parts }: Scene, isInReach: Reach, wadeM: number): { positions: number[]; indices: number[] } {
  const scenery = new Scenery(
    [],
    parts.flatMap((part) => meshesOf(part, isWater)).map((mesh) => new TriangleGrid(mesh)),
  );
  const positions: number[] = [];
  for (const mesh of [...solidsOf(parts), ...parts.flatMap(({ instances }) => hardSurfaceOf(instances) ?? [])])
    for (let first = 0; first < mesh.indices.length; first += 3) {
      const corners = [0, 1, 2].map((corner) => vectorFrom(vectorAt(mesh.positions, mesh.indices[first + corner])));
      if (corners.some(({ x, z }) => isInReach(x, z)) && corners.some((corner) => scenery.depthOver(corner) <= wadeM))
        positions.push(...corners.flatMap(({ x, y, z }) => [x, y, z]));
    }
  return { positions, indices: Array.from({ length: positions.length / 3 }, (_, at) => at) };
}

function navMeshOver(input: { positions: number[]; indices: number[] }): NavMesh {
  const radiusCells = Math.round(WALKER.radiusM / CELL_M.across);
  return generateTiledNavMesh(input, {
    ...{ cellSize: CELL_M.across, cellHeight: CELL_M.up },
    ...{ tileSizeVoxels: TILE_CELLS, tileSizeWorld: TILE_CELLS * CELL_M.across, borderSize: radiusCells + 3 },
    ...{ walkableRadiusWorld: WALKER.radiusM, walkableRadiusVoxels: radiusCells },
    ...{ walkableClimbWorld: WALKER.stepM, walkableClimbVoxels: Math.round(WALKER.stepM / CELL_M.up) },
    ...{ walkableHeightWorld: WALKER.heightM, walkableHeightVoxels: Math.round(WALKER.heightM / CELL_M.up) },
    ...{ walkableSlopeAngleDegrees: WALKER.slopeDeg, minRegionArea: 16, mergeRegionArea: 400 },
    ...{ maxSimplificationError: 1.3, maxEdgeLength: 30, maxVerticesPerPoly: 3 },
    // The detail is not used, but with a distance of 0 its builder never ends.
    ...{ detailSampleDistance: 2, detailSampleMaxError: 0.3 },
  }).navMesh;
}

/** Where a walker can get to from the bubbles and the routes, with every gate open. */
export function navmeshOf(scene: Scene, isInReach: Reach, wadeM: number): PackedTriangles | undefined {
  const navMesh = navMeshOver(obstaclesOf(scene, isInReach, wadeM));
  const places = [
    ...markersOf(scene, 'bubble').map(({ position }) => position),
    ...(scene.walks ?? []).flatMap(({ legs }) => legs.flatMap((leg) => leg.slice(0, 1).map(standingAt))),
  ];
  const starts = places.flatMap((place) => {
    const found = findNearestPoly(createFindNearestPolyResult(), navMesh, place, [2, 1, 2], DEFAULT_QUERY_FILTER);
    return found.success ? found.nodeRef : [];
  });
  const list = new TriangleList('props');
  for (const ref of floodFillNavMesh(navMesh, starts).reachable) {
    const found = getTileAndPolyByRef(ref, navMesh);
    if (!found.success) continue;
    const [a, b, c] = found.poly.vertices.map((vertex) => {
      const [x, y, z] = found.tile.vertices.slice(3 * vertex, 3 * vertex + 3);
      return { x, y, z, color: UNTINTED };
    });
    list.addFacet(a, b, c);
  }
  return list.finishPacked();
}
