import { length2 } from '../geometry/maths';
import { kindOf } from '../graph/elementId';
import { toCentimetres } from '../project/edits/sketch/move';
import { spaced } from '../rewrite/authoring/wording';
import { markersOf } from '../scene/markers';
import { vectorFrom, type Vector } from '../scene/meshes/triangles';
import { standingAt } from '../scene/post';
import type { Scene } from '../scene/scene';
import { spotBetween } from '../scene/scenery';
import { bulkOf, gapToBulk, thingsIn, type Thing } from '../scene/things';
import type { Fault } from './fault';

export interface Culprit {
  thing: Thing;
  /** From its top to where the player lands. */
  jump?: Vector[];
}

/** A fault may show this far from the object that causes it. */
const REACH_M = { step: 0.3, fault: 3 };
/** The player has only stepped on something that is higher than this. */
const LEAST_STEP_M = 0.2;

const LAST_MOVES = 4;

/** The object, of those that were placed by hand, that accounts for a fault. */
export function objectAtFault(fault: Fault, scene: Scene): Culprit | undefined {
  const objects = scene.parts
    .filter(({ element }) => kindOf(element ?? '') === 'object')
    .flatMap(thingsIn)
    .filter(({ role }) => role === 'prop' || role === 'chest')
    .map((thing) => ({ thing, ...bulkOf(thing) }));
  const near = ({ x, y, z }: Vector, reachM: number, overM: number): Thing | undefined =>
    objects.find((each) => gapToBulk(each, { x, y: z }) < reachM && y > each.thing.y + overM && y < each.topM + reachM)
      ?.thing;
  const metOn = (line: readonly Vector[], reachM: number, overM: number): Culprit | undefined =>
    line.flatMap((spot) => near(spot, reachM, overM) ?? []).map((thing) => ({ thing }))[0];

  if (fault.kind === 'leak') {
    const { trail } = fault;
    const last = trail.findLastIndex((spot) => near(spot, REACH_M.step, LEAST_STEP_M));
    const thing = last < 0 ? undefined : near(trail[last], REACH_M.step, LEAST_STEP_M);
    const jump = trail.slice(last, last + 2);
    // The way out may lead over an object by chance, long before the breach.
    const isCause =
      thing &&
      (jump[jump.length - 1].y > thing.y + 1 ||
        last >= trail.length - LAST_MOVES ||
        near(fault.takeOff, REACH_M.step, LEAST_STEP_M));
    return isCause ? { thing, jump } : undefined;
  }
  if (fault.kind === 'view-blocked') {
    const view = markersOf(scene, 'sightline').find(({ id }) => id === fault.sightline);
    if (!view) return undefined;
    const [from, to] = [view.a, view.b].map(vectorFrom);
    const steps = Math.ceil(length2(to.x - from.x, to.z - from.z) / REACH_M.step);
    return metOn(
      Array.from({ length: steps }, (_, at) => spotBetween(from, to, at / steps)),
      REACH_M.step,
      0,
    );
  }
  if (fault.kind === 'view-open') return undefined;
  const road = fault.kind === 'blocked' ? scene.walks?.find(({ way }) => way === fault.way)?.legs.flat() : undefined;
  return metOn([fault.at], REACH_M.fault, -2) ?? metOn((road ?? []).map(standingAt).map(vectorFrom), 1, -2);
}

/** What the designer can do about it, since no repair moves an object. */
export function remedyFor({ thing: { model, art, x, z }, jump }: Culprit): string {
  const remedy = jump
    ? 'is the step: move it away from the edge, or make it too high to climb'
    : 'is in the way: move it, or make it smaller';
  return `The ${art?.name ?? spaced(model)} at x ${toCentimetres(x)}, y ${toCentimetres(z)} ${remedy}.`;
}
