import type { Memo } from '../cache/memo';
import { boxAround, boxOf, type Box } from '../geometry/plane';
import { hardSurfaceOf } from './instances';
import { INSTANCE_STRIDE, isSolid, isWater, meshesOf, type ScenePart } from './scene';
import { Scenery } from './scenery';
import { boxOfPositions } from './triangleBins';
import { TriangleGrid } from './triangleGrid';

/** No prop that stands on its own is wider than this, from its foot. */
const PROP_REACH_M = 3;

/** Of a part's solid triangles, its water and its props. */
export const extentOf = (part: ScenePart, memo: Memo): Box =>
  memo.recall('part-box', part.key, () => {
    const feet = part.instances.flatMap(({ placements }) =>
      Array.from({ length: placements.length / INSTANCE_STRIDE }, (_, at) => ({
        x: placements[INSTANCE_STRIDE * at],
        y: placements[INSTANCE_STRIDE * at + 2],
      })),
    );
    const boxes = meshesOf(part, (mesh) => isSolid(mesh) || isWater(mesh)).map(({ positions }) =>
      boxOfPositions(positions),
    );
    return boxAround(feet.length > 0 ? [...boxes, boxOf(feet, PROP_REACH_M)] : boxes);
  });

export const gridsOf = (parts: readonly ScenePart[], isWanted: typeof isSolid, memo: Memo): TriangleGrid[] =>
  parts.flatMap((part) =>
    meshesOf(part, isWanted).map((mesh) => memo.recall('grid', `${mesh.id} ${part.key}`, () => new TriangleGrid(mesh))),
  );

const propGridsOf = (parts: readonly ScenePart[], memo: Memo): TriangleGrid[] =>
  parts.flatMap(({ key, instances }) =>
    memo.recall('prop-grid', key, () => [hardSurfaceOf(instances) ?? []].flat().map((mesh) => new TriangleGrid(mesh))),
  );

/** All that the player meets. */
export const sceneryOf = (parts: readonly ScenePart[], memo: Memo): Scenery =>
  new Scenery([...gridsOf(parts, isSolid, memo), ...propGridsOf(parts, memo)], gridsOf(parts, isWater, memo));

/** The land alone, for whatever is fitted to it. */
export const bareSceneryOf = (parts: readonly ScenePart[], memo: Memo): Scenery =>
  new Scenery(gridsOf(parts, isSolid, memo), gridsOf(parts, isWater, memo));
