import { keyedUnit } from '../../geometry/hash';
import { direction, distance, moved, perpendicular, type Point } from '../../geometry/plane';
import { STEEPEST_GRADE } from './clearances';
import type { Site, Way } from './plan';

/** The legs lie so close that they make a flight of terraces, with a rock face between each and the next. */
export const LEG_SPACING_M = 11;
const LONGEST_LEG_M = 56;
/** What rounding takes from the length of each leg's two corners. */
const CORNER_LOSS_M = 6;
/** The height that a bubble without one is taken to have, and how far it would sooner move than cause switchbacks. */
const USUAL_HEIGHT_M = 7;
const SLACK_M = 6;

export function rampNeededM({ from, to }: Way): number {
  const slackM = [from, to].filter(({ heightM }) => heightM === undefined).length * SLACK_M;
  const climbM = Math.abs((from.heightM ?? USUAL_HEIGHT_M) - (to.heightM ?? USUAL_HEIGHT_M)) - slackM;
  return Math.max(0, climbM) / STEEPEST_GRADE;
}

/** From a site's centre to the nearest leg. The start leaves room for the threshold too. */
const approachM = (site: Site): number => Math.max(20, site.coreM + 14);
const thresholdRoomM = ({ oneWay }: Way): number => (oneWay ? 24 : 10);

/** How far apart a way's ends must be for its climb to fit, with switchbacks if need be. */
export function spanForSwitchbacksM(way: Way): number {
  const rampM = rampNeededM(way);
  if (rampM === 0) return 0;
  const legs = Math.max(2, Math.ceil(rampM / LONGEST_LEG_M) + 1);
  const windingM = approachM(way.from) + thresholdRoomM(way) + (legs - 1) * LEG_SPACING_M + approachM(way.to);
  return Math.min(windingM, rampM + levelEndsM(way));
}

const levelEndsM = (way: Way): number => way.from.coreM + way.to.coreM + 6 + (way.oneWay ? 22 : 0);

/** The corners of the switchbacks that a way needs, if it is too steep to run straight. */
export function switchbacksOf(way: Way): Point[] {
  const { from, to } = way;
  const [rampM, spanM] = [rampNeededM(way), distance(from, to)];
  if (rampM === 0 || rampM + levelEndsM(way) <= spanM + 0.5) return [];
  const startM = approachM(from) + thresholdRoomM(way);
  const roomM = spanM - startM - approachM(to);
  const wantedLegs = Math.ceil((rampM + levelEndsM(way) + 24 - spanM) / 26) + 1;
  const legs = Math.max(2, Math.min(wantedLegs, Math.floor(roomM / LEG_SPACING_M + 0.05) + 1));
  const firstLegM = startM + Math.max(0, roomM - (legs - 1) * LEG_SPACING_M) / 2;
  // The first and last legs start on the axis, so they are half as long as the rest.
  const swingM = Math.max(10, (rampM + levelEndsM(way) + 18 - spanM + legs * CORNER_LOSS_M) / (2 * (legs - 1)));
  const ahead = direction(from, to);
  const firstSide = keyedUnit(0, way.id) < 0.5 ? 1 : -1;
  const sideAfter = (leg: number): number => (leg < 0 || leg === legs - 1 ? 0 : firstSide * (leg % 2 ? -1 : 1));
  return Array.from({ length: legs }, (_, leg) => {
    const onAxis = moved(from, ahead, firstLegM + leg * LEG_SPACING_M);
    return [sideAfter(leg - 1), sideAfter(leg)].map((side) => moved(onAxis, perpendicular(ahead), side * swingM));
  }).flat();
}
