import { clamp } from '../../geometry/maths';
import { between, direction, moved, perpendicular } from '../../geometry/plane';
import { lengthOfObstacleM, riseOfObstacleM, type Emplacement } from '../../obstacles/sideView';
import { postAt } from '../../scene/post';
import { inreachM, type Clearances } from '../layout/clearances';
import { STATION_SPACING_M } from '../layout/course';
import { bendOf } from '../layout/obstacleSpans';
import type { Corridor } from '../shapes/features';

const CHASM_M = 6;
/** Between the rocks that flank an obstacle. They stand at least so far inside the edges of its floor. */
const HALF_WIDTH_M = { least: 1.3, most: 3.4, inside: 0.3 };
/** Those rocks stand so far over a rim, and their crests at most this much higher again. */
const OVER_RIM_M = 0.6;
export const CREST_M = 1.6;
/** Over the floor: an anchor hangs high enough to be seen from afar. */
const LEAST_GANTRY_M = 5.6;

/** Stands a corridor's obstacle on the straight line through its stations, between rocks that nobody can climb. */
export function emplacementOn({ stations, obstacle }: Corridor, clearances: Clearances): Emplacement | undefined {
  if (!obstacle) return undefined;
  const { first, last } = obstacle;
  const [[leastM, mostM], lengthM] = [bendOf(stations, obstacle), lengthOfObstacleM(obstacle)];
  const along = direction(stations[first], stations[last]);
  const middle = moved(between(stations[first], stations[last], 0.5), perpendicular(along), (leastM + mostM) / 2);
  const roomM = Math.min(...stations.slice(first, last + 1).flatMap(({ leftM, rightM }) => [leftM, rightM]));
  const insideM = HALF_WIDTH_M.inside + inreachM(clearances) + (mostM - leastM) / 2;
  const [{ heightM }, reach] = [stations[first], Math.ceil(clearances.guardReachM / STATION_SPACING_M)];
  const near = stations.slice(Math.max(0, first - reach), last + reach + 1);
  const riseM = Math.max(riseOfObstacleM(obstacle), ...near.map((station) => station.heightM - heightM));
  return {
    obstacle,
    start: postAt(moved(middle, along, -lengthM / 2), heightM),
    along,
    lengthM,
    halfWidthM: clamp(roomM - insideM, HALF_WIDTH_M.least, HALF_WIDTH_M.most),
    chasmM: CHASM_M,
    overheadM: Math.max(riseM + clearances.rimM + OVER_RIM_M, obstacle.kind === 'anchor' ? LEAST_GANTRY_M : 0),
  };
}
