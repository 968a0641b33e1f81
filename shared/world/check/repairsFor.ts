import type { Layers } from '../recipe/layers';
import { timesRepaired, type Repair } from '../recipe/repairs';
import type { Fault } from './findFaults';

/** A way this near to a fault may be its cause. */
const BLAME_REACH_M = 16;
/** How often each repair is tried in one place. Rerouting stops well short of what would make the way a cave. */
const MOST = { ease: 2, reroute: 3, raise: 2, lift: 4 };

/** The next things to try for a fault, mildest first. There are none once all have been tried. */
export function repairsFor(
  fault: Fault,
  { plan, courses, views }: Pick<Layers, 'plan' | 'courses' | 'views'>,
  tried: readonly Repair[],
): Repair[] {
  const ifUntried = (kind: 'ease' | 'reroute' | 'lift', target: string): Repair[] =>
    timesRepaired(tried, kind, target) < MOST[kind] ? [{ kind, target }] : [];
  if ('sightline' in fault) {
    const view = views.find(({ sightline }) => sightline === fault.sightline);
    const ends = plan.sites.filter(
      ({ id, heightM }) => (id === view?.from || id === view?.to) && heightM === undefined,
    );
    return fault.kind === 'view-blocked' ? ends.flatMap(({ id }) => ifUntried('lift', id)) : [];
  }
  const place = { x: fault.at.x, y: fault.at.z };
  const onWays = courses
    .filter(({ way, line }) => ('way' in fault ? way.id === fault.way : line.nearest(place).distance < BLAME_REACH_M))
    .flatMap(({ way }) => [...ifUntried('ease', way.id), ...ifUntried('reroute', way.id)].slice(0, 1));
  const raisings = tried.filter(
    (each) => each.kind === 'raise' && Math.abs(each.x - place.x) + Math.abs(each.y - place.y) < BLAME_REACH_M,
  ).length;
  const mayRaise = (fault.kind === 'leak' || fault.kind === 'trap') && raisings < MOST.raise;
  return mayRaise ? [...onWays, { kind: 'raise', ...place, heightM: fault.at.y + 1.5 * (raisings + 1) }] : onWays;
}
