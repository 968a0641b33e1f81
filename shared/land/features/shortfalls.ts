import { misplaced } from '../../flow/drawnFloor';
import { titleOf } from '../../flow/ways';
import { distance } from '../../geometry/plane';
import { lengthOf } from '../../geometry/polyline';
import type { Problem } from '../../project/problem';
import type { Course } from '../layout/course';
import { needsSpan, type Way } from '../layout/plan';
import type { Corridor, Structure } from '../shapes/features';

const WAYPOINT_TOLERANCE_M = 6;
const GATE_TOLERANCE_M = 3;
const WIDTH_TOLERANCE = 0.85;
const LONGEST_DETOUR = { times: 2, spareM: 40 };

function whyFormless(way: Way, structures: readonly Structure[]): string | undefined {
  const hasDeck = structures.some(({ kind }) => kind !== 'tunnel');
  if (way.form === 'tunnel' && hasDeck) return 'it crosses another tunnel, on an open bridge';
  return needsSpan(way) && structures.length === 0 ? 'there is no room for one' : undefined;
}

/** Whatever was drawn for a route that its corridor had no room for, or lost to a repair. */
export function shortfallsOf(
  { way, line, ramps, switchbacks, threshold }: Course,
  { stations, structures }: Corridor,
  halfWidthM: number | undefined,
  wasEased: boolean,
): Problem[] {
  const widestM = Math.max(...stations.slice(ramps.first, ramps.last + 1).map(({ leftM, rightM }) => leftM + rightM));
  const missed = way.waypoints.findIndex((point) =>
    stations.every((each) => distance(each, point) > WAYPOINT_TOLERANCE_M),
  );
  const drawnM = lengthOf([way.from, ...way.waypoints, way.to]);
  const causes = [
    way.route &&
      !switchbacks &&
      line.length > LONGEST_DETOUR.times * drawnM + LONGEST_DETOUR.spareM &&
      `is ${Math.round(line.length)} m long, not ${Math.round(drawnM)} m, since it goes round what was in its way`,
    halfWidthM !== undefined &&
      widestM < WIDTH_TOLERANCE * 2 * halfWidthM &&
      `is at most ${Math.round(widestM)} m wide, not ${2 * halfWidthM} m`,
    missed >= 0 && `passes wide of its waypoint ${missed + 1}, to keep clear of a bubble or another route`,
    wasEased && way.style === 'challenge' && 'was straightened, to mend a fault beside it',
  ];
  const elements = [way.route ?? way.from.id];
  const problems = causes
    .filter((cause) => cause)
    .map((cause): Problem => ({
      kind: 'not-as-drawn',
      severity: 'warning',
      message: `${titleOf(way)} ${cause}. Give it and its ends more room.`,
      elements,
    }));
  const gateOffM = Math.abs((threshold ?? NaN) * line.spacing - (way.gateShare ?? NaN) * line.length);
  if (gateOffM > GATE_TOLERANCE_M)
    problems.push(misplaced(way, 'its gate', gateOffM, 'Put it further from bubbles, other routes and switchbacks.'));
  const formless = whyFormless(way, structures);
  if (!formless) return problems;
  const remedy = `Move "${way.from.name}" and "${way.to.name}" apart, lead it clear of other routes, or give it another form.`;
  const message = `${titleOf(way)} was not built as a ${way.form}: ${formless}. ${remedy}`;
  return [{ kind: 'lost-form', severity: 'error', message, elements }, ...problems];
}
