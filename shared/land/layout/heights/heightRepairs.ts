import { isOpen } from '../../../flow/ways';
import { distance } from '../../../geometry/plane';
import { timesRepaired, type Repair } from '../../repairs';
import type { Plan, Way } from '../plan';
import { roomFor } from '../spread';

const MOST_REROUTES = 3;
/** How often a way is lengthened, from which time on its surroundings are spread as well, and how often any way is. */
const CLIMBS = { most: 4, cramped: 2, inAll: 7 };
/** What each lengthening asks for beyond what is lacking, times the number of those so far. */
const MARGIN_M = 1;

/** For ways whose drops and crossings ask for heights that contradict each other. */
export function repairsForTangles(ways: readonly Way[], plan: Plan, repairs: readonly Repair[]): Repair[] {
  const mayReroute = ({ id }: Way): boolean => timesRepaired(repairs, 'reroute', id) < MOST_REROUTES;
  const rerouted = ways.filter(mayReroute).map(({ id }): Repair => ({ kind: 'reroute', target: id }));
  return rerouted.length > 0 ? rerouted : roomFor('crossing', ways, plan, repairs);
}

/** A bubble that stands too high, and the ways that hold it there, since each is as steep as it may be. */
interface Shortfall {
  lackM: number;
  ways: Way[];
}

/** Lengthens one way for each shortfall: the one that has been lengthened least, and then the one with the most room. */
export function repairsForClimbs(
  shortfalls: readonly Shortfall[],
  sitesM: ReadonlyMap<string, number>,
  plan: Plan,
  repairs: readonly Repair[],
): Repair[] {
  const earlier = repairs.filter((repair) => repair.kind === 'climb');
  const timesOf = ({ id }: Way): number => earlier.filter(({ climbsM }) => climbsM.has(id)).length;
  const spanM = ({ from, to }: Way): number => distance(from, to);
  const lacksM = new Map<Way, number>();
  for (const { lackM, ways } of shortfalls) {
    const way = ways
      .filter((each) => !isOpen(each) && timesOf(each) < CLIMBS.most)
      .sort((one, other) => timesOf(one) - timesOf(other) || spanM(other) - spanM(one))
      .at(0);
    if (way) lacksM.set(way, Math.max(lacksM.get(way) ?? 0, lackM));
  }
  if (lacksM.size === 0 || earlier.length >= CLIMBS.inAll) return [];
  const climbsM = new Map(
    [...lacksM].map(([way, lackM]) => {
      const riseM = (sitesM.get(way.to.id) ?? 0) - (sitesM.get(way.from.id) ?? 0);
      // A way that had no room to wind has yet to make the climb that it was last asked for.
      const wantedM = Math.max(Math.abs(riseM) + lackM, Math.abs(way.climbM)) + MARGIN_M * (1 + timesOf(way));
      return [way.id, riseM < 0 ? -wantedM : wantedM];
    }),
  );
  const cramped = [...lacksM.keys()].filter((way) => timesOf(way) >= CLIMBS.cramped);
  return [{ kind: 'climb', climbsM }, ...roomFor('height', cramped, plan, repairs)];
}
