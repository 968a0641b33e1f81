import { facetsOf, joinedMesh } from '../art/meshes';
import type { Fitted } from '../scene/fitted';
import { upTo } from '../scene/kitCell';
import { TriangleList } from '../scene/meshes/triangleList';
import { vectorFrom, type Triangles } from '../scene/meshes/triangles';
import { upwardFacesOf } from './edges';
import type { Piece } from './kit';

/** An imported mesh says nothing of what is soft, so all of it is solid. */
const hardEndOf = ({ indices, hardEnd = indices.length }: Piece['mesh']): number => hardEnd;

/** In cells, from the lowest: the heights on a piece that can be stood on. */
export const ledgesOf = ({ mesh }: Piece, leastUpness: number): number[] =>
  upwardFacesOf({ ...mesh, indices: mesh.indices.subarray(0, hardEndOf(mesh)) }, leastUpness)
    .flatMap((face) => face.map(({ y }) => y))
    .sort((one, other) => one - other);

/** In heights of what is walked over. */
const FOOTING_DEPTH = 6;

/** A kit with sunken roads lies well over the terrain, so its walls go on down, or the player could slip in under them. */
function footed(mesh: Triangles, flat: number): Triangles {
  const footings = new TriangleList();
  for (const { corners, color } of facetsOf(mesh))
    corners.forEach((corner, at) => {
      const [from, to] = [corner, corners[(at + 1) % 3]].map((end) => ({ color, ...vectorFrom(end) }));
      if (Math.max(from.y, to.y) <= flat)
        footings.addQuad(to, from, { ...from, y: -FOOTING_DEPTH * flat }, { ...to, y: -FOOTING_DEPTH * flat });
    });
  return joinedMesh([mesh, ...[footings.finish() ?? []].flat()]);
}

/** Parts the faces that stop the player from those that are soft, or no higher than `flat` cells and so walked over. */
export function partSolids(
  all: readonly Fitted[],
  flat: number,
  isLifted: boolean,
): Record<'solid' | 'rest', Fitted[]> {
  const keeping = (wanted: boolean): Fitted[] =>
    all.flatMap((fitted) => {
      const { mesh } = fitted;
      const indices = upTo(mesh.indices.length / 3).flatMap((triangle) => {
        const corners = [...mesh.indices.subarray(3 * triangle, 3 * triangle + 3)];
        const isSolid = 3 * triangle < hardEndOf(mesh) && corners.some((index) => mesh.positions[3 * index + 1] > flat);
        return isSolid === wanted ? corners : [];
      });
      const kept = { ...mesh, indices: Uint32Array.from(indices) };
      return indices.length > 0
        ? [{ ...fitted, mesh: wanted && isLifted && mesh.texturing ? footed(kept, flat) : kept }]
        : [];
    });
  return { solid: keeping(true), rest: keeping(false) };
}
