import { TAU } from '../../geometry/maths';
import { centreOf, direction, heading, moved, nearestAxis, perpendicular, type Point } from '../../geometry/plane';
import type { Space } from '../../vocabulary/builtWords';
import { crowdingOf } from './crowding';
import { footprintAt, placeOf, type Cluster, type ClusterGround, type GroundRoute } from './occupancy';
import type { Places } from './ownShape';

/** A cluster's shape, turned about its entrance and perhaps mirrored. */
export interface ClusterPose {
  /** Steps from the usual way to face. */
  readonly turn: number;
  readonly hand: 1 | -1;
  readonly cost: number;
}

const TURNS = 36;
/** No two poses cost the same, or a sketch that is symmetric would tip from one to the other at the least drag. */
const COST = { perStep: 8, turningBack: 3, mirror: 45 };

/** The most usual first. */
export const POSES: readonly ClusterPose[] = Array.from({ length: TURNS }, (_, at) => at + 1 - TURNS / 2)
  .flatMap((turn) =>
    ([1, -1] as const).map((hand) => ({
      turn,
      hand,
      cost: COST.perStep * Math.abs(turn) + (turn < 0 ? COST.turningBack : 0) + (hand < 0 ? COST.mirror : 0),
    })),
  )
  .sort((one, other) => one.cost - other.cost);

/** Toward where the cluster's routes lead on, or else away from where they come from. */
export function bearingOf({ entrance }: Cluster, { ties, rest }: ClusterGround, places: Places): Point {
  const farEndsOf = (routes: readonly GroundRoute[]): Point[] =>
    routes.map(({ from, to }) => placeOf((from.anchor === entrance ? to : from).anchor, places));
  const here = placeOf(entrance, places);
  if (ties.routes.length > 0) return direction(here, centreOf(farEndsOf(ties.routes)));
  const behind = farEndsOf(rest.routes.filter(({ from, to }) => from.id === entrance || to.id === entrance));
  return direction(behind.length > 0 ? centreOf(behind) : here, here);
}

/** Built spaces keep to their grid, so there a heading gives way to the nearest axis. */
export const squaredIn = (space: Space, way: Point): Point => (space === 'land' ? way : nearestAxis(way));

/** Where a pose puts the rooms. Unturned, they lie beside the way on, or straight ahead if there is none. */
export function roomsIn({ turn, hand }: ClusterPose, cluster: Cluster, sides: ClusterGround, places: Places): Places {
  const bearing = bearingOf(cluster, sides, places);
  const { x: ahead, y: aside } = heading(hand * TAU * (turn / TURNS - (sides.ties.routes.length > 0 ? 1 / 4 : 0)));
  const turned = moved({ x: bearing.x * ahead, y: bearing.y * ahead }, perpendicular(bearing), aside);
  const alongX = squaredIn(cluster.space, turned);
  const [origin, alongY] = [placeOf(cluster.entrance, places), perpendicular(alongX)];
  return new Map([...cluster.shape].map(([id, { x, y }]) => [id, moved(moved(origin, alongX, x), alongY, hand * y)]));
}

/** The places, with the cluster's rooms where they are least in the way. Nothing else moves. */
export function withBestPose(cluster: Cluster, sides: ClusterGround, places: Places): Places {
  const rest = footprintAt(sides.rest, places);
  const tried = new Map(places);
  let best = { rooms: cluster.shape, cost: Infinity };
  for (const pose of POSES) {
    if (pose.cost >= best.cost) break;
    const rooms = roomsIn(pose, cluster, sides, places);
    for (const [id, place] of rooms) tried.set(id, place);
    const cost = pose.cost + crowdingOf(sides, tried, rest);
    if (cost < best.cost) best = { rooms, cost };
  }
  return new Map([...places, ...best.rooms]);
}
