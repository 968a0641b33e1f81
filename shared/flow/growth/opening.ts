/**
 * Pushes the sketch apart for a cluster that fits in no pose. All that lies beyond the entrance on one side moves
 * as a block, so only the routes from one block to another are stretched.
 */
import { distance, dot, moved, offsetOf, perpendicular, type Point } from '../../geometry/plane';
import { wholeMetres } from '../../project/layout/web';
import { SPACE_SIZES } from '../../vocabulary/builtWords';
import { crowdingBetween, crowdingOf, FAULT_COST } from './crowding';
import { footprintAt, placeOf, type Cluster, type ClusterGround, type Occupancy } from './occupancy';
import type { Places } from './ownShape';
import { bearingOf, POSES, roomsIn, squaredIn, type ClusterPose } from './poses';

const MARGIN_M = 80;
const FINEST_STEP_M = 4;
const TRIED_POSES = POSES.filter(({ turn }) => turn % 3 === 0);
const FINALISTS = 4;
/** Many poses need about as much room. Favouring the usual one keeps a small drag from tipping the choice. */
const POSE_WEIGHT = 4;

interface Opening {
  readonly pose: ClusterPose;
  readonly rooms: Places;
  /** How far each of the four sides moves out. */
  readonly widthsM: readonly number[];
  readonly places: Places;
  readonly cost: number;
}

const byCost = (one: Opening, other: Opening): number => one.cost - other.cost;

/** The longest move, and the change in the length of every route. */
function upheavalM({ bubbles, routes }: Occupancy, before: Places, after: Places): number {
  const spanM = (one: string, other: string, places: Places): number =>
    distance(placeOf(one, places), placeOf(other, places));
  let totalM = 0;
  for (const { anchor } of bubbles)
    totalM = Math.max(totalM, distance(placeOf(anchor, before), placeOf(anchor, after)));
  for (const { from, to } of routes) {
    if (from.anchor === to.anchor) continue;
    totalM += Math.abs(spanM(from.anchor, to.anchor, after) - spanM(from.anchor, to.anchor, before));
  }
  return totalM;
}

/** `places` has the cluster in its best pose. They are returned as they are unless a push does more good than harm. */
export function withOpening(cluster: Cluster, sides: ClusterGround, places: Places): Places {
  const crowding = crowdingOf(sides, places);
  if (crowding < FAULT_COST) return places;
  const origin = placeOf(cluster.entrance, places);
  const bearing = squaredIn(cluster.space, bearingOf(cluster, sides, places));
  const outward = [bearing, perpendicular(bearing)].flatMap((way) => [way, { x: -way.x, y: -way.y }]);
  // Bubbles that are drawn about level with the entrance stay level with it.
  const levelM = SPACE_SIZES[cluster.space].radiusM;
  const movers = sides.rest.bubbles.map(({ id, anchor }) => {
    const offset = offsetOf(origin, placeOf(anchor, places));
    return { id, beyond: [...outward.keys()].filter((side) => dot(offset, outward[side]) > levelM) };
  });

  function opened(pose: ClusterPose, rooms: Places, widthsM: readonly number[]): Opening {
    const after = new Map(rooms).set(cluster.entrance, origin);
    for (const { id, beyond } of movers) {
      const shift = beyond.reduce((sum: Point, side) => moved(sum, outward[side], widthsM[side]), { x: 0, y: 0 });
      const { x, y } = placeOf(id, places);
      after.set(id, { x: x + wholeMetres(shift.x), y: y + wholeMetres(shift.y) });
    }
    const cost = POSE_WEIGHT * pose.cost + crowdingOf(sides, after) + upheavalM(sides.rest, places, after);
    return { pose, rooms, widthsM, places: after, cost };
  }

  function narrowed(opening: Opening, stepM: number): Opening {
    let best = opening;
    for (const side of outward.keys()) {
      if (best.widthsM[side] === 0) continue;
      const tried = opened(best.pose, best.rooms, best.widthsM.with(side, Math.max(0, best.widthsM[side] - stepM)));
      if (tried.cost <= best.cost) best = tried;
    }
    return best;
  }

  const wideM = MARGIN_M + Math.max(...[...cluster.shape.values()].map((room) => distance(room, { x: 0, y: 0 })));
  let openings = TRIED_POSES.map((pose) =>
    opened(
      pose,
      roomsIn(pose, cluster, sides, places),
      outward.map(() => wideM),
    ),
  );
  for (let stepM = wideM; stepM >= FINEST_STEP_M; stepM /= 2) {
    openings = openings.map((opening) => narrowed(opening, stepM)).sort(byCost);
    if (stepM < wideM) openings = openings.slice(0, Math.max(FINALISTS, openings.length / 2));
  }

  // A stretched route may sweep over a bubble far from the cluster. That is too slow to ask at every step.
  const tangleOf = (at: Places): number => {
    const rest = footprintAt(sides.rest, at);
    return crowdingBetween(rest, rest) / 2;
  };
  const tangle = tangleOf(places);
  const [best] = openings
    .map((opening) => ({ ...opening, cost: opening.cost + Math.max(0, tangleOf(opening.places) - tangle) }))
    .sort(byCost);
  return best.cost - POSE_WEIGHT * best.pose.cost < crowding && best.widthsM.some((widthM) => widthM > 0)
    ? best.places
    : places;
}
