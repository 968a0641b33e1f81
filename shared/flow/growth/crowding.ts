/** What it costs for two parts of a layout to stand in each other's way. A metre of a stretched route costs 1. */
import { distance, distanceToSegment, type Point } from '../../geometry/plane';
import { BUBBLE_GAP_M, ROUTE_CLEARANCE_M } from '../../project/layout/strain';
import { legsCross } from '../footprint';
import { footprintAt, type ClusterGround, type Occupant, type StandingFootprint } from './occupancy';
import type { Places } from './ownShape';

/** From a bubble's rim, on land. Under `leastM` is a fault, and under `easyM` only a little tight. */
interface Clearance {
  readonly leastM: number;
  readonly easyM: number;
}

const TO_BUBBLE: Clearance = { leastM: 26, easyM: BUBBLE_GAP_M };
const TO_ROUTE: Clearance = { leastM: 14, easyM: ROUTE_CLEARANCE_M };

/** The least that a fault costs: that of a crossing, which the land can bridge. Mere tightness stays well under it. */
export const FAULT_COST = 2000;
const INTRUSION_COST_PER_M = 300;

function lackCost(gapM: number, { leastM, easyM }: Clearance): number {
  return gapM < leastM ? FAULT_COST + INTRUSION_COST_PER_M * (leastM - gapM) : Math.max(0, easyM - gapM);
}

const isAt = (one: Point, other: Point): boolean => one.x === other.x && one.y === other.y;

const areLevel = ({ storey: one }: Occupant, { storey: other }: Occupant): boolean =>
  one === other || one === undefined || other === undefined;

function passingCost(discs: StandingFootprint['discs'], legs: StandingFootprint['legs']): number {
  let cost = 0;
  for (const leg of legs) {
    const { start, end } = leg;
    const [minX, maxX] = [Math.min(start.x, end.x), Math.max(start.x, end.x)];
    const [minY, maxY] = [Math.min(start.y, end.y), Math.max(start.y, end.y)];
    for (const disc of discs) {
      const { x, y, radiusM } = disc;
      const reachM = radiusM + TO_ROUTE.easyM;
      if (x < minX - reachM || x > maxX + reachM || y < minY - reachM || y > maxY + reachM) continue;
      if (isAt(disc, start) || isAt(disc, end) || !areLevel(disc, leg)) continue;
      cost += lackCost((distanceToSegment(start, end, x, y) - radiusM) / Math.max(disc.scale, leg.scale), TO_ROUTE);
    }
  }
  return cost;
}

export function crowdingBetween(one: StandingFootprint, other: StandingFootprint): number {
  let cost = passingCost(one.discs, other.legs) + passingCost(other.discs, one.legs);
  for (const disc of one.discs) {
    for (const next of other.discs) {
      if (disc === next || !areLevel(disc, next)) continue;
      const gapM = distance(disc, next) - disc.radiusM - next.radiusM;
      cost += lackCost(gapM / Math.max(disc.scale, next.scale), TO_BUBBLE);
    }
  }
  for (const leg of one.legs)
    for (const next of other.legs) if (areLevel(leg, next) && legsCross(leg, next)) cost += FAULT_COST;
  return cost;
}

/** Of a cluster against all else. `rest` is the footprint of that, which many poses can share. */
export function crowdingOf(sides: ClusterGround, places: Places, rest = footprintAt(sides.rest, places)): number {
  const [body, ties] = [footprintAt(sides.body, places), footprintAt(sides.ties, places)];
  return crowdingBetween(body, rest) + crowdingBetween(ties, rest) + crowdingBetween(ties, body);
}
