import { fingerprint } from '../../geometry/fingerprint';
import { keyedUnit } from '../../geometry/hash';
import { between, boxesMeet, boxOf, direction, distance, moved, perpendicular, type Point } from '../../geometry/plane';
import { curveThrough, Polyline, smoothed } from '../../geometry/polyline';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { Problem } from '../../project/problem';
import { counted } from '../../text/wording';
import type { Memo } from '../recipe/memo';
import { timesRepaired } from '../recipe/repairs';
import { defineOperator } from '../recipe/stage';
import { LEAST_HALF_WIDTH_M } from './clearances';
import { STATION_SPACING_M, type Course, type Track } from './course';
import { detour, type Surroundings } from './detour';
import { encountersOf, sitesInTheWay } from './encounters';
import { isOpen, type Site, type Way } from './plan';
import { survey } from './survey';
import { LEG_SPACING_M, switchbacksOf } from './switchbacks';
import { alongTwin, spanOnTwin, type Twins } from './twins';

/** After this many other courses have failed too, a way becomes a link. */
const MOST_REROUTES = 6;
/** A track's box reaches far enough to meet every track that could be too near. */
const BOX_MARGIN_M = 28;
const STEEP_CROSSING = 0.85;
const WAYPOINT_SLACK_M = 4;

/** A line that has been chosen for a way, and the corners of its switchbacks if it has any. */
interface Draft {
  points: readonly Point[];
  halfWidthM: number;
  corners: readonly Point[];
}

function trackOf(way: Way, { points, halfWidthM, corners }: Draft): Track {
  const line = new Polyline(points, STATION_SPACING_M);
  const stationOf = (point: Point): number => Math.round(line.nearest(point).along / line.spacing);
  const switchbacks =
    corners.length > 0 ? { first: stationOf(corners[0]), last: stationOf(corners[corners.length - 1]) } : undefined;
  return { way, line, halfWidthM, box: boxOf(line.points, halfWidthM + BOX_MARGIN_M), switchbacks };
}

/** A point to one side of a way's middle. */
function bow({ id, from, to }: Way, share: number): Point {
  const side = keyedUnit(0, id, 'bow') < 0.5 ? share : -share;
  return moved(between(from, to, 0.5), perpendicular(direction(from, to)), side * distance(from, to));
}

/** A waypoint that was drawn on another bubble moves out to where a way can pass. */
function clearOfSites(point: Point, way: Way, halfWidthM: number, { sites, gapM }: Surroundings): Point {
  return sites.around(point, halfWidthM + gapM + WAYPOINT_SLACK_M).reduce((place, site) => {
    const leastM = site.coreM + gapM + halfWidthM + WAYPOINT_SLACK_M;
    const isInside = site !== way.from && site !== way.to && distance(site, place) < leastM;
    return isInside ? moved(site, direction(site, place), leastM) : place;
  }, point);
}

/** Whether a track can stay as it is: it takes nothing from a ground, and crosses other ways squarely and with room. */
function isComfortable(track: Track, { sites, tracks, gapM }: Surroundings): boolean {
  const isDrawn = track.way.waypoints.length > 0 || track.switchbacks !== undefined;
  const keepM = (site: Site): number => (isDrawn ? site.coreM : Math.max(site.coreM, 0.85 * site.radiusM)) + gapM;
  if (sitesInTheWay(track, sites.within(track.box), keepM).length > 0) return false;
  const encounters = encountersOf(track, tracks, gapM);
  if (encounters.grazed.length > 0 || !survey(track, encounters, gapM)) return false;
  if (isDrawn) return true;
  const { alone, crossings } = encounters;
  const { way, line } = track;
  const partsSoon = (site: Site, stations: number): boolean =>
    stations * line.spacing <= Math.min(0.4 * line.length, Math.max(26, 1.25 * site.radiusM));
  return (
    partsSoon(way.from, alone.first) &&
    partsSoon(way.to, line.points.length - 1 - alone.last) &&
    crossings.every(({ sine }) => sine > STEEP_CROSSING)
  );
}

function draftOf(way: Way, tries: number, around: Surroundings, memo: Memo): Draft {
  const corners = way.waypoints.length > 0 ? [] : switchbacksOf(way);
  const drawnM = tries < 2 ? (way.widthM ?? 0) / 2 : 0;
  const halfWidthM = Math.max(LEAST_HALF_WIDTH_M, drawnM, corners.length > 0 ? LEG_SPACING_M / 2 - 1.5 : 0);
  const bowShare = tries >= 3 ? [0.3, -0.3, 0.55, -0.55][(tries - 3) % 4] : way.isHidden ? 0.28 : 0;
  const bends =
    way.waypoints.length > 0
      ? way.waypoints.map((point) => clearOfSites(point, way, halfWidthM, around))
      : corners.length > 0
        ? corners
        : bowShare
          ? [bow(way, bowShare)]
          : [];
  const through = [way.from, ...bends, way.to].map(({ x, y }) => ({ x, y }));
  const guide =
    corners.length > 0 ? smoothed(new Polyline(through, STATION_SPACING_M).points, 4) : curveThrough(through);
  const direct = trackOf(way, { points: guide, halfWidthM, corners });
  if (tries < 2 && isComfortable(direct, around)) return { points: guide, halfWidthM, corners };

  const reach = boxOf(through, 100 + 30 * tries);
  const outline = ({ x, y, coreM, radiusM, id, territory }: Site): unknown => [x, y, coreM, radiusM, id, territory];
  const ends = ({ from, to }: Way): unknown => [from.id, from.territory, to.id, to.territory];
  const tracks = around.tracks.filter(({ box }) => boxesMeet(box, reach));
  const key = fingerprint(
    [through, halfWidthM, tries, around.gapM, ends(way)],
    around.sites.within(reach).map(outline),
    tracks.map((each) => [each.line.points, each.halfWidthM, each.switchbacks, ends(each.way)]),
  );
  const points = memo.recall('detour', key, () => detour(direct, through, { ...around, tracks }, tries));
  return { points, halfWidthM, corners };
}

/** Whatever has the least freedom goes first. A way that found no room last time alternates between first and last. */
function precedence(way: Way, tries: number): number {
  const turn = tries === 0 ? 0 : tries % 2 ? -1 : 1;
  const isBound = way.waypoints.length > 0 || switchbacksOf(way).length > 0;
  const rank = !way.route ? 3 : isBound ? -2 : way.style === 'shortcut' ? -0.001 : 0;
  return (10 * turn + rank) * 1e5 + distance(way.from, way.to);
}

/** Where a survey had two places to choose from, twins may have chosen differently. */
function likeLeader(course: Course, all: readonly Course[], twins: Twins): Course {
  const twin = twins.of(course.way.id);
  const leader = twin && !twin.leads ? all.find(({ way }) => way.id === twin.id) : undefined;
  if (!twin || leader?.threshold === undefined || leader.crossings.length !== course.crossings.length) return course;
  const end = course.line.points.length - 1;
  const threshold = spanOnTwin(twin, { first: leader.threshold, last: leader.threshold }, end).first;
  return { ...course, threshold, ramps: spanOnTwin(twin, leader.ramps, end) };
}

const becameCave = (way: Way): Problem => ({
  kind: 'cave',
  severity: 'warning',
  message: `There was no room to lay route "${way.name}", so it is a link between two cave mouths. Move "${way.from.name}", "${way.to.name}" and their neighbours apart, or ${way.waypoints.length > 0 ? 'take out its' : 'give it'} waypoints.`,
  elements: [way.route ?? way.from.id],
});

/** Gives each way a line, in turn: straight where there is room, and otherwise around what has been laid so far. */
export const layWays = defineOperator({
  reads: ['plan'],
  writes: ['plan', 'courses'],
  effort: 2,
  *run({ repairs, mayRepair, askFor, report, memo }, { plan }) {
    const { gapM } = plan.clearances;
    const { twins } = plan;
    const triesOf = ({ id }: Way): number =>
      Math.max(...[id, twins.of(id)?.id ?? id].map((each) => timesRepaired(repairs, 'reroute', each)));
    const sites = new SpatialIndex(plan.sites, (site) => boxOf([site], site.radiusM));
    const queue = plan.ways
      .filter((way) => !way.link && triesOf(way) <= MOST_REROUTES && twins.leaderOf(way.id) === way.id)
      .map((way) => ({ way, turn: precedence(way, triesOf(way)) }))
      .sort((one, other) => one.turn - other.turn);
    const tracks: Track[] = [];
    for (const { way } of queue) {
      const draft = draftOf(way, triesOf(way), { sites, tracks, gapM }, memo);
      tracks.push(trackOf(way, draft));
      const twin = twins.of(way.id);
      const follower = twin && plan.ways.find((other) => other.id === twin.id && other !== way);
      if (follower) {
        const [points, corners] = [draft.points, draft.corners].map((line) =>
          alongTwin(twin, line).map((point) => twins.image(point)),
        );
        tracks.push(trackOf(follower, { ...draft, points, corners }));
      }
      yield tracks.length / plan.ways.length;
    }

    const courseOf = (track: Track, others: readonly Track[]): Course | undefined => {
      const encounters = encountersOf(track, others, gapM);
      const isBlocked = sitesInTheWay(track, sites.within(track.box), ({ coreM }) => coreM + gapM - 0.5).length > 0;
      return isBlocked || encounters.grazed.length > 0 ? undefined : survey(track, encounters, gapM);
    };
    const surveyed = tracks.map((track) => courseOf(track, tracks));
    const failed = tracks.filter((_, at) => !surveyed[at]);
    if (failed.length > 0 && mayRepair) {
      for (const { way } of failed) askFor({ kind: 'reroute', target: way.id });
      return;
    }

    const fitting = tracks.filter((_, at) => surveyed[at]);
    const own = (failed.length > 0 ? fitting.map((track) => courseOf(track, fitting)) : surveyed)
      .filter((course) => course !== undefined)
      .sort((one, other) => (one.way.id < other.way.id ? -1 : 1));
    const courses = own.map((course) => likeLeader(course, own, twins));
    const laid = new Set(courses.map(({ way }) => way));
    const ways = plan.ways.map((way): Way => {
      if (way.link || laid.has(way)) return way;
      if (way.route || !isOpen(way)) report(becameCave(way));
      return { ...way, link: 'cave' };
    });
    const crossings = courses.reduce((count, course) => count + course.crossings.length, 0) / 2;
    yield {
      name: 'Lay the routes',
      detail: `${counted(courses.length, 'way')}, ${counted(crossings, 'crossing')}`,
      layers: { plan: { ...plan, ways }, courses },
    };
  },
});
