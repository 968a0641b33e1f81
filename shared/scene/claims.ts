import { fingerprint } from '../cache/fingerprint';
import type { Memo } from '../cache/memo';
import { boxOfCapsule, gapTo, type Capsule } from '../geometry/capsule';
import { boxOf, signedDistance, type Point } from '../geometry/plane';
import { SpatialIndex } from '../geometry/spatialIndex';
import { copiesWhere } from './instances';
import { traitsOf, type ModelName } from './models/catalogue';
import { extentOf } from './partScenery';
import type { Instances, Scene, ScenePart } from './scene';

/** The ground that some new parts take for themselves, on the map. */
export interface Claims {
  /** What was strewn keeps its model's elbow room from these. */
  footprints?: readonly Capsule[];
  /** Nothing that was strewn or worn shows inside these outlines. */
  paving?: readonly (readonly Point[])[];
}

/** No model wants more elbow room than this. */
const REACH_M = 4;

/** A part's instances, without those that were strewn where they may not stay. */
export const strewnWhere = (
  { instances }: ScenePart,
  mayStay: (model: ModelName, x: number, y: number, z: number) => boolean,
): Instances[] =>
  instances.flatMap((each) => (each.givesWay ? copiesWhere(each, (x, y, z) => mayStay(each.model, x, y, z)) : each));

function cleared(part: ScenePart, key: string, { footprints, paving }: Required<Claims>): ScenePart {
  const outlines = new SpatialIndex(paving, (outline) => boxOf(outline), 8);
  const isPaved = (x: number, y: number): boolean =>
    outlines.around({ x, y }, 0).some((outline) => signedDistance(outline, x, y) < 0);
  const instances = strewnWhere(
    part,
    (model, x, _, z) => gapTo(footprints, { x, y: z }) > traitsOf(model).elbowRoomM && !isPaved(x, z),
  );
  const meshes = part.meshes.map((mesh) => {
    const { givesWay, alphas, positions } = mesh;
    if (!givesWay || paving.length === 0) return mesh;
    return {
      ...mesh,
      alphas: alphas?.map((alpha, at) => (isPaved(positions[3 * at], positions[3 * at + 2]) ? 0 : alpha)),
    };
  });
  return { ...part, key, meshes, instances };
}

/** The scene with more parts, to whose claims its own have given way. A part that no claim reaches stays as it is. */
export function composed(
  scene: Scene,
  added: readonly ScenePart[],
  { footprints = [], paving = [] }: Claims,
  memo: Memo,
): Scene {
  const capsules = new SpatialIndex(footprints, (capsule) => boxOfCapsule(capsule, REACH_M));
  const outlines = new SpatialIndex(paving, (outline) => boxOf(outline));
  const parts = scene.parts.map((part) => {
    if (![...part.meshes, ...part.instances].some(({ givesWay }) => givesWay)) return part;
    const box = extentOf(part, memo);
    const near = { footprints: capsules.within(box), paving: outlines.within(box) };
    if (near.footprints.length + near.paving.length === 0) return part;
    const key = fingerprint(part.key, near);
    return memo.recall('cleared', key, () => cleared(part, key, near));
  });
  return { ...scene, parts: [...parts, ...added] };
}
