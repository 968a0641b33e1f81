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
/** From a door or the foot of a climb. Any nearer, it would fill the view. */
const BACK_M = 3.5;

/** A drop or a shaft has no points along it. */
function spotsAlong(line: readonly Vector3[]): Vector3[] {
  return line.slice(1).flatMap((to, at) => {
    const from = line[at];
    const [runM, riseM] = [Math.hypot(to.x - from.x, to.z - from.z), Math.abs(to.y - from.y)];
    const count = riseM > Math.max(runM, HIGHEST_STEP_M) ? 1 : Math.ceil(runM / PITCH_M);
    return Array.from({ length: count }, (_, step) => from.clone().lerp(to, step / count));
  });
}

/** The index of the furthest spot that the way runs straight to. */
function aheadOf(spots: readonly Vector3[], from: number): number {
  const nearest = new Vector3();
  const isStraightTo = (to: number): boolean => {
    const chord = new Line3(spots[from], spots[to]);
    return spots
      .slice(from + 1, to)
      .every((spot) => chord.closestPointToPoint(spot, true, nearest).distanceTo(spot) < STRAY_M);
  };
  let to = from + 1;
  while (to + 1 < spots.length && spots[from].distanceTo(spots[to]) < FAR_ENOUGH_M && isStraightTo(to + 1)) to++;
  return to;
}

/** Two spots on the ground: before its climb, or where its first long straight begins, or else before its door; and one ahead. */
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
  const toDoorM = (at: number): number => Math.min(...doors.map((door) => door.distanceTo(spots[at])));
  const stands = [...spots.keys()].slice(0, -1);
  const sightM = (at: number): number => Math.min(FAR_ENOUGH_M, spots[at].distanceTo(spots[aheadOf(spots, at)]));
  // There, the camera would cut into the lintel and the jambs.
  const isInDoorway = (at: number): boolean =>
    new Set(spots.slice(Math.max(0, at - 1), at + 3).map((spot) => blockAt(storeys, spot)?.element)).size > 1;
  // A drop is seen from its lip, which is the last spot before it.
  const isAtClimb = (at: number): boolean =>
    blockAt(storeys, spots[at])?.kind === 'climb' || Math.abs(spots[at + 1].y - spots[at].y) > HIGHEST_STEP_M;
  const before = (target: number | undefined): number | undefined =>
    target === undefined
      ? undefined
      : stands.find(
          (at) => spots[at].distanceTo(spots[target]) <= BACK_M && !isInDoorway(at) && aheadOf(spots, at) >= target,
        );
  const own = stands.filter((at) => !isInPlace(spots[at]) && !isInDoorway(at) && toDoorM(at) > BACK_M);
  const at =
    before(stands.find(isAtClimb)) ?? leastBy(own, (each) => -sightM(each)) ?? before(leastBy(stands, toDoorM)) ?? 0;
  return [spots[at], spots[aheadOf(spots, at)]];
}
