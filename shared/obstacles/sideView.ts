import { boxOf, moved, ORIGIN, perpendicular, type Point } from '../geometry/plane';
import type { Obstacle } from '../project/abilities';
import type { Hazard, Position, ThresholdMarker } from '../scene/markers';
import { postAt, standingAt, type Post } from '../scene/post';

/** The measures of each obstacle. It begins and ends at the height of its way, in every space. */

/** The level floor at each end. */
const LIP_M = 2;
/** From the floor down to the water. */
export const FREEBOARD_M = 0.35;
/** Rise over run: of the way up the free side of a ledge, and of the way down into water. */
const GRADES = { ledge: 0.36, water: 0.5 };
const RISER_M = 0.18;
/** A swimmer floats clear of the slope at the first depth. The bed lies lower by the second. */
const WATER_M = { leastWade: 0.6, deeper: 1 };
/** How far a chasm's hazard lies under the floor. */
const FALL_M = 1.1;
const ANCHOR_M = { hangs: 1.1, highest: 4.6 };
const HEAD_M = 2.2;

/** An obstacle, where it stands. */
export interface Emplacement {
  obstacle: Obstacle;
  /** The middle of its first end, and the direction of its way. */
  start: Post;
  along: Point;
  /** What this is over its own length goes to its lips. */
  lengthM: number;
  halfWidthM: number;
  /** The depth of a chasm, and the height of whatever an anchor hangs from. */
  chasmM: number;
  overheadM: number;
}

export const isChasm = ({ kind }: Obstacle): boolean => kind === 'gap' || kind === 'anchor';

export const isJumped = ({ kind }: Obstacle): boolean => kind === 'ledge' || kind === 'gap';

/** How far its floor rises over its way's. */
export const riseOfObstacleM = ({ kind, sizeM }: Obstacle): number => (kind === 'ledge' ? sizeM : 0);

/** What the ablest player needs over its way's floor, so that no jump is cut short. */
export const headroomM = (obstacle: Obstacle): number => HEAD_M + (isJumped(obstacle) ? obstacle.jump.upM : 1);

const wadedM = ({ wadeM }: Obstacle): number => FREEBOARD_M + Math.max(WATER_M.leastWade, wadeM) + 0.1;

/** How far its floor sinks under its way's. */
export const depthOfObstacleM = (obstacle: Obstacle, chasmM: number): number =>
  isChasm(obstacle) ? chasmM : obstacle.kind === 'water' ? wadedM(obstacle) + WATER_M.deeper : 0;

function slope(riseM: number, grade: number, isStepped: boolean): Point[] {
  const runM = Math.abs(riseM) / grade;
  if (!isStepped) return [{ x: runM, y: riseM }];
  const steps = Math.ceil(Math.abs(riseM) / RISER_M);
  const flight = [
    { x: 0, y: riseM / steps },
    { x: runM / steps, y: 0 },
  ];
  return Array.from({ length: steps }, () => (riseM > 0 ? flight : flight.toReversed())).flat();
}

/** From one lip to the other: each is so far along, and so far up. */
function stretchesOf(obstacle: Obstacle, chasmM: number, isStepped: boolean): Point[] {
  const { kind, bars, sizeM, jump } = obstacle;
  const trough = (depthM: number): Point[] => [
    { x: 0, y: -depthM },
    { x: sizeM, y: 0 },
    { x: 0, y: depthM },
  ];
  if (isChasm(obstacle)) return trough(chasmM);
  if (kind === 'water') {
    const [down, up] = [-1, 1].map((sign) => slope(sign * wadedM(obstacle), GRADES.water, isStepped));
    return [...down, ...trough(WATER_M.deeper), ...up];
  }
  const side = (riseM: number, isFree: boolean): Point[] =>
    isFree ? slope(riseM, GRADES.ledge, isStepped) : [{ x: 0, y: riseM }];
  // No jump clears its top without a landing there.
  return [...side(sizeM, bars === 'back'), { x: Math.max(4, jump.acrossM), y: 0 }, ...side(-sizeM, bars === 'out')];
}

export const lengthOfObstacleM = (obstacle: Obstacle): number =>
  stretchesOf(obstacle, 0, false).reduce((sumM, { x }) => sumM + x, 2 * LIP_M);

export const lipOfM = ({ obstacle, lengthM }: Emplacement): number =>
  LIP_M + (lengthM - lengthOfObstacleM(obstacle)) / 2;

/** Its floor, as metres along it and metres up. */
export function sideViewOf(place: Emplacement, isStepped: boolean): Point[] {
  const line = [ORIGIN, { x: lipOfM(place), y: 0 }];
  for (const stretch of stretchesOf(place.obstacle, place.chasmM, isStepped))
    line.push(moved(line[line.length - 1], stretch, 1));
  // The sum of its steps may miss 0 by a rounding.
  return [...line.slice(0, -1), { x: line[line.length - 1].x, y: 0 }, { x: place.lengthM, y: 0 }];
}

export const postOn = ({ start, along }: Emplacement, alongM: number, asideM = 0, upM = 0): Post =>
  postAt(moved(moved(start, along, alongM), perpendicular(along), asideM), start.heightM + upM);

/** Where the player stands before it, at each end. */
export const standsOf = (place: Emplacement): [Post, Post] => [
  postOn(place, lipOfM(place) - LIP_M / 2),
  postOn(place, place.lengthM - lipOfM(place) + LIP_M / 2),
];

export const anchorHeightM = ({ overheadM }: Emplacement): number =>
  Math.min(ANCHOR_M.highest, overheadM - ANCHOR_M.hangs);

/** The corners of what lies between its lips, or between points so much further out. */
export const footprintOfObstacle = (place: Emplacement, moreM = 0): Point[] =>
  [
    [lipOfM(place) - moreM, -1],
    [lipOfM(place) - moreM, 1],
    [place.lengthM - lipOfM(place) + moreM, 1],
    [place.lengthM - lipOfM(place) + moreM, -1],
  ].map(([alongM, side]) => postOn(place, alongM, side * place.halfWidthM));

function hazardOf(place: Emplacement): Hazard | undefined {
  const { obstacle, start, chasmM } = place;
  if (obstacle.kind === 'ledge') return undefined;
  const [kind, underM] = isChasm(obstacle)
    ? (['fall', FALL_M] as const)
    : (['water', FREEBOARD_M + obstacle.wadeM] as const);
  const bottomM = start.heightM - depthOfObstacleM(obstacle, chasmM) - 0.1;
  return { kind, box: boxOf(footprintOfObstacle(place)), bottomM, topM: start.heightM - underM };
}

/** A threshold that has learnt what stands at it. One that is in the middle of a ledge lies on its top. */
export function withObstacle(threshold: ThresholdMarker, place: Emplacement): ThresholdMarker {
  const { obstacle, lengthM } = place;
  const { kind, item, bars } = obstacle;
  const [near, far] = standsOf(place).map(standingAt);
  const anchor = kind === 'anchor' ? standingAt(postOn(place, lengthM / 2, 0, anchorHeightM(place))) : undefined;
  const raised = ([x, y, z]: Position): Position => [x, y + (threshold.oneWay ? 0 : riseOfObstacleM(obstacle)), z];
  return {
    ...threshold,
    a: raised(threshold.a),
    b: raised(threshold.b),
    obstacle: { kind, item, bars, stands: [near, far], anchor, hazard: hazardOf(place) },
  };
}
