import type { Vector } from '../scene/meshes/triangles';
import type { Visit } from './roam';

/** Where the way to a visit climbs most in one jump, or else jumps furthest: the likeliest place for a breach. */
function boldestMoveTo(end: Visit): Record<'at' | 'takeOff', Vector> {
  const last = { x: end.x, y: end.y, z: end.z };
  let [breach, mostM] = [{ at: last, takeOff: last }, 0];
  for (let visit: Visit | undefined = end; visit?.before; visit = visit.before) {
    const { x, y, z } = visit.before;
    const riseM = visit.y - y;
    const boldnessM = visit.takeOff ? Math.max(4 * riseM, -riseM) + Math.abs(visit.x - x) + Math.abs(visit.z - z) : 0;
    if (boldnessM > mostM) [breach, mostM] = [{ at: { x: visit.x, y, z: visit.z }, takeOff: { x, y, z } }, boldnessM];
  }
  return breach;
}

/** Where the player set foot on the way to a visit. */
function trailTo(end: Visit): Vector[] {
  const trail: Vector[] = [];
  for (let visit: Visit | undefined = end; visit; visit = visit.before)
    trail.push({ x: visit.x, y: visit.y, z: visit.z });
  return trail.reverse();
}

/** How the player came to where they should not be. */
export type Breach = Record<'at' | 'takeOff', Vector> & { trail: Vector[] };

export const breachBefore = (end: Visit): Breach => ({ trail: trailTo(end), ...boldestMoveTo(end) });
