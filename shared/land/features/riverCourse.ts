import { fingerprint } from '../../cache/fingerprint';
import type { Memo } from '../../cache/memo';
import { CostGrid } from '../../geometry/costGrid';
import { smoothstep } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { boxesMeet, boxOf, grown, type Box, type Point } from '../../geometry/plane';
import { postAt, type Post } from '../../scene/post';
import { inSpan, STATIONS_TO_RUNOUT, type Course } from '../layout/course';
import { levelSpanOf } from '../layout/obstacleSpans';
import { keyed, type Feature, type Ground } from '../shapes/features';
import { OPEN_WATER, SHORE_STEP_M, WET, type Shores } from './shores';

/** How far a river looks for the sea. One that finds none ends in a pool. */
export const SEARCH_REACH_M = 100;
const COST = { ground: 400, nearGround: 6, way: 14, busyWay: 200, meander: 3.5 };
/** How far from a floor its cost is felt. */
const REACH_M = { ground: 9, way: 10 };

export interface Valley {
  /** The points that the river must run through, from its source. */
  through: Point[];
  seed: number;
  grounds: Ground[];
  ways: Obstacle[];
}

/** A way, as a river meets it. */
interface Obstacle extends Feature {
  /** Its stations. */
  posts: Post[];
  /** Around just those. */
  span: Box;
  /** For each station: whether no bridge can be built there. */
  isBusy: boolean[];
}

/** A course, and the key of the land that was searched for it. */
interface Found {
  path: Point[];
  searched: Box;
  key: string;
}

export function wayOf(
  { way, line, threshold, crossings, switchbacks, box }: Course,
  heightsM: readonly number[],
): Obstacle {
  const level = levelSpanOf(way, threshold);
  const isBusy = line.points.map((_, station) => {
    const atDrop = way.oneWay && Math.abs(station - (threshold ?? 0) - 2) <= STATIONS_TO_RUNOUT;
    const atCrossing = crossings.some(({ near }) => station >= near.first - 3 && station <= near.last + 3);
    return atDrop || atCrossing || (!!level && inSpan(level, station)) || !!switchbacks || way.form === 'tunnel';
  });
  const posts = line.points.map((point, station) => postAt(point, heightsM[station]));
  return keyed({ box, span: boxOf(posts), posts, isBusy });
}

/** These change with any floor of the valley that reaches into a box. */
export const floorKeysWithin = ({ grounds, ways }: Valley, box: Box): string[] =>
  [...grounds.filter((ground) => boxesMeet(ground.box, box)), ...ways.filter(({ span }) => boxesMeet(span, box))].map(
    ({ key }) => key,
  );

export function costsOf({ seed, grounds, ways }: Valley, box: Box): CostGrid {
  const grid = new CostGrid(box, SHORE_STEP_M);
  grid.addEverywhere((x, y) => COST.meander * smoothstep(-0.3, 0.3, noise(seed, x / 17, y / 17)));
  for (const { outline, x, y, radiiM, drawn, posts } of grounds) {
    grid.addObstacle([{ x, y }], Math.min(...radiiM), () => COST.ground);
    grid.addObstacle(drawn ? posts : outline, REACH_M.ground, (awayM) => (awayM < 5 ? COST.ground : COST.nearGround));
  }
  for (const { posts, isBusy } of ways)
    grid.addObstacle(posts, REACH_M.way, (_, at) => (isBusy[at] ? COST.busyWay : COST.way));
  return grid;
}

/** It leaves by whichever end is nearer to open water, or failing that to a pool. */
function searchCourse(grid: CostGrid, through: Point[], shores: Shores): Point[] {
  const toWater = (starts: Point[], wetness: number): Point[][] =>
    grid.pathsToAny(starts, (node) => shores.wetnessAt(node) >= wetness);
  const ends = [through[through.length - 1], ...(through.length > 1 ? [through[0]] : [])];
  const [onward, back] = toWater(ends, OPEN_WATER);
  const runsBack = back !== undefined && back.length < onward.length;
  const order = runsBack ? through.toReversed() : through;
  const lower = runsBack ? back : (onward ?? toWater(ends.slice(0, 1), WET).flat());
  return [...order.slice(1).flatMap((goal, at) => grid.pathBetween(order[at], goal)), ...lower];
}

/** The easiest way to the sea. Most searches end well within their reach, and an edit beyond that leaves them be. */
export function riverCourseOf(valley: Valley, shores: Shores, memo: Memo): Point[] {
  const { through, seed } = valley;
  const keyWithin = (box: Box): string =>
    fingerprint(floorKeysWithin(valley, grown(box, REACH_M.way)), shores.blocksWithin(box));
  return memo.revise<Found>('river course', fingerprint(through, seed), (last) => {
    if (last && keyWithin(last.searched) === last.key) return last;
    const grid = costsOf(valley, boxOf(through, SEARCH_REACH_M));
    const path = searchCourse(grid, through, shores);
    return { path, searched: grid.searched, key: keyWithin(grid.searched) };
  }).path;
}
