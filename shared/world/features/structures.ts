import { length2 } from '../../geometry/maths';
import { inSpan, STATIONS_TO_RUNOUT, type Course, type Span } from '../layout/course';
import type { Profile } from '../layout/solveHeights';
import type { ChannelPoint, Station, Structure } from './features';

/** A deck runs on over solid ground for this many stations at each end, so that the mesh cannot leave a gap there. */
const ABUTMENT = 2;
const LONGEST_TUNNEL = 14;

export interface Works {
  structures: Structure[];
  /** For each station. */
  under: Station['under'][];
  channel: ChannelPoint[];
}

/** The runs of stations at which something holds. */
function spansWhere(count: number, holds: (station: number) => boolean): Span[] {
  const spans: Span[] = [];
  for (let station = 0; station < count; station++) {
    if (!holds(station)) continue;
    const open = spans.at(-1);
    if (open?.last === station - 1) open.last = station;
    else spans.push({ first: station, last: station });
  }
  return spans;
}

/** The decks and the roof that a way needs: over other ways, over rivers, and for its form. */
export function worksOf(course: Course, { overpasses, drop }: Profile, water: readonly ChannelPoint[]): Works {
  const { way, line, ramps, crossings, halfWidthM, switchbacks } = course;
  const count = line.points.length;
  const isFree = (station: number): boolean =>
    inSpan({ first: ramps.first + ABUTMENT + 1, last: ramps.last - ABUTMENT - 1 }, station) &&
    !(drop !== undefined && station >= drop - 2 * ABUTMENT - 2 && station <= drop + STATIONS_TO_RUNOUT + 1) &&
    !(switchbacks && station >= switchbacks.first - ABUTMENT && station <= switchbacks.last + ABUTMENT) &&
    !crossings.some(({ near }) => station >= near.first - 1 && station <= near.last + 1);
  const riverAt = line.points.map(({ x, y }) =>
    water.find((each) => length2(x - each.x, y - each.y) < each.halfWidthM + 2),
  );

  const under = line.points.map((): Station['under'] => undefined);
  const channel: ChannelPoint[] = [];
  const overWater = spansWhere(
    count,
    (station) => isFree(station) && (way.form === 'bridge' || (!!riverAt[station] && way.form !== 'causeway')),
  );
  for (const { first, last } of overWater) {
    const levelM =
      way.form === 'bridge' ? 0 : Math.min(...riverAt.slice(first, last + 1).map((river) => river?.levelM ?? 0));
    for (let station = first - 1; station <= last + 1; station++) {
      if (station <= last) under[station] = 'water';
      const { x, y } = line.points[station];
      channel.push({ x, y, levelM, halfWidthM: halfWidthM + 2.5, isSheer: false });
    }
  }
  for (const { over } of overpasses)
    for (let station = over.first - 1; station <= over.last; station++) under[station] = 'way';

  const isWalled = (station: number): boolean => overpasses.some(({ near }) => inSpan(near, station));
  const isDecked = (station: number): boolean => {
    for (let other = station - ABUTMENT - 1; other <= station + ABUTMENT; other++) if (under[other]) return true;
    return isWalled(station);
  };
  // From a rail the player could climb a wall, so a deck that is walled anywhere is walled all along.
  const hasDeckToward = (station: number, step: number): boolean =>
    isDecked(station + step) || isDecked(station + 2 * step) || isDecked(station + 3 * step);
  const hasDecks = overWater.length + overpasses.length > 0;
  const isNearDeck = (station: number): boolean =>
    hasDecks && (isDecked(station) || (hasDeckToward(station, -1) && hasDeckToward(station, 1)));
  const structures = spansWhere(count, isNearDeck).map((span): Structure => {
    const isOverpass = overpasses.some(({ station }) => inSpan(span, station));
    return { first: span.first, last: span.last, kind: isOverpass ? 'overpass' : 'bridge' };
  });

  if (way.form === 'tunnel') {
    const [longest] = spansWhere(count, (station) => isFree(station) && !isNearDeck(station)).sort(
      (one, other) => other.last - other.first - (one.last - one.first),
    );
    const trim = longest ? Math.max(0, Math.floor((longest.last - longest.first - LONGEST_TUNNEL) / 2)) : 0;
    if (longest && longest.last > longest.first)
      structures.push({ first: longest.first + trim, last: longest.last - trim, kind: 'tunnel' });
  }
  return { structures, under, channel };
}
