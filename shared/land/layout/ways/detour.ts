import { isOpen } from '../../../flow/ways';
import { CostGrid } from '../../../geometry/costGrid';
import { smoothstep } from '../../../geometry/maths';
import { boxesMeet, boxOf, cornersOf, distance, type Box, type Point } from '../../../geometry/plane';
import { pointsAround } from '../../../geometry/polygon';
import { Polyline, smoothed } from '../../../geometry/polyline';
import type { SpatialIndex } from '../../../geometry/spatialIndex';
import { STATION_SPACING_M, type BareCourse } from '../course';
import type { Site, Way } from '../plan';
import { OWN_WALL_M } from './doorways';
import { endsAt, FROM_MASONRY_M, shareGround, spacingM } from './encounters';

/** A search with much effort covers far more ground, so it looks less closely. */
const gridStepM = (effort: number): number => (effort < 2 ? 2.5 : 3.5);
/** What smoothing may cut from a corner. */
const CORNER_CUT_M = 1.6;
const SHOULDER_M = 5;
/** A crossing needs this much way, beyond a site's core, to climb or dip in. */
const CROSSING_RUN_UP_M = 22;

/** Costs of a metre, against 1 in the open. Since being near a way is dear, the cheapest crossing is at right angles. */
const COST = { siteCore: 500, siteGround: 5, nearWay: 5, cramped: 4, leavingTogether: 4, shoulder: 0.8 };

export interface DetourContext {
  sites: SpatialIndex<Site>;
  masonry: readonly Box[];
  courses: readonly BareCourse[];
  gapM: number;
}

/** What a search must reach round: a door may look away from where its way is going. */
export const spanOfDetour = ({ from, to }: Way, through: readonly Point[]): Point[] => [
  ...through,
  ...(from.outline ?? []),
  ...(to.outline ?? []),
];

/** A line through the given points that keeps clear of other sites and ways. With more `effort`, it goes further to. */
export function detour(
  subject: Pick<BareCourse, 'way' | 'halfWidthM'>,
  through: readonly Point[],
  { sites, masonry, courses, gapM }: DetourContext,
  effort: number,
): Point[] {
  const { way, halfWidthM } = subject;
  const box = boxOf(spanOfDetour(way, through), 60 + 30 * effort);
  const grid = new CostGrid(box, gridStepM(effort));

  for (const site of sites.within(box)) {
    if (site.outline) {
      const wallM = halfWidthM + (endsAt(subject, site) ? OWN_WALL_M : gapM + CORNER_CUT_M);
      const clearM = halfWidthM + gapM + SHOULDER_M;
      grid.addObstacle(pointsAround(site.outline, STATION_SPACING_M), clearM, (awayM) =>
        awayM < wallM ? COST.siteCore : COST.siteGround * smoothstep(clearM, wallM, awayM),
      );
      continue;
    }
    if (endsAt(subject, site) || (isOpen(way) && site.territory === way.from.territory)) continue;
    const coreM = site.coreM + gapM + halfWidthM + CORNER_CUT_M;
    const groundM = Math.max(coreM, site.radiusM + gapM + halfWidthM) + SHOULDER_M;
    grid.addObstacle([site], groundM, (awayM) =>
      awayM < coreM ? COST.siteCore : COST.siteGround * smoothstep(groundM, coreM, awayM),
    );
  }

  const [wallM, besideM] = [FROM_MASONRY_M + CORNER_CUT_M, FROM_MASONRY_M + CORNER_CUT_M + SHOULDER_M];
  grid.addObstacle(
    masonry.filter((each) => boxesMeet(box, each)).flatMap((each) => pointsAround(cornersOf(each), STATION_SPACING_M)),
    besideM,
    (awayM) => (awayM < wallM ? COST.siteCore : COST.siteGround * smoothstep(besideM, wallM, awayM)),
  );

  for (const other of courses) {
    if (!boxesMeet(box, other.box) || shareGround(subject, other)) continue;
    const keepM = spacingM(subject, other, gapM) + CORNER_CUT_M;
    const stationCosts = other.line.points.map((point) => {
      const isBeside = (site: Site, reachM: number): boolean => distance(point, site) < site.coreM + reachM;
      const ends = [way.from, way.to, other.way.from, other.way.to];
      if (ends.some((site) => endsAt(subject, site) && endsAt(other, site) && isBeside(site, 4)))
        return COST.leavingTogether;
      const isCramped = ends.some((site) => isBeside(site, CROSSING_RUN_UP_M));
      return COST.nearWay * (1 + effort) * (isCramped ? COST.cramped : 1);
    });
    grid.addObstacle(other.line.points, keepM + SHOULDER_M, (awayM, station) =>
      awayM < keepM ? stationCosts[station] : COST.shoulder * smoothstep(keepM + SHOULDER_M, keepM, awayM),
    );
  }

  const path = through.slice(1).flatMap((goal, at) => grid.pathBetween(through[at], goal).slice(at === 0 ? 0 : 1));
  return smoothed(new Polyline(path, STATION_SPACING_M).points, 12);
}
