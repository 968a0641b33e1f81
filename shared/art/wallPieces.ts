import { sliceOf } from '../scene/meshes/slice';
import type { Triangles } from '../scene/meshes/triangles';
import { areaOfFacets, extentOfMesh, facetsOf, joinedMesh, turnedMesh, warped } from './meshes';

/** What can be told of a room kit's pieces from their shapes. */

/** With its length along X, and the side that has more to show toward +Z. */
export function facingFront(mesh: Triangles): Triangles {
  const { size } = extentOfMesh(mesh);
  const along = turnedMesh(mesh, Number(size[2] > size[0]));
  const areaToward = (sign: number): number =>
    areaOfFacets(facetsOf(along).filter(({ normal }) => sign * normal[2] > 0.7));
  return turnedMesh(along, areaToward(-1) > 2 * areaToward(1) ? 2 : 0);
}

/** Without the leaf that hangs in it. */
export function doorFrameOf(meshes: readonly Triangles[]): Triangles {
  const widthOf = (mesh: Triangles): number => Math.max(extentOfMesh(mesh).size[0], extentOfMesh(mesh).size[2]);
  const widest = Math.max(...meshes.map(widthOf));
  return facingFront(joinedMesh(meshes.filter((mesh) => widthOf(mesh) > 0.9 * widest)));
}

export interface Gap {
  from: number;
  to: number;
  top: number;
}

/** The way through a wall that faces front, if it has one that reaches the floor. */
export function gapIn(wall: Triangles): Gap | undefined {
  const { least, size } = extentOfMesh(wall);
  const spans = [0.08, 0.3]
    .flatMap((share) => sliceOf(wall, least[1] + share * size[1]))
    .map(([one, other]) => [Math.min(one.x, other.x), Math.max(one.x, other.x)])
    .sort(([one], [other]) => one - other);
  let [reached, from, to] = [spans.at(0)?.[1] ?? 0, 0, 0];
  for (const [start, end] of spans) {
    if (start - reached > to - from) [from, to] = [reached, start];
    reached = Math.max(reached, end);
  }
  if (to - from < 0.2 * size[0]) return undefined;
  // Laid on its side, the wall can be sliced down the middle of the gap.
  const heights = sliceOf(
    warped(wall, ([x, y, z]) => [y, x, z]),
    (from + to) / 2,
  )
    .flat()
    .map(({ x }) => x)
    .filter((y) => y > least[1] + 0.3 * size[1]);
  return heights.length > 0 ? { from, to, top: Math.min(...heights) } : undefined;
}
