import { Box3, Matrix4, Ray, Sphere, Triangle, Vector3 } from 'three';
import { remembered } from '../../../shared/cache';
import {
  INSTANCE_STRIDE,
  isMadeName,
  modelOfThing,
  solidModelOf,
  thingsIn,
  type Model,
  type ScenePart,
  type Thing,
} from '../../../shared/scene';
import { shownPlaceOf, type Section } from '../storeys/section';

const sphereOf = remembered(({ positions }: Model): Sphere =>
  new Box3().setFromArray(positions).getBoundingSphere(new Sphere()),
);

/** Where a ray meets a copy of a model. */
interface Meeting {
  awayM: number;
  /** Of the face there, on the ray's side. */
  normal: Vector3;
}

/** Only the first `corners` of the model's count. */
function meetingOf(ray: Ray, model: Model, corners: number, foot: Vector3, { turn, scale }: Thing): Meeting {
  const pose = new Matrix4()
    .makeRotationY(turn)
    .scale(new Vector3(scale, scale, scale))
    .setPosition(foot);
  const own = ray.clone().applyMatrix4(pose.clone().invert());
  const [{ positions, indices }, hit, normal] = [model, new Vector3(), new Vector3()];
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  let awayM = Infinity;
  for (let at = own.intersectsSphere(sphereOf(model)) ? 0 : corners; at < corners; at += 3) {
    [a, b, c].forEach((corner, index) => corner.fromArray(positions, 3 * indices[at + index]));
    if (!own.intersectTriangle(a, b, c, false, hit) || scale * hit.distanceTo(own.origin) >= awayM) continue;
    awayM = scale * hit.distanceTo(own.origin);
    Triangle.getNormal(a, b, c, normal).transformDirection(pose);
  }
  return { awayM, normal: normal.dot(ray.direction) > 0 ? normal.negate() : normal };
}

/** No model reaches further from its foot, at its largest scale. */
const REACH_M = 60;

const feetOf = remembered(({ instances }: ScenePart): Box3 => {
  const [box, foot] = [new Box3(), new Vector3()];
  for (const { placements } of instances)
    for (let at = 0; at < placements.length; at += INSTANCE_STRIDE) box.expandByPoint(foot.fromArray(placements, at));
  return box.expandByScalar(REACH_M);
});

/** The first copy of a model that a ray meets before it has gone so far. With `bears`, it meets only what is solid of those that pass. */
export function thingOnRay(
  ray: Ray,
  withinM: number,
  parts: readonly ScenePart[],
  section: Section | undefined,
  bears?: (thing: Thing) => boolean,
): { thing: Thing; part: ScenePart; point: Vector3; normal: Vector3 } | undefined {
  let [nearest, leastM]: [ReturnType<typeof thingOnRay>, number] = [undefined, withinM];
  for (const part of parts) {
    if (part.instances.length === 0 || !(section?.gapM || ray.intersectsBox(feetOf(part)))) continue;
    for (const thing of thingsIn(part)) {
      const foot =
        isMadeName(thing.model) || bears?.(thing) === false
          ? undefined
          : shownPlaceOf(section, new Vector3(thing.x, thing.y, thing.z), part.storey);
      const model = foot && modelOfThing(thing);
      if (!model || ray.distanceToPoint(foot) > thing.scale * 2 * sphereOf(model).radius + 2) continue;
      const solid =
        bears && !isMadeName(thing.model) ? solidModelOf({ model: thing.model, art: thing.art }) : undefined;
      const { awayM, normal } = meetingOf(ray, solid ?? model, solid?.hardEnd ?? model.indices.length, foot, thing);
      if (awayM < leastM) [nearest, leastM] = [{ thing, part, normal, point: ray.at(awayM, new Vector3()) }, awayM];
    }
  }
  return nearest;
}
