import { fingerprint } from '../../../cache/fingerprint';
import type { Memo } from '../../../cache/memo';
import { keyedUnit } from '../../../geometry/hash';
import {
  between,
  boxesMeet,
  boxOf,
  direction,
  distance,
  moved,
  perpendicular,
  type Point,
} from '../../../geometry/plane';
import { depthIn, nearestOnOutline, outwardsOf } from '../../../geometry/polygon';
import { curveThrough, lengthOf } from '../../../geometry/polyline';
import { LEAST_HALF_WIDTH_M, OBSTACLE_HALF_WIDTH_M } from '../clearances';
import { levelStretchM, rampNeededM } from '../climbs';
import { bareCourseOf, type BareCourse } from '../course';
import { coreTowardM, type Site, type Way } from '../plan';
import { annotated } from './annotate';
import { detour, spanOfDetour, type DetourContext } from './detour';
import { throughDoorways } from './doorways';
import { encountersOf, meetsMasonry, sitesInTheWay } from './encounters';
import { byHighStreets } from './highStreets';
import { LEG_HALF_WIDTH_M } from './switchbacks';

/** Each draft of a way gives up more of what was drawn: its straight line, its width, and last its waypoints. */
const DRAFTS = [
  { mayBeDirect: true, bowShare: 0 },
  { mayBeDirect: true, bowShare: 0 },
  { mayBeDirect: false, bowShare: 0 },
  { mayBeDirect: false, bowShare: 0.3 },
  { mayBeDirect: false, bowShare: -0.3 },
  { mayBeDirect: false, bowShare: 0.55 },
  { mayBeDirect: false, bowShare: -0.55 },
];
export const DRAFT_COUNT = DRAFTS.length;
const FIRST_DRAFT_WITHOUT_WAYPOINTS = 5;
const MOST_EFFORT = 3;
const ASIDE_BOW_SHARE = 0.28;
const STEEP_CROSSING = 0.85;
const WAYPOINT_SLACK_M = 4;

/** Whether a way, as it was drawn, is too short for its climb. */
export const isTooSteep = (way: Way): boolean =>
  way.climbM !== 0 &&
  coreTowardM(way.from, way.to) + rampNeededM(way) + levelStretchM(way) + coreTowardM(way.to, way.from) >
    lengthOf([way.from, ...way.waypoints, way.to]) + 0.5;

/** A point to one side of a way's middle. */
function bow({ id, from, to }: Way, share: number): Point {
  const side = keyedUnit(0, id, 'bow') < 0.5 ? share : -share;
  return moved(between(from, to, 0.5), perpendicular(direction(from, to)), side * distance(from, to));
}

/** A waypoint that was drawn on another bubble moves out to where a way can pass. */
function clearOfSites(point: Point, way: Way, halfWidthM: number, { sites, gapM }: DetourContext): Point {
  return sites.around(point, halfWidthM + gapM + WAYPOINT_SLACK_M).reduce((place, site) => {
    if (site.outline) {
      const clearM = halfWidthM + gapM + WAYPOINT_SLACK_M / 2;
      const [depthM, edge] = [depthIn(site.outline, place), nearestOnOutline(site.outline, place)];
      return depthM > -clearM
        ? moved(edge, depthM > -0.01 ? outwardsOf(site.outline)[edge.side] : direction(edge, place), clearM)
        : place;
    }
    const leastM = site.coreM + gapM + halfWidthM + WAYPOINT_SLACK_M;
    const isInside = site !== way.from && site !== way.to && distance(site, place) < leastM;
    return isInside ? moved(site, direction(site, place), leastM) : place;
  }, point);
}

/** Whether a course can stay as it is: it takes nothing from a ground, and crosses other ways squarely and with room. */
function isComfortable(course: BareCourse, { sites, masonry, courses, gapM }: DetourContext): boolean {
  if (meetsMasonry(course, masonry)) return false;
  const isDrawn = course.way.waypoints.length > 0;
  const coreOf = (site: Site): number => (isDrawn ? site.coreM : Math.max(site.coreM, 0.85 * site.radiusM));
  if (sitesInTheWay(course, sites.within(course.box), gapM, coreOf).length > 0) return false;
  const encounters = encountersOf(course, courses, gapM);
  if (encounters.grazed.length > 0 || !annotated(course, encounters, gapM)) return false;
  if (isDrawn) return true;
  const { alone, crossings } = encounters;
  const { way, line, outdoors } = course;
  const partsSoon = (site: Site, stations: number): boolean =>
    stations * line.spacing <= Math.min(0.4 * line.length, Math.max(26, 1.25 * site.radiusM));
  return (
    partsSoon(way.from, alone.first - outdoors.first) &&
    partsSoon(way.to, outdoors.last - alone.last) &&
    crossings.every(({ sine }) => sine > STEEP_CROSSING)
  );
}

/** A line for a way: as it was drawn where that is comfortable, and otherwise around what has been laid so far. */
export function draftOf(way: Way, draft: number, around: DetourContext, memo: Memo): BareCourse {
  const { mayBeDirect, bowShare } = DRAFTS[draft];
  const drawnM = mayBeDirect ? (way.widthM ?? 0) / 2 : 0;
  const halfWidthM = Math.max(
    way.obstacle ? OBSTACLE_HALF_WIDTH_M : LEAST_HALF_WIDTH_M,
    drawnM,
    isTooSteep(way) ? LEG_HALF_WIDTH_M : 0,
  );
  // A straight way would open a view that must be hidden, and switchbacks or an obstacle would rise into a clear one.
  const standsAside = way.isHidden || (way.isViewed && (isTooSteep(way) || way.obstacle !== undefined));
  const share = bowShare || (standsAside ? ASIDE_BOW_SHARE : 0);
  const keepsWaypoints = way.waypoints.length > 0 && draft < FIRST_DRAFT_WITHOUT_WAYPOINTS;
  const bends = keepsWaypoints ? way.waypoints : share ? [bow(way, share)] : [];
  const clear = bends.map((point) => clearOfSites(point, way, halfWidthM, around));
  const through = [way.doorways?.from?.step ?? way.from, ...clear, way.doorways?.to?.step ?? way.to].map(
    ({ x, y }) => ({ x, y }),
  );
  const streets =
    mayBeDirect && bends.length === 0 && !isTooSteep(way) && !way.obstacle ? byHighStreets(way) : undefined;
  const steady = streets && bareCourseOf(way, streets, halfWidthM);
  if (steady && isComfortable(steady, around)) return steady;
  const direct = bareCourseOf(way, throughDoorways(way, curveThrough(through)), halfWidthM);
  if (mayBeDirect && isComfortable(direct, around)) return direct;

  const effort = Math.min(draft, MOST_EFFORT);
  const reach = boxOf(spanOfDetour(way, through), 100 + 30 * effort);
  const shapeOf = ({ x, y, coreM, radiusM, id, territory, outline }: Site): unknown => [
    x,
    y,
    coreM,
    radiusM,
    id,
    territory,
    outline,
  ];
  const ends = ({ from, to }: Way): unknown => [from.id, from.territory, to.id, to.territory];
  const courses = around.courses.filter(({ box }) => boxesMeet(box, reach));
  const key = fingerprint(
    [through, halfWidthM, effort, around.gapM, ends(way)],
    around.sites.within(reach).map(shapeOf),
    around.masonry.filter((box) => boxesMeet(box, reach)),
    courses.map((each) => [each.line.points, each.halfWidthM, ends(each.way)]),
  );
  const points = memo.recall('detour', key, () => detour(direct, through, { ...around, courses }, effort));
  return bareCourseOf(way, throughDoorways(way, points), halfWidthM);
}
