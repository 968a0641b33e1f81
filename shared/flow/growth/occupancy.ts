import { offsetOf, ORIGIN, type Point } from '../../geometry/plane';
import type { Space } from '../../vocabulary/builtWords';
import { legsThrough, type PlacedBubble, type RouteSegment } from '../footprint';
import type { Places } from './ownShape';

/** What decides how much room something asks for, and of what. */
export interface Occupant {
  /** That of the gaps of its space. */
  readonly scale: number;
  /** Stairs have none, and are in the way of every storey. */
  readonly storey: number | undefined;
}

export interface StandingFootprint {
  readonly discs: readonly (PlacedBubble & Occupant)[];
  readonly legs: readonly (RouteSegment & Occupant)[];
}

export interface OccupyingBubble extends Occupant {
  readonly id: string;
  readonly radiusM: number;
  /** The drawn bubble that it moves with: its outermost placeholder, or itself. */
  readonly anchor: string;
}

export interface GroundRoute {
  readonly from: OccupyingBubble;
  readonly to: OccupyingBubble;
  readonly bends: readonly Point[];
}

/** The drawn bubbles, their placeholders' rooms, and the routes among them that take up ground. */
export interface Occupancy {
  readonly drawn: Places;
  readonly bubbles: readonly OccupyingBubble[];
  readonly routes: readonly GroundRoute[];
}

/** A placeholder of the sketch, and the own shape of all that grew in it. */
export interface Cluster {
  readonly entrance: string;
  readonly space: Space;
  readonly shape: Places;
}

/** The ground as one cluster sees it. */
export interface ClusterGround {
  /** Its rooms, and the routes that keep their length however it is turned. */
  readonly body: Occupancy;
  /** The routes from its rooms to the rest. */
  readonly ties: Occupancy;
  readonly rest: Occupancy;
}

export const placeOf = (id: string, places: Places): Point => places.get(id) ?? ORIGIN;

export function groundSeenBy({ drawn, bubbles, routes }: Occupancy, { entrance, shape }: Cluster): ClusterGround {
  const hasRoom = ({ from, to }: GroundRoute): boolean => shape.has(from.id) || shape.has(to.id);
  const isInner = ({ from, to }: GroundRoute): boolean => from.anchor === entrance && to.anchor === entrance;
  return {
    body: { drawn, bubbles: bubbles.filter(({ id }) => shape.has(id)), routes: routes.filter(isInner) },
    ties: { drawn, bubbles: [], routes: routes.filter((route) => hasRoom(route) && !isInner(route)) },
    rest: {
      drawn,
      bubbles: bubbles.filter(({ anchor }) => anchor !== entrance),
      routes: routes.filter((route) => !hasRoom(route)),
    },
  };
}

/** As in a drag, a route takes its bends along only if both its ends have moved. */
function bendsOf({ from, to, bends }: GroundRoute, drawn: Places, places: Places): readonly Point[] {
  if (bends.length === 0) return bends;
  const [one, other] = [from, to].map(({ anchor }) => offsetOf(placeOf(anchor, drawn), placeOf(anchor, places)));
  if ([one, other].some(({ x, y }) => x === 0 && y === 0)) return bends;
  return bends.map(({ x, y }) => ({ x: x + (one.x + other.x) / 2, y: y + (one.y + other.y) / 2 }));
}

/** A room that has no place yet takes up nothing, and its routes start at its placeholder. */
export function footprintAt({ drawn, bubbles, routes }: Occupancy, places: Places): StandingFootprint {
  const endAt = ({ id, anchor }: OccupyingBubble): Point => places.get(id) ?? placeOf(anchor, places);
  const discs: (PlacedBubble & Occupant)[] = [];
  const legs: (RouteSegment & Occupant)[] = [];
  for (const { id, radiusM, scale, storey } of bubbles) {
    const place = places.get(id);
    if (place) discs.push({ id, x: place.x, y: place.y, radiusM, scale, storey });
  }
  for (const route of routes) {
    const { from, to, bends } = route;
    const [start, end] = [endAt(from), endAt(to)];
    const [scale, storey] = [Math.max(from.scale, to.scale), from.storey === to.storey ? from.storey : undefined];
    if (bends.length > 0)
      legs.push(
        ...legsThrough([start, ...bendsOf(route, drawn, places), end]).map((leg) => ({ ...leg, scale, storey })),
      );
    else if (start !== end) legs.push({ start, end, scale, storey });
  }
  return { discs, legs };
}
