import { Ray, Triangle, Vector3 } from 'three';
import { remembered } from '../../../shared/cache/remembered';
import { SCENE } from '../../../shared/layers/scene';
import { placementsOf } from '../../../shared/scene/instances';
import { isSolid, meshesOf, type ScenePart } from '../../../shared/scene/scene';
import type { World } from '../../../shared/world/world';

/** What is measured here is read from the triangles, and never from the plan that they were made from. */

const facesIn = remembered((part: ScenePart) =>
  meshesOf(part).flatMap(({ positions, indices, role, materials, materialAt }) =>
    Array.from({ length: indices.length / 3 }, (_, at) => {
      const [a, b, c] = [0, 1, 2].map((corner) => new Vector3().fromArray(positions, 3 * indices[3 * at + corner]));
      return { a, b, c, role, material: materials[materialAt?.[indices[3 * at]] ?? 0] };
    }),
  ),
);

export type Face = ReturnType<typeof facesIn>[number];

/** Those of the elements whose ids begin so, or else all. */
export const partsOf = (world: World, element = '') =>
  world.layer(SCENE).parts.filter((part) => (part.element ?? '').startsWith(element));

export const facesOf = (world: World, element?: string) => partsOf(world, element).flatMap(facesIn);

export const areaOfFaces = (faces: Face[]) =>
  faces.reduce((sum, { a, b, c }) => sum + new Triangle(a, b, c).getArea(), 0);

export const topOfFaces = (faces: Face[]) =>
  faces.reduce((top, { a, b, c }) => Math.max(top, a.y, b.y, c.y), -Infinity);

export const modelsIn = (world: World, element?: string) =>
  partsOf(world, element).flatMap(({ instances }) =>
    instances.flatMap((each) => placementsOf(each).map((place) => ({ ...place, model: each.model, role: each.role }))),
  );

const solidFacesOf = remembered((world: World) => facesOf(world).filter(isSolid));

/** How far it is from a place to the first solid face in a direction. Props do not count. */
export function clearanceM(world: World, from: readonly number[], toward: readonly number[]) {
  const [ray, hit] = [new Ray(new Vector3(...from), new Vector3(...toward).normalize()), new Vector3()];
  let leastM = Infinity;
  for (const { a, b, c } of solidFacesOf(world))
    if (ray.intersectTriangle(a, b, c, false, hit)) leastM = Math.min(leastM, hit.distanceTo(ray.origin));
  return leastM;
}
