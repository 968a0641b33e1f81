import type { Memo } from '../cache/memo';
import { boxAround, boxOf, type Box, type Point } from '../geometry/plane';
import { hardSurfaceOf } from './instances';
import { shownModelOf } from './models/catalogue';
import { reachOfModel } from './models/perch';
import { INSTANCE_STRIDE, isSolid, isWater, meshesOf, type ScenePart } from './scene';
import { Scenery } from './scenery';
import { boxOfPositions } from './meshes/triangleBins';
import { gridOf, TriangleGrid } from './meshes/triangleGrid';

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

export const gridsOf = (parts: readonly ScenePart[], isWanted: typeof isSolid, memo: Memo): TriangleGrid[] =>
  parts.flatMap((part) =>
    meshesOf(part, isWanted).map(({ id, positions, indices }) =>
      memo.recall('grid', `${id} ${part.key}`, () => gridOf({ positions, indices })),
    ),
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
