import {
  between,
  boxOf,
  direction,
  distance,
  moved,
  perpendicular,
  shareAlong,
  type Point,
} from '../../geometry/plane';
import { separateDiscs } from '../../geometry/separate';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { wholeMetres } from './web';

/** Eases a layout off its lattice: bubbles step aside from the routes that pass them, and rooms close up to those that they are joined to. */

export interface Huddled extends Point {
  id: string;
  radiusM: number;
}

export type Join = readonly [Huddled, Huddled];

export interface Huddle {
  bubbles: readonly Huddled[];
  /** Every line that is drawn, and those whose ends are to stand side by side. */
  lines: readonly Join[];
  joins: readonly Join[];
  /** These stay where they are, and all others keep to their right. */
  wall: readonly Huddled[];
  /** From rim to rim. */
  gapM: number;
}

const SWEEPS = { rounds: 24, perRound: 16, pulledRounds: 21 };
/** The share of a fault that each sweep mends. */
const PULL = { together: 0.5, intoLine: 0.03, aside: 0.4 };
/** However far apart two bubbles are, a sweep pulls them no further than this, so that it cannot crush those between. */
const MOST_PULL_M = 0.6;
/** How far two rooms may be out of line and still have a wall in common, as a share of how far apart they are. */
const STAGGER = 0.42;
/** From a rim to a route that passes it: the least, which is the corner of a room and half a corridor, and a share of the gap. */
const PASSING = { leastM: 3.5, share: 0.6 };
/** More than a bubble moves in a round. */
const LOOKOUT_M = 8;

type Axis = keyof Point;

const axesOf = ([one, other]: Join): [along: Axis, across: Axis] =>
  Math.abs(other.x - one.x) >= Math.abs(other.y - one.y) ? ['x', 'y'] : ['y', 'x'];

/** Moves two bubbles nearer to each other along an axis or, for a length under 0, apart. */
function close([one, other]: Join, axis: Axis, lengthM: number): void {
  const stepM = (other[axis] < one[axis] ? -lengthM : lengthM) / 2;
  one[axis] += stepM;
  other[axis] -= stepM;
}

function pullTogether(join: Join, gapM: number): void {
  const [[one, other], [along, across]] = [join, axesOf(join)];
  const [wantedM, offM] = [one.radiusM + other.radiusM + gapM, Math.abs(other[across] - one[across])];
  close(join, along, Math.min(MOST_PULL_M, PULL.together * (Math.abs(other[along] - one[along]) - wantedM)));
  close(
    join,
    across,
    Math.min(MOST_PULL_M, Math.max(PULL.intoLine * offM, PULL.together * (offM - STAGGER * wantedM))),
  );
}

function pushAside(bubble: Huddled, [from, to]: Join, passingM: number): void {
  const share = shareAlong(from, to, bubble.x, bubble.y);
  const nearest = between(from, to, share);
  const lackM = bubble.radiusM + passingM - distance(nearest, bubble);
  if (lackM <= 0 || share === 0 || share === 1) return;
  const way = distance(nearest, bubble) > 0.01 ? direction(nearest, bubble) : perpendicular(direction(from, to));
  const stepM = PULL.aside * lackM;
  Object.assign(bubble, moved(bubble, way, stepM));
  Object.assign(from, moved(from, way, (share - 1) * stepM));
  Object.assign(to, moved(to, way, -share * stepM));
}

/** Leaves the bubbles on whole metres. */
export function huddle({ bubbles, lines, joins, wall, gapM }: Huddle): void {
  const posts = wall.map((post) => [post, { x: post.x, y: post.y }] as const);
  const passingM = Math.max(PASSING.leastM, PASSING.share * gapM);
  const keepToWall = (): void => {
    if (posts.length === 0) return;
    for (const bubble of bubbles)
      bubble.x = Math.max(bubble.x, posts[0][1].x + wall[0].radiusM + bubble.radiusM + gapM);
    for (const [post, place] of posts) Object.assign(post, place);
  };
  const separate = (mostRounds?: number): void => {
    separateDiscs(bubbles, {
      shape: 'square',
      radiusOf: ({ radiusM }) => radiusM,
      gapM,
      constrain: keepToWall,
      mostRounds,
    });
    keepToWall();
  };
  for (let round = 0; round < SWEEPS.rounds; round++) {
    const index = new SpatialIndex(bubbles, (bubble) => boxOf([bubble], bubble.radiusM + LOOKOUT_M));
    const passings = lines.flatMap((line) =>
      index.within(boxOf(line, passingM)).flatMap((bubble) => (line.includes(bubble) ? [] : { bubble, line })),
    );
    for (let sweep = 0; sweep < SWEEPS.perRound; sweep++) {
      if (round < SWEEPS.pulledRounds) for (const join of joins) pullTogether(join, gapM);
      for (const { bubble, line } of passings) pushAside(bubble, line, passingM);
      separate(1);
    }
  }
  separate();
  for (const bubble of bubbles) [bubble.x, bubble.y] = [wholeMetres(bubble.x), wholeMetres(bubble.y)];
}
