import { isOpen } from '../../../flow/ways';
import { distance, type Point } from '../../../geometry/plane';
import { depthIn } from '../../../geometry/polygon';
import type { Polyline } from '../../../geometry/polyline';
import { ROUTE_ENDS, type RouteEnd } from '../../../project/outlines';
import { rampNeededM } from '../climbs';
import {
  coreAlongM,
  isFreeToSpan,
  SHORTEST_TUNNEL,
  spansWhere,
  STATIONS_TO_RUNOUT,
  type BareCourse,
  type Course,
  type StationSpan,
} from '../course';
import { bendOf, levelSpanOf, MOST_BEND_M, obstacleRoomM, obstacleSpanOf } from '../obstacleSpans';
import { needsSpan, type Site } from '../plan';
import type { Encounters } from './encounters';

/** How far a site's ground may reach along a way, as a share of its radius. */
const MOUTH_SHARE = 1.1;
/** From a site's core to the nearest place for a threshold. */
const DOORSTEP_M = 8;
/** Stations of ramp that are wanted before a crossing or a drop, and before a plain threshold. */
const RUN_UP = 5;
const DOOR_RUN_UP = 2;
/** Stations that a bridge or a tunnel wants to each side of its middle. */
const SPAN_REACH = 6;

const knownLoops = new WeakMap<Polyline, StationSpan[]>();

/** Stations at which a threshold could be walked around, because the line comes back near itself. */
function bypassed({ way, line, halfWidthM, switchbacks }: BareCourse, gapM: number): StationSpan[] {
  const legs = switchbacks ? [{ first: switchbacks.first - 3, last: switchbacks.last + 3 }] : [];
  const reachM = 2 * halfWidthM + gapM;
  if (line.length < distance(way.from, way.to) + reachM) return legs;
  const loops =
    knownLoops.get(line) ??
    line.points.flatMap((point, first) => {
      const last = line.points.findLastIndex((later) => distance(point, later) < reachM);
      const isAmongLegs = legs.some((span) => first > span.first - 6 && last < span.last + 6);
      return (last - first) * line.spacing > 2 * reachM && !isAmongLegs ? [{ first, last }] : [];
    });
  knownLoops.set(line, loops);
  return [...legs, ...loops];
}

function placeThreshold(course: BareCourse, { alone, crossings }: Encounters, gapM: number): number | undefined {
  const { way, line } = course;
  const taken = [...crossings.map(({ near }) => near), ...bypassed(course, gapM)];
  const after = way.oneWay ? STATIONS_TO_RUNOUT - 1 : 1;
  const isBeside =
    ({ outline }: Site) =>
    (point: Point): boolean =>
      !!outline && -depthIn(outline, point) < course.halfWidthM + gapM - 1;
  // Whatever lies beyond a threshold keeps a barrier's width from a drawn ground before it.
  const [lastBeside, firstBeside] = [
    line.points.findLastIndex(isBeside(way.from)),
    line.points.findIndex(isBeside(way.to)),
  ];
  const isOutside = (site: Site, station: number): boolean =>
    !site.outline
      ? distance(site, line.points[station]) >= site.coreM + DOORSTEP_M + gapM - 7
      : site === way.from
        ? station > lastBeside
        : station < firstBeside;
  const [fromM, toM] = ROUTE_ENDS.map((end) => (way[end].outline ? coreAlongM(course, end) : way[end].radiusM));
  const topM = way.climbM > 0 ? line.length : 0;
  const middleM = course.switchbacks ? topM : (line.length + fromM - toM) / 2;
  const ideal =
    way.gateShare === undefined ? middleM / line.spacing - (after - 1) / 2 : way.gateShare * (line.points.length - 1);
  const level = levelSpanOf(way, 0);
  const [behind, ahead] = [Math.max(1, -(level?.first ?? 0)), Math.max(after, level?.last ?? 0)];
  const hasRoomForObstacle = (span: StationSpan | undefined): boolean => {
    if (!span) return true;
    const [leastM, mostM] = bendOf(line.points, span);
    return mostM - leastM <= MOST_BEND_M && isOutside(way.from, span.first) && isOutside(way.to, span.last);
  };
  let best: number | undefined;
  for (let station = alone.first + behind; station + ahead <= alone.last; station++) {
    if (taken.some(({ first, last }) => station + ahead >= first && station - behind <= last)) continue;
    if (!isOutside(way.from, station) || !isOutside(way.to, station + after - 1)) continue;
    if (!hasRoomForObstacle(obstacleSpanOf(way, station))) continue;
    if (best === undefined || Math.abs(station - ideal) < Math.abs(best - ideal)) best = station;
  }
  return best;
}

/** A bridge may be one over another way. A tunnel goes under each that it crosses, so two tunnels cannot cross. */
function hasRoomForSpan(course: Course, { met }: Encounters): boolean {
  const { way, line, crossings } = course;
  if (!needsSpan(way)) return true;
  const crossed = met.filter((course) => crossings.some(({ other }) => other === course.way.id));
  const crossesItsLike = crossed.some((course) => course.way.form === way.form && !course.isWithoutSpan);
  if (way.form === 'tunnel' && crossesItsLike) return false;
  if (way.form === 'bridge' && crossed.length > 0 && !crossesItsLike) return true;
  const free = spansWhere(line.points.length, (station) => isFreeToSpan(course, station));
  return free.some(({ first, last }) => last - first >= (way.form === 'tunnel' ? SHORTEST_TUNNEL : 1));
}

/** Settles where a course's threshold stands and where it may climb. Returns nothing if there is no room for them. */
export function annotated(bare: BareCourse, encounters: Encounters, gapM: number): Course | undefined {
  const { way, line } = bare;
  const { alone, crossings } = encounters;
  const threshold = isOpen(way) ? undefined : placeThreshold(bare, encounters, gapM);
  if (threshold === undefined && !isOpen(way)) return undefined;

  const wanted: StationSpan[] = crossings.map(({ over }) => ({ first: over.first - RUN_UP, last: over.last + RUN_UP }));
  if (threshold !== undefined) {
    const [before, after] = way.oneWay ? [RUN_UP, STATIONS_TO_RUNOUT + RUN_UP] : [DOOR_RUN_UP, DOOR_RUN_UP];
    wanted.push({ first: threshold - before, last: threshold + after });
  }
  const level = levelSpanOf(way, threshold);
  if (level) wanted.push({ first: level.first - DOOR_RUN_UP, last: level.last + DOOR_RUN_UP });
  if (needsSpan(way)) {
    const middle = threshold ?? line.points.length >> 1;
    const reach = (way.oneWay || level ? 2 * SPAN_REACH + 4 : SPAN_REACH) + (level ? middle - level.first : 0);
    wanted.push({ first: middle - reach, last: middle + reach });
  }
  const end = line.points.length - 1;
  const stations = (metres: number): number => Math.ceil(metres / line.spacing);
  // A long climb takes its room from the grounds at both ends.
  const [drawnM, radiiM] = [
    ROUTE_ENDS.reduce((sumM, at) => sumM + (way[at].outline ? coreAlongM(bare, at) : 0), 0),
    ROUTE_ENDS.reduce((sumM, at) => sumM + (way[at].outline ? 0 : way[at].radiusM), 0),
  ];
  const spareM = (line.length - drawnM - rampNeededM(way) - (way.oneWay ? 22 : 4) - obstacleRoomM(way)) / radiiM;
  const mouth = (at: RouteEnd, room: number): number =>
    Math.max(
      stations(coreAlongM(bare, at)),
      way[at].outline ? 0 : Math.min(stations(Math.min(MOUTH_SHARE, spareM) * way[at].radiusM), room),
    );
  const first = Math.max(alone.first, mouth('from', Math.min(end, ...wanted.map((span) => span.first))));
  const last = Math.min(alone.last, end - mouth('to', Math.min(end, ...wanted.map((span) => end - span.last))));
  const ramps = { first: Math.min(first, end), last: Math.max(Math.min(first, end), last) };
  const landings = [...crossings.map(({ over }) => over), ...(level ? [level] : [])];
  if (landings.some((span) => span.first < ramps.first || span.last > ramps.last)) return undefined;
  const course = { ramps, threshold, crossings, ...bare };
  return bare.isWithoutSpan || hasRoomForSpan(course, encounters) ? course : undefined;
}
