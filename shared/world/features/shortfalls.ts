import { distance } from '../../geometry/plane';
import type { Problem } from '../../project/problem';
import type { Course } from '../layout/course';
import type { Corridor } from './features';

const WAYPOINT_TOLERANCE_M = 6;
const WIDTH_TOLERANCE = 0.85;

/** Whatever was drawn for a route that its corridor had no room for, or lost to a repair. */
export function shortfallsOf({ way, ramps }: Course, { stations, structures }: Corridor, wasEased: boolean): Problem[] {
  const widestM = Math.max(...stations.slice(ramps.first, ramps.last + 1).map(({ leftM, rightM }) => leftM + rightM));
  const isBuilt = structures.some(({ kind }) => (kind === 'tunnel') === (way.form === 'tunnel'));
  const missed = way.waypoints.findIndex((point) =>
    stations.every((each) => distance(each, point) > WAYPOINT_TOLERANCE_M),
  );
  const causes = [
    (way.form === 'bridge' || way.form === 'tunnel') && !isBuilt && `has no room for its ${way.form}`,
    way.widthM !== undefined &&
      widestM < WIDTH_TOLERANCE * way.widthM &&
      `is at most ${Math.round(widestM)} m wide, not ${way.widthM} m`,
    missed >= 0 && `passes wide of its waypoint ${missed + 1}, to keep clear of a bubble or another route`,
    wasEased && way.style === 'challenge' && 'was straightened, to mend a fault beside it',
  ];
  return causes
    .filter((cause) => cause)
    .map((cause) => ({
      kind: 'not-as-drawn',
      severity: 'warning',
      message: `Route "${way.name}" ${cause}. Give it and its ends more room.`,
      elements: [way.route ?? way.from.id],
    }));
}
