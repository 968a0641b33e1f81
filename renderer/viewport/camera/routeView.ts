import { Line3, Vector3 } from 'three';
import { leastBy, type GraphEdge } from '../../../shared/graph';
import { blockAt, markersOf } from '../../../shared/scene';
import { pointsOf } from '../atlas/areas';
import { Atlas } from '../atlas/Atlas';
import { discOf } from '../diagram/figures';

/** Where a player best sees a route from. */

const PITCH_M = 0.5;
const HIGHEST_STEP_M = 1;
/** There is no need to see further along it. */
const FAR_ENOUGH_M = 12;
/** A stretch that strays no more than this from a line is straight. */
const STRAY_M = 0.6;
/** Any nearer, a door would fill the view. */
const BEFORE_DOOR_M = 2.5;

/** A drop or a shaft has no points along it. */
function spotsAlong(line: readonly Vector3[]): Vector3[] {
  return line.slice(1).flatMap((to, at) => {
    const from = line[at];
    const [runM, riseM] = [Math.hypot(to.x - from.x, to.z - from.z), Math.abs(to.y - from.y)];
    const count = riseM > Math.max(runM, HIGHEST_STEP_M) ? 1 : Math.ceil(runM / PITCH_M);
    return Array.from({ length: count }, (_, step) => from.clone().lerp(to, step / count));
  });
}

/** The furthest spot that the way runs straight to. */
function aheadOf(spots: readonly Vector3[], from: number): Vector3 {
  const nearest = new Vector3();
  const isStraightTo = (to: number): boolean => {
    const chord = new Line3(spots[from], spots[to]);
    return spots
      .slice(from + 1, to)
      .every((spot) => chord.closestPointToPoint(spot, true, nearest).distanceTo(spot) < STRAY_M);
  };
  let to = from + 1;
  while (to + 1 < spots.length && spots[from].distanceTo(spots[to]) < FAR_ENOUGH_M && isStraightTo(to + 1)) to++;
  return spots[to];
}

/** Two spots on the ground: where its first long straight begins, or else just before its door, and one ahead. */
export function stretchOfRoute(atlas: Atlas, route: GraphEdge): [feet: Vector3, ahead: Vector3] | undefined {
  const { courses = [], storeys } = atlas.frame.picture;
  const link = markersOf(atlas.frame.picture, 'link').find((each) => each.route === route.id);
  // A way indoors comes after the land's, and a way back after the way there.
  const lines = courses.filter(({ element }) => element === route.id).map(({ points }) => pointsOf(points));
  const spots = spotsAlong(lines.find((line) => line.some((spot) => blockAt(storeys, spot))) ?? lines.at(0) ?? []);
  if (spots.length < 2) return link && [new Vector3(...link.a), new Vector3(...link.b)];

  const grounds = atlas
    .nodesOf('bubble')
    .filter(({ id }) => (id === route.from || id === route.to) && !storeys?.blocks.some(({ bubble }) => bubble === id))
    .map((bubble) => discOf(atlas, bubble));
  const isInPlace = (spot: Vector3): boolean =>
    blockAt(storeys, spot)?.bubble !== undefined ||
    grounds.some(({ centre, radiusM }) => Math.hypot(spot.x - centre.x, spot.z - centre.z) < radiusM);
  const doors = markersOf(atlas.frame.picture, 'threshold')
    .filter((each) => each.route === route.id)
    .map(({ a, b }) => new Vector3(...a).lerp(new Vector3(...b), 0.5));
  const isAtDoor = (spot: Vector3): boolean => doors.some((door) => door.distanceTo(spot) < BEFORE_DOOR_M);
  const stands = [...spots.keys()].slice(0, -1);
  const own = stands.filter((at) => !isInPlace(spots[at]) && !isAtDoor(spots[at]));
  const best = leastBy(own, (at) => -Math.min(FAR_ENOUGH_M, spots[at].distanceTo(aheadOf(spots, at))));
  const at = best ?? Math.max(0, stands.findIndex((each) => isAtDoor(spots[each]) || !isInPlace(spots[each])) - 1);
  return [spots[at], aheadOf(spots, at)];
}
