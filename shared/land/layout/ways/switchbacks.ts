import { isOpen } from '../../../flow/ways';
import { keyedUnit } from '../../../geometry/hash';
import { clamp } from '../../../geometry/maths';
import {
  boxesMeet,
  boxOf,
  direction,
  distance,
  distanceToSegment,
  dot,
  inBox,
  moved,
  offsetOf,
  perpendicular,
  type Point,
} from '../../../geometry/plane';
import { pointsAround } from '../../../geometry/polygon';
import { lengthOf, Polyline, smoothed } from '../../../geometry/polyline';
import { levelStretchM, rampNeededM, thresholdRoomM } from '../climbs';
import { bareCourseOf, coreAlongM, STATION_SPACING_M, type BareCourse, type StationSpan } from '../course';
import { roomTowardM, type NearFloors } from '../elbowRoom';
import { coreTowardM, type Plan, type Site, type Way } from '../plan';
import { annotated } from './annotate';
import type { DetourContext } from './detour';
import { endsAt, shareGround, spacingM, type Encounters } from './encounters';

/** The legs lie so close that they make a flight of terraces, with a rock face between each and the next. */
export const LEG_SPACING_M = 11;
export const LEG_HALF_WIDTH_M = LEG_SPACING_M / 2 - 1.5;
/** How far to the side of its line a way may swing. */
const SWING_M = { least: 10, most: 160 };
/** What a leg adds to a way where there is room for as many as look well. */
const USUAL_LEG_M = 26;
/** What rounding takes from the length of each leg's two corners. */
const CORNER_LOSS_M = 6;
/** Switchbacks are this much longer than their climb needs, so that the grounds at their ends keep their size. */
const SPARE_M = 18;
/** Legs are parallel, so the stretch that they replace may be only so much longer than its chord. */
const MOST_BEND = 1.12;
/** Stations to each side of the legs that are rounded with them. */
const ROUNDED = 4;
/** Between a leg and a sightline, which it might rise into. */
const VIEW_CLEAR_M = 6;
const MOST_PLACES = 40;

/** How far apart a way's ends must be for its climb to fit, with switchbacks if need be. */
export function spanForClimbM(way: Way, gapM: number): number {
  const { from, to, waypoints } = way;
  const rampM = rampNeededM(way);
  if (rampM === 0) return 0;
  const legs = Math.max(2, Math.ceil(Math.sqrt(rampM / (2 * LEG_SPACING_M))));
  const [fromM, toM] = [coreTowardM(from, to), coreTowardM(to, from)];
  const approachM = (coreM: number): number => Math.max(20, coreM + gapM + 7);
  const windingM = approachM(fromM) + thresholdRoomM(way) + (legs - 1) * LEG_SPACING_M + approachM(toM);
  const bendsM = lengthOf([from, ...waypoints, to]) - distance(from, to);
  return Math.min(windingM, fromM + rampM + levelStretchM(way) + toM - bendsM);
}

/** How much longer a course must be for its climb. It is level beside other ways, and where it crosses them. */
export function rampLackingM(course: BareCourse, { alone, crossings }: Encounters): number {
  const { way, line } = course;
  const firstM = Math.max(coreAlongM(course, 'from'), alone.first * line.spacing);
  const lastM = Math.min(line.length - coreAlongM(course, 'to'), alone.last * line.spacing);
  const crossingsM = crossings.reduce((sumM, { over }) => sumM + (over.last - over.first) * line.spacing, 0);
  return Math.max(0, rampNeededM(way) - Math.max(0, lastM - firstM - crossingsM - levelStretchM(way)));
}

/** What the legs must keep clear of. The course's own stations are obstacles only to legs that are not beside them. */
function obstaclesOf(
  course: BareCourse,
  { sites, courses, gapM }: DetourContext,
  views: Plan['views'],
): NearFloors['fixed'] {
  const { way, line, halfWidthM } = course;
  const reach = boxOf(line.points, SWING_M.most + 30);
  const disc = ({ x, y }: Point, radiusM: number, first = 0, last = Infinity): NearFloors['fixed'][number] => {
    return { x, y, gapM: radiusM, first, last };
  };
  const grounds = sites
    .within(reach)
    .filter((site) => site.outline || endsAt(course, site) || !isOpen(way) || site.territory !== way.from.territory)
    .flatMap((site) =>
      site.outline
        ? pointsAround(site.outline, STATION_SPACING_M).map((point) => disc(point, gapM + halfWidthM))
        : disc(site, Math.max(site.coreM, endsAt(course, site) ? 0 : 0.75 * site.radiusM) + gapM + halfWidthM),
    );
  const others = courses
    .filter((other) => other !== course && !shareGround(course, other))
    .flatMap((other) =>
      other.line.points
        .filter(({ x, y }, station) => station % 2 === 0 && inBox(reach, x, y))
        .map((point) => disc(point, spacingM(course, other, gapM) + 1)),
    );
  // Legs cannot keep out of a view that the way itself runs along.
  const middle = line.at(line.length / 2);
  const isUnder = (ends: [Site, Site]): boolean =>
    ends.every((site) => endsAt(course, site)) &&
    distanceToSegment(...ends, middle.x, middle.y) < halfWidthM + VIEW_CLEAR_M;
  const sights = views
    .filter((ends) => !isUnder(ends) && boxesMeet(reach, boxOf(ends)))
    .flatMap((ends) => new Polyline(ends, VIEW_CLEAR_M).points.map((point) => disc(point, halfWidthM + VIEW_CLEAR_M)));
  const ownM = spacingM(course, course, gapM);
  const beside = Math.ceil((1.5 * ownM) / line.spacing);
  const own = line.points.flatMap((point, station) => [
    disc(point, ownM, 0, station - beside),
    disc(point, ownM, station + beside),
  ]);
  return [...grounds, ...others, ...sights, ...own];
}

/** A stretch of a line, and the corners of the legs that could replace it. */
interface Flight extends StationSpan {
  corners: Point[];
  gainM: number;
}

/** The least swing, the same at each turn that has room for it, that comes to a total. */
function evenSwingM(roomsM: readonly number[], totalM: number): number {
  let leftM = totalM;
  for (const [at, roomM] of roomsM.toSorted((one, other) => one - other).entries()) {
    if (roomM * (roomsM.length - at) >= leftM) return leftM / (roomsM.length - at);
    leftM -= roomM;
  }
  return SWING_M.most;
}

/** The two flights over a stretch: the one that turns left first, and the one that turns right. */
function flightsOver(
  { line }: BareCourse,
  span: StationSpan,
  legs: number,
  wantedM: number,
  fixed: NearFloors['fixed'],
): Flight[] {
  const start = line.points[span.first];
  const ahead = direction(start, line.points[span.last]);
  const left = perpendicular(ahead);
  const feet = Array.from({ length: legs }, (_, leg) => {
    const station = Math.round(span.first + ((span.last - span.first) * leg) / (legs - 1));
    const asideM = dot(offsetOf(start, line.points[station]), left);
    const foot = moved(moved(start, ahead, leg * LEG_SPACING_M), left, asideM);
    const roomsM = [left, { x: -left.x, y: -left.y }].map((outward) =>
      Math.max(0, roomTowardM(foot, station, outward, SWING_M.most, { rivals: [], fixed })),
    );
    return { foot, roomsM };
  });
  return [0, 1].map((firstSide) => {
    const sideOf = (turn: number): number => (firstSide + turn) % 2;
    const roomsM = feet
      .slice(1)
      .map((next, turn) => Math.min(...[feet[turn], next].map((each) => each.roomsM[sideOf(turn)])));
    const evenM = Math.max(SWING_M.least, evenSwingM(roomsM, (wantedM + legs * CORNER_LOSS_M) / 2));
    const swingsM = roomsM.map((roomM) => Math.min(roomM, evenM));
    const turns = swingsM.flatMap((swingM, turn) =>
      [feet[turn], feet[turn + 1]].map(({ foot }) => moved(foot, left, sideOf(turn) ? -swingM : swingM)),
    );
    const gainM = 2 * swingsM.reduce((sumM, swingM) => sumM + swingM) - legs * CORNER_LOSS_M;
    return { first: span.first, last: span.last, corners: [start, ...turns, feet[legs - 1].foot], gainM };
  });
}

function withFlight({ way, line: { points }, halfWidthM }: BareCourse, { first, last, corners }: Flight): BareCourse {
  const [before, after] = [first - ROUNDED, last + ROUNDED];
  const legs = new Polyline([points[before], ...corners, points[after]], STATION_SPACING_M);
  const through = [...points.slice(0, before), ...smoothed(legs.points, ROUNDED), ...points.slice(after + 1)];
  const bare = bareCourseOf(way, through, halfWidthM);
  return { ...bare, switchbacks: { first, last: bare.line.points.length - points.length + last } };
}

/**
 * The bare with a stretch of it folded into switchbacks, best first. They reach as far to each side as there is room, so a
 * great climb beside open land has a few long legs, and one between other ways has many short ones.
 */
export function* switchbacksOn(
  bare: BareCourse,
  encounters: Encounters,
  around: DetourContext,
  views: Plan['views'],
): Generator<BareCourse> {
  const { way, line } = bare;
  const { alone, crossings } = encounters;
  const wantedM = rampLackingM(bare, encounters) + SPARE_M;
  const usualLegs = Math.ceil(wantedM / USUAL_LEG_M) + 1;
  const obstacles = obstaclesOf(bare, around, views);
  const firstM = Math.max(coreAlongM(bare, 'from') + 8, (alone.first + 1) * line.spacing);
  const lastM = Math.min(line.length - coreAlongM(bare, 'to') - 8, (alone.last - 1) * line.spacing);
  const [earliest, latest] = [Math.ceil(firstM / line.spacing), Math.floor(lastM / line.spacing)];
  const isUphill = way.climbM > 0;
  const middleM = (firstM + lastM + (isUphill ? -1 : 1) * thresholdRoomM(way)) / 2;
  const usualSide = keyedUnit(0, way.id) < 0.5 ? 0 : 1;

  const choices: { flight: Flight; cost: number }[] = [];
  const stride = Math.max(1, Math.ceil((latest - earliest) / MOST_PLACES));
  const mostLegs = Math.min(usualLegs + 3, Math.floor((lastM - firstM) / LEG_SPACING_M) + 1);
  for (let legs = mostLegs; legs >= 2; legs -= Math.ceil(legs / 6)) {
    const chordM = (legs - 1) * LEG_SPACING_M;
    for (let first = earliest; first < latest; first += stride) {
      const last = line.points.findIndex((point, at) => at > first && distance(line.points[first], point) > chordM - 1);
      if (last < 0 || last > latest || (last - first - 1) * line.spacing > MOST_BEND * chordM) continue;
      if (crossings.some(({ near }) => near.first <= last + ROUNDED && near.last >= first - ROUNDED)) continue;
      const course = annotated({ ...bare, switchbacks: { first, last } }, encounters, around.gapM);
      if (!course) continue;
      // Under the legs, a threshold could be jumped over from them.
      const isOverlooked = course.threshold !== undefined && course.threshold < first === isUphill;
      const offMiddleM = Math.abs(((first + last) / 2) * line.spacing - middleM);
      const cost = (isOverlooked ? 30 : 0) + 4 * Math.abs(legs - usualLegs) + 0.1 * offMiddleM;
      flightsOver(course, { first, last }, legs, wantedM, obstacles).forEach((flight, side) => {
        const shortM = clamp(wantedM - flight.gainM, 0, wantedM);
        if (shortM < wantedM) choices.push({ flight, cost: cost + 2 * shortM + (side === usualSide ? 0 : 0.05) });
      });
    }
  }
  for (const { flight } of choices.sort((one, other) => one.cost - other.cost)) yield withFlight(bare, flight);
}
