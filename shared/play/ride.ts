import { square } from '../geometry/maths';
import { raised, type Vector } from '../scene/meshes/triangles';
import { spotBetween } from '../scene/scenery';
import { STEP_S, type Body } from './body';
import { apartM } from './level';

/** The player is carried through some spots, by a link or a grapple, and then stands at `to`. */
export interface Ride {
  path: readonly Vector[];
  to: Body;
  speedMPerS: number;
  doneM: number;
}

/** A ride starts and ends at this speed, and gains and loses the rest. */
const EASING = { leastMPerS: 3.5, mPerS2: 14 };
/** A swing dips so far under the straight line. */
const SWING = { speedMPerS: 11, dipM: 0.9, pieces: 8 };

/** Without a path, the player is there at once. */
export const rideThrough = (path: readonly Vector[], to: Body, speedMPerS: number): Ride => ({
  path: [...path, to],
  to,
  speedMPerS,
  doneM: 0,
});

export function swingBetween(from: Vector, to: Body): Ride {
  const shares = Array.from({ length: SWING.pieces }, (_, at) => at / SWING.pieces);
  const path = shares.map((share) => raised(spotBetween(from, to, share), -4 * SWING.dipM * share * (1 - share)));
  return rideThrough(path, to, SWING.speedMPerS);
}

/** One step of the clock later. */
export function carried(body: Body, ride: Ride): { body: Body; ride?: Ride } {
  const { path, to, speedMPerS } = ride;
  const lengthsM = path.slice(1).map((spot, at) => apartM(path[at], spot));
  const fromEndM = Math.min(ride.doneM, lengthsM.reduce((sum, each) => sum + each, 0) - ride.doneM);
  const easedMPerS = Math.sqrt(square(EASING.leastMPerS) + 2 * EASING.mPerS2 * fromEndM);
  const doneM = ride.doneM + STEP_S * Math.min(speedMPerS, easedMPerS);
  for (let [at, leftM] = [0, doneM]; at < lengthsM.length; leftM -= lengthsM[at++])
    if (leftM < lengthsM[at])
      return {
        body: { ...body, ...spotBetween(path[at], path[at + 1], leftM / lengthsM[at]) },
        ride: { ...ride, doneM },
      };
  return { body: to, ride: undefined };
}
