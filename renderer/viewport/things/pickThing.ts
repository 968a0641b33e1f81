import { Box3, Matrix4, Ray, Sphere, Vector3 } from 'three';
import { remembered } from '../../../shared/cache';
import {
  INSTANCE_STRIDE,
  isMadeName,
  modelOfThing,
  thingsIn,
  type Model,
  type ScenePart,
  type Thing,
} from '../../../shared/scene';
import { shownPlaceOf, type Section } from '../storeys/section';

const sphereOf = remembered(({ positions }: Model): Sphere =>
  new Box3().setFromArray(positions).getBoundingSphere(new Sphere()),
);

/** How far along a ray it meets a model that stands at a place. */
function distanceTo(ray: Ray, model: Model, foot: Vector3, { turn, scale }: Thing): number {
  const pose = new Matrix4()
    .makeRotationY(turn)
    .scale(new Vector3(scale, scale, scale))
    .setPosition(foot);
  const own = ray.clone().applyMatrix4(pose.invert());
  const [{ positions, indices }, hit] = [model, new Vector3()];
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  let leastM = Infinity;
  for (let at = own.intersectsSphere(sphereOf(model)) ? 0 : indices.length; at < indices.length; at += 3) {
    [a, b, c].forEach((corner, index) => corner.fromArray(positions, 3 * indices[at + index]));
    if (own.intersectTriangle(a, b, c, false, hit)) leastM = Math.min(leastM, scale * hit.distanceTo(own.origin));
  }
  return leastM;
}

/** No model reaches further from its foot, at its largest scale. */
const REACH_M = 60;

const feetOf = remembered(({ instances }: ScenePart): Box3 => {
  const [box, foot] = [new Box3(), new Vector3()];
  for (const { placements } of instances)
    for (let at = 0; at < placements.length; at += INSTANCE_STRIDE) box.expandByPoint(foot.fromArray(placements, at));
  return box.expandByScalar(REACH_M);
});

/** The first copy of a model that a ray meets before it has gone so far. */
export function thingOnRay(
  ray: Ray,
  withinM: number,
  parts: readonly ScenePart[],
  section: Section | undefined,
): string | undefined {
  let [nearest, leastM]: [string | undefined, number] = [undefined, withinM];
  for (const part of parts) {
    if (part.instances.length === 0 || !(section?.gapM || ray.intersectsBox(feetOf(part)))) continue;
    for (const thing of thingsIn(part)) {
      const foot = isMadeName(thing.model)
        ? undefined
        : shownPlaceOf(section, new Vector3(thing.x, thing.y, thing.z), part.storey);
      const model = foot && modelOfThing(thing);
      if (!model || ray.distanceToPoint(foot) > thing.scale * 2 * sphereOf(model).radius + 2) continue;
      const awayM = distanceTo(ray, model, foot, thing);
      if (awayM < leastM) [nearest, leastM] = [thing.element, awayM];
    }
  }
  return nearest;
}
