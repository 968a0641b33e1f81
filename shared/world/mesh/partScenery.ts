import { boxAround, type Box } from '../../geometry/plane';
import { Scenery } from '../../triangles/scenery';
import { boxOfPositions } from '../../triangles/triangleBins';
import { TriangleGrid } from '../../triangles/triangleGrid';
import type { MeshPart } from '../picture';
import type { Memo } from '../recipe/memo';

/** Of a part's solid triangles and its water. */
export const extentOf = ({ key, solid, water }: MeshPart, memo: Memo): Box =>
  memo.recall('part-box', key, () =>
    boxAround([solid, water].flatMap((mesh) => (mesh ? boxOfPositions(mesh.positions) : []))),
  );

export const gridsOf = (parts: readonly MeshPart[], layer: 'solid' | 'water', memo: Memo): TriangleGrid[] =>
  parts.flatMap(({ key, [layer]: mesh }) =>
    mesh ? memo.recall('grid', `${layer} ${key}`, () => new TriangleGrid(mesh)) : [],
  );

export const sceneryOf = (parts: readonly MeshPart[], memo: Memo): Scenery =>
  new Scenery(gridsOf(parts, 'solid', memo), gridsOf(parts, 'water', memo));
