import { length2 } from '../../geometry/maths';
import {
  ABUTMENT,
  inSpan,
  isFreeToSpan,
  SHORTEST_TUNNEL,
  spansWhere,
  type Course,
  type StationSpan,
} from '../layout/course';
import type { WayProfile } from '../layout/heights/solveHeights';
import { obstacleSpanOf } from '../layout/obstacleSpans';
import type { ChannelPoint, Corridor, Station, Structure } from '../shapes/features';

const LONGEST_TUNNEL = 14;

export interface Works {
  structures: Structure[];
  obstacle: Corridor['obstacle'];
  /** For each station. */
  under: Station['under'][];
  channel: ChannelPoint[];
}

const longestOf = (spans: readonly StationSpan[]): StationSpan | undefined =>
  spans
    .filter(({ first, last }) => last - first >= SHORTEST_TUNNEL)
    .sort((one, other) => other.last - other.first - (one.last - one.first))[0];

/** The decks and the roof that a way needs: over other ways, over rivers, and for its form. `stillM` is the level of the water beside a bridge. */
export function worksOf(course: Course, { overpasses }: WayProfile, water: readonly ChannelPoint[], stillM = 0): Works {
  const { way, line, halfWidthM } = course;
  const count = line.points.length;
  const isFree = (station: number): boolean => isFreeToSpan(course, station);
  const riverAt = line.points.map(({ x, y }) =>
    water.find((each) => length2(x - each.x, y - each.y) < each.halfWidthM + 2),
  );

  const under = line.points.map((): Station['under'] => undefined);
  const channel: ChannelPoint[] = [];
  // A causeway dams a river, and so does the hill that a tunnel runs through.
  const bridgesRivers = way.form !== 'causeway' && way.form !== 'tunnel';
  const overWater = spansWhere(
    count,
    (station) => isFree(station) && (way.form === 'bridge' || (!!riverAt[station] && bridgesRivers)),
  );
  for (const { first, last } of overWater) {
    const levelM =
      way.form === 'bridge' ? stillM : Math.min(...riverAt.slice(first, last + 1).map((river) => river?.levelM ?? 0));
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
    const free = spansWhere(count, (station) => isFree(station) && !isNearDeck(station));
    const dry = spansWhere(count, (station) => free.some((span) => inSpan(span, station)) && !riverAt[station]);
    const longest = longestOf(dry) ?? longestOf(free);
    const trim = longest ? Math.max(0, Math.floor((longest.last - longest.first - LONGEST_TUNNEL) / 2)) : 0;
    if (longest) structures.push({ first: longest.first + trim, last: longest.last - trim, kind: 'tunnel' });
  }
  const span = obstacleSpanOf(way, course.threshold);
  return { structures, obstacle: span && way.obstacle && { ...way.obstacle, ...span }, under, channel };
}
