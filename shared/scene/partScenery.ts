import type { Memo } from '../cache/memo';
import { boxAround, boxOf, type Box, type Point } from '../geometry/plane';
import { hardSurfaceOf } from './instances';
import { narrowed } from './meshes/packed';
import { joinedValues } from './meshes/texturing';
import { boxOfPositions } from './meshes/triangleBins';
import { gridOf, TriangleGrid } from './meshes/triangleGrid';
import type { BareTriangles } from './meshes/triangles';
import { shownModelOf } from './models/catalogue';
import { reachOfModel } from './models/perch';
import { INSTANCE_STRIDE, isSolid, isWater, meshesOf, type ScenePart } from './scene';
import { Scenery } from './scenery';

/** Of a part's solid triangles, its water and its props. */
export const extentOf = (part: ScenePart, memo: Memo): Box =>
  memo.recall('part-box', part.key, () => {
    const props = part.instances.map((instances) => {
      const { placements } = instances;
      const feet: Point[] = [];
      let scale = 0;
      for (let at = 0; at < placements.length; at += INSTANCE_STRIDE) {
        feet.push({ x: placements[at], y: placements[at + 2] });
        scale = Math.max(scale, placements[at + 4]);
      }
      return boxOf(feet, scale * reachOfModel(shownModelOf(instances)));
    });
    const boxes = meshesOf(part, (mesh) => isSolid(mesh) || isWater(mesh)).map(({ positions }) =>
      boxOfPositions(positions),
    );
    return boxAround([...boxes, ...props]);
  });

function joined(meshes: readonly BareTriangles[]): BareTriangles {
  if (meshes.length === 1) return { positions: meshes[0].positions, indices: meshes[0].indices };
  const positions = joinedValues(
    Float32Array,
    meshes.map((mesh) => mesh.positions),
  );
  const indices = new Uint32Array(meshes.reduce((sum, mesh) => sum + mesh.indices.length, 0));
  let [corner, vertex] = [0, 0];
  for (const mesh of meshes) {
    for (let at = 0; at < mesh.indices.length; at++) indices[corner++] = vertex + mesh.indices[at];
    vertex += mesh.positions.length / 3;
  }
  return { positions, indices: narrowed(indices, vertex) };
}

/** Few for each part, since every question is put to every grid near it. Roofs are apart, so that most are never binned. */
export const gridsOf = (parts: readonly ScenePart[], isWanted: typeof isSolid, memo: Memo): TriangleGrid[] =>
  parts.flatMap((part) =>
    [false, true].flatMap((isHigh) => {
      const meshes = meshesOf(part, isWanted).filter(({ isOverhead = false }) => isOverhead === isHigh);
      if (meshes.length === 0) return [];
      return memo.recall('grid', `${meshes.map(({ id }) => id).join()} ${part.key}`, () => gridOf(joined(meshes)));
    }),
  );

const propGridsOf = (parts: readonly ScenePart[], memo: Memo): TriangleGrid[] =>
  parts.flatMap(({ key, instances }) =>
    memo.recall('prop-grid', key, () => [hardSurfaceOf(instances) ?? []].flat().map(gridOf)),
  );

/** All that the player meets. */
export const sceneryOf = (parts: readonly ScenePart[], memo: Memo): Scenery =>
  new Scenery([...gridsOf(parts, isSolid, memo), ...propGridsOf(parts, memo)], gridsOf(parts, isWater, memo));

/** The land alone, for whatever is fitted to it. */
export const bareSceneryOf = (parts: readonly ScenePart[], memo: Memo): Scenery =>
  new Scenery(gridsOf(parts, isSolid, memo), gridsOf(parts, isWater, memo));
