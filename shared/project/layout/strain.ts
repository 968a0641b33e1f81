/** What makes a layout hard to build land on, as a cost for one disc's position. */
import { distance, distanceToSegment, type Point } from '../../geometry/plane';
import { crossingAlong, type Strand, type Web, type WebDisc } from './web';

/** Rim to rim, between joined bubbles: room for a route to wind, and to climb to a ledge. */
export const ROUTE_LENGTH_M = 45;

// Each of these is a little more than the land needs, since a cost yields under pressure and positions are rounded.
const LEAST_ROUTE_LENGTH_M = 42;
export const BUBBLE_GAP_M = 39;
export const ROUTE_CLEARANCE_M = 26;
const CROSSING_TO_RIM_M = 45;
const CROSSING_TO_CROSSING_M = 45;
/** Angles are measured by the chord that they cut from a unit circle. These are 39° and 65°. */
const FAN_CHORD = 0.67;
const CROSSING_CHORD = 1.07;
const METRES_PER_CHORD = 40;
/** Routes at a crowded hub share this much of the way round it. */
const FULL_FAN_CHORD = 5.4;

const CROSSING_COST = 400;
const STRETCH_COST_PER_M = 0.05;

const shortfall = (metres: number): number => (metres > 0 ? metres * (0.4 + 0.03 * metres) : 0);

function cosineBetween(a: Point, b: Point, c: Point, d: Point): number {
  const lengths = distance(a, b) * distance(c, d);
  return lengths > 0 ? ((b.x - a.x) * (d.x - c.x) + (b.y - a.y) * (d.y - c.y)) / lengths : 1;
}

const narrowness = (cosine: number, chord: number): number =>
  shortfall((chord - Math.sqrt(Math.max(0, 2 - 2 * cosine))) * METRES_PER_CHORD);

/** How tightly the strand from `hub` to `end` is squeezed by the hub's others. */
function fanCost(hub: WebDisc, end: WebDisc): number {
  const chord = Math.min(FAN_CHORD, FULL_FAN_CHORD / hub.neighbours.length);
  let cost = 0;
  for (const other of hub.neighbours) {
    if (other !== end && other.present) cost += narrowness(cosineBetween(hub, end, hub, other), chord);
  }
  return cost;
}

/** How hard a bridge is to build where the strand from `a` to `b` crosses another. */
function bridgeCost(a: WebDisc, b: WebDisc, [c, d]: Strand, along: number, nearby: readonly Strand[]): number {
  const [ownM, otherM] = [distance(a, b), distance(c, d)];
  const alongOther = crossingAlong(c, d, a, b);
  let cost =
    narrowness(Math.abs(cosineBetween(a, b, c, d)), CROSSING_CHORD) +
    shortfall(CROSSING_TO_RIM_M + a.radius - along * ownM) +
    shortfall(CROSSING_TO_RIM_M + b.radius - (1 - along) * ownM) +
    shortfall(CROSSING_TO_RIM_M + c.radius - alongOther * otherM) +
    shortfall(CROSSING_TO_RIM_M + d.radius - (1 - alongOther) * otherM);
  for (const third of nearby) {
    if (third[0] === c && third[1] === d) continue;
    const onOwn = crossingAlong(a, b, third[0], third[1]);
    const onOther = crossingAlong(c, d, third[0], third[1]);
    if (onOwn >= 0) cost += shortfall(CROSSING_TO_CROSSING_M - Math.abs(onOwn - along) * ownM) / 2;
    if (onOther >= 0) cost += shortfall(CROSSING_TO_CROSSING_M - Math.abs(onOther - alongOther) * otherM);
  }
  return cost;
}

/**
 * The part of the layout's cost that depends on where `disc` is. `nearby` holds whatever it could touch, without the
 * disc and its own strands. `firmness` weighs clearances against crossings. Counting stops once it passes `ceiling`.
 */
export function strainAt(disc: WebDisc, nearby: Web, firmness: number, ceiling = Infinity): number {
  let cost = 0;
  let crowding = 0;
  for (const other of nearby.discs) {
    crowding += shortfall(BUBBLE_GAP_M + disc.radius + other.radius - distance(disc, other));
  }
  for (const end of disc.neighbours) {
    if (!end.present) continue;
    const routeM = distance(disc, end) - disc.radius - end.radius;
    const stretchM = Math.abs(routeM - ROUTE_LENGTH_M);
    cost += STRETCH_COST_PER_M * stretchM * (1 + stretchM / 100);
    crowding += shortfall(LEAST_ROUTE_LENGTH_M - routeM) + fanCost(end, disc) + fanCost(disc, end) / 2;
  }
  if (cost + firmness * crowding > ceiling) return Infinity;

  for (const strand of nearby.strands) {
    crowding += shortfall(ROUTE_CLEARANCE_M + disc.radius - distanceToSegment(strand[0], strand[1], disc.x, disc.y));
  }
  for (const end of disc.neighbours) {
    if (!end.present) continue;
    for (const strand of nearby.strands) {
      const along = crossingAlong(disc, end, strand[0], strand[1]);
      if (along < 0) continue;
      cost += CROSSING_COST;
      if (cost + firmness * crowding > ceiling) return Infinity;
      if (firmness > 0) crowding += bridgeCost(disc, end, strand, along, nearby.strands);
    }
    if (firmness === 0) continue;
    for (const other of nearby.discs) {
      if (other !== end)
        crowding += shortfall(ROUTE_CLEARANCE_M + other.radius - distanceToSegment(disc, end, other.x, other.y));
    }
  }
  return cost + firmness * crowding;
}
