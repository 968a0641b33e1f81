import { distanceToSegment } from '../../geometry/plane';
import { carriedBends, enlargeAround } from '../../geometry/enlarge';
import type { Repair } from '../repairs';
import type { Plan, Site, Way } from './plan';

/** What the distances around a bubble grow by, each time that it is spread. */
const GROWTH = 1.2;
/** How often a bubble is spread for a route or a crossing that would not be built, or only for a height, and how often any are. */
const MOST_SPREADS = { route: 7, crossing: 7, height: 2, inAll: 12 };
/** Each way that is not laid has cost several searches, so spreading ends once there have been this many in all. */
const MOST_UNLAID = 60;
/** A bubble whose rim is this near to a way's straight line is one of those that crowd it. */
const CROWDING_REACH_M = 20;

type Spread = Extract<Repair, { kind: 'spread' }>;

const retreatOf = (repairs: readonly Repair[]): number | undefined =>
  repairs.find((repair) => repair.kind === 'retreat')?.spreads;

const spreadsOf = (repairs: readonly Repair[]): Spread[] =>
  repairs.filter((repair) => repair.kind === 'spread').slice(0, retreatOf(repairs));

/** The ids of a way's ends, and of the bubbles beside it. */
export const crowdAround = ({ from, to }: Way, sites: readonly Site[]): string[] =>
  sites
    .filter(({ x, y, radiusM }) => distanceToSegment(from, to, x, y) < radiusM + CROWDING_REACH_M)
    .map(({ id }) => id);

/** The repair that gives some ways more room. There is none once their surroundings have been spread as far as they may. */
export function roomFor(
  sake: Spread['sake'],
  ways: readonly Way[],
  { sites, twins }: Plan,
  repairs: readonly Repair[],
): Repair[] {
  const spreads = spreadsOf(repairs);
  if (retreatOf(repairs) !== undefined || spreads.length >= MOST_SPREADS.inAll) return [];
  if (spreads.reduce((sum, { unlaid }) => sum + unlaid, 0) >= MOST_UNLAID) return [];
  const crowd = ways.flatMap((way) => crowdAround(way, sites)).flatMap((id) => [id, twins.of(id)?.id ?? id]);
  const bubbles = [...new Set(crowd)].filter(
    (id) => spreads.filter((each) => each.bubbles.includes(id)).length < MOST_SPREADS[sake],
  );
  return bubbles.length > 0 ? [{ kind: 'spread', bubbles, sake, unlaid: sake === 'route' ? ways.length : 0 }] : [];
}

/** The repair that takes back the spreads that came to nothing, when some ways are still not laid after the last. */
export function retreatFrom(unlaid: number, repairs: readonly Repair[]): Repair[] {
  const spreads = spreadsOf(repairs).findIndex((each) => each.unlaid > 0 && each.unlaid <= unlaid);
  return spreads >= 0 && retreatOf(repairs) === undefined ? [{ kind: 'retreat', spreads }] : [];
}

/** What a bubble was last spread for, if it was. */
export const sakeOfSpread = (bubble: string, repairs: readonly Repair[]): Spread['sake'] | undefined =>
  spreadsOf(repairs).findLast(({ bubbles }) => bubbles.includes(bubble))?.sake;

/** Moves the sites, and the waypoints between them, as the repairs ask. */
export function spread(sites: readonly Site[], ways: readonly Way[], repairs: readonly Repair[]): void {
  const spreads = spreadsOf(repairs);
  const scaleOf = ({ id }: Site): number =>
    spreads.reduce((scale, { bubbles }) => (bubbles.includes(id) ? scale * GROWTH : scale), 1);
  const places = enlargeAround(sites, scaleOf);
  for (const way of ways) way.waypoints = carriedBends(way.waypoints, way.from, way.to, places);
  for (const [site, place] of places) Object.assign(site, place);
}
