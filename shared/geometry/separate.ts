/** Making room among discs: by moving them all, or by finding a place for one more. */
import { keyedUnit } from './hash';
import { length2, roundTo, TAU } from './maths';
import { boxOf, direction, distance, heading, moved, nearestAxis, ORIGIN, type Point } from './plane';
import { SpatialIndex } from './spatialIndex';

const MOST_ROUNDS = 300;
/** In longer strides, discs could pass through each other, and tangle what joins them. */
const LONGEST_PUSH_M = 3;
/** A lack of room that is not worth a push. */
export const SETTLED_M = 0.05;

/** How far apart the centres of two are, and the shortest way out of each other. */
const SHAPES = {
  round: { apartM: distance, wayApart: direction },
  square: {
    apartM: (one: Point, other: Point) => Math.max(Math.abs(other.x - one.x), Math.abs(other.y - one.y)),
    wayApart: (one: Point, other: Point) => nearestAxis(direction(one, other)),
  },
};

interface Spacing<Each> {
  /** A square's radius is half of its side. */
  shape?: keyof typeof SHAPES;
  radiusOf: (disc: Each) => number;
  /** From rim to rim, between any two that `mayTouch` does not excuse. */
  gapM: number;
  mayTouch?: (one: Each, other: Each) => boolean;
  /** Pairs whose centres must be further apart than that. */
  spans?: readonly { pair: readonly [Each, Each]; leastM: number }[];
  /** Restores, before each round, whatever else must hold of their places. */
  constrain?: () => void;
  mostRounds?: number;
}

/** Pushes apart, as little as will do, the discs that are too near each other. */
export function separateDiscs<Each extends Point & { id: string }>(
  discs: readonly Each[],
  { shape = 'round', radiusOf, gapM, mayTouch, spans = [], constrain, mostRounds = MOST_ROUNDS }: Spacing<Each>,
): void {
  const { apartM, wayApart } = SHAPES[shape];
  for (let round = 0; round < mostRounds; round++) {
    constrain?.();
    const pushes = new Map<Each, Point>();
    const keepApart = (one: Each, other: Each, leastM: number): void => {
      const lackM = leastM - apartM(one, other);
      if (lackM < SETTLED_M) return;
      // The nudge keeps a row of discs from being pushed only along itself.
      const nudge = heading(TAU * keyedUnit(0, one.id, other.id));
      const apart = wayApart(one, moved(other, nudge, 0.2));
      const lack = { x: apart.x * lackM, y: apart.y * lackM };
      pushes.set(one, moved(pushes.get(one) ?? ORIGIN, lack, -0.4));
      pushes.set(other, moved(pushes.get(other) ?? ORIGIN, lack, 0.4));
    };
    const index = new SpatialIndex(discs, (disc) => boxOf([disc], radiusOf(disc)));
    for (const disc of discs) {
      for (const other of index.around(disc, radiusOf(disc) + gapM)) {
        if (disc.id < other.id)
          keepApart(disc, other, radiusOf(disc) + radiusOf(other) + (mayTouch?.(disc, other) ? 0 : gapM));
      }
    }
    for (const { pair, leastM } of spans) keepApart(...pair, leastM);
    if (pushes.size === 0) return;
    for (const [disc, { x, y }] of pushes) {
      const share = LONGEST_PUSH_M / Math.max(LONGEST_PUSH_M, length2(x, y));
      [disc.x, disc.y] = [roundTo(disc.x + share * x, 1 / 256), roundTo(disc.y + share * y, 1 / 256)];
    }
  }
}

const RING_STEP_M = 4;

/** Thirty-two headings, through the points of a square's outline. */
const HEADINGS = [-4, -3, -2, -1, 0, 1, 2, 3]
  .flatMap((along) => [
    { x: 4, y: along },
    { x: -along, y: 4 },
    { x: -4, y: -along },
    { x: along, y: -4 },
  ])
  .map((point) => direction(ORIGIN, point));

/** The cheapest point, in whole metres, on rings around `ideal`. Its cost is `offsetM`, plus whatever is wrong with it. */
export function cheapestPointNear(
  ideal: Point,
  costAt: (point: Point, offsetM: number, toBeatM: number) => number,
  reachM = Infinity,
): Point {
  let best = { point: ideal, costM: Infinity };
  for (let offsetM = 0; offsetM < Math.min(reachM, best.costM); offsetM += RING_STEP_M) {
    for (const way of offsetM === 0 ? HEADINGS.slice(0, 1) : HEADINGS) {
      const { x, y } = moved(ideal, way, offsetM);
      // Adding 0 turns -0 into 0.
      const point = { x: Math.round(x) + 0, y: Math.round(y) + 0 };
      const costM = costAt(point, offsetM, best.costM);
      if (costM < best.costM) best = { point, costM };
    }
  }
  return best.point;
}
