import type { Memo } from '../cache/memo';
import { boxAround, boxOf, type Box } from '../geometry/plane';
import { hardSurfaceOf } from './hardProps';
import { INSTANCE_STRIDE, type MeshPart } from './meshPart';
import { Scenery } from './scenery';
import { boxOfPositions } from './triangleBins';
import { TriangleGrid } from './triangleGrid';

/** No prop that stands on its own is wider than this, from its foot. */
const PROP_REACH_M = 3;

/** Of a part's solid triangles, its water and its props. */
export const extentOf = ({ key, solid, water, props }: MeshPart, memo: Memo): Box =>
  memo.recall('part-box', key, () => {
    const feet = props.flatMap(({ placements }) =>
      Array.from({ length: placements.length / INSTANCE_STRIDE }, (_, at) => ({
        x: placements[INSTANCE_STRIDE * at],
        y: placements[INSTANCE_STRIDE * at + 2],
      })),
    );
    const boxes = [solid, water].flatMap((mesh) => (mesh ? boxOfPositions(mesh.positions) : []));
    return boxAround(feet.length > 0 ? [...boxes, boxOf(feet, PROP_REACH_M)] : boxes);
  });

export const gridsOf = (parts: readonly MeshPart[], layer: 'solid' | 'water', memo: Memo): TriangleGrid[] =>
  parts.flatMap(({ key, [layer]: mesh }) =>
    mesh ? memo.recall('grid', `${layer} ${key}`, () => new TriangleGrid(mesh)) : [],
  );

const propGridsOf = (parts: readonly MeshPart[], memo: Memo): TriangleGrid[] =>
  parts.flatMap(({ key, props }) =>
    memo.recall('prop-grid', key, () => [hardSurfaceOf(props) ?? []].flat().map((mesh) => new TriangleGrid(mesh))),
  );

/** All that the player meets. */
export const sceneryOf = (parts: readonly MeshPart[], memo: Memo): Scenery =>
  new Scenery([...gridsOf(parts, 'solid', memo), ...propGridsOf(parts, memo)], gridsOf(parts, 'water', memo));

/** The land alone, for whatever is fitted to it. */
export const bareSceneryOf = (parts: readonly MeshPart[], memo: Memo): Scenery =>
  new Scenery(gridsOf(parts, 'solid', memo), gridsOf(parts, 'water', memo));
