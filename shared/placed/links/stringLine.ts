import { lerp } from '../../geometry/maths';
import type { Point } from '../../geometry/plane';
import { leastBy } from '../../graph/lists';

/** A line over some ground, seen from the side: `x` is along it, and `y` is the height. */

/** A pylon is this much taller than it must be, so that one does for a whole hilltop. */
const SPARE_M = 0.6;
/** Of a span's length. */
const MOST_SAG = 0.025;
const PIECE_M = 4;

const heightAt = (from: Point, to: Point, x: number): number => lerp(from.y, to.y, (x - from.x) / (to.x - from.x));

const within = (lowest: readonly Point[], from: Point, to: Point): Point[] =>
  lowest.filter(({ x }) => x > from.x && x < to.x);

/** A pylon stands where the straight line is furthest too low, and each side of it is then strung alike. */
function pylonsBetween(from: Point, to: Point, lowest: readonly Point[]): Point[] {
  const under = within(lowest, from, to);
  const slackAt = ({ x, y }: Point): number => heightAt(from, to, x) - y;
  const worst = leastBy(under, slackAt);
  if (!worst || slackAt(worst) >= 0) return [];
  const top = { x: worst.x, y: worst.y + SPARE_M };
  return [...pylonsBetween(from, top, under), top, ...pylonsBetween(top, to, under)];
}

/** The first end takes the place of the pylons after it, for as long as it may rise to their line. */
function withMast(supports: Point[], highestM: number): Point[] {
  if (supports.length < 3) return supports;
  const [{ x }, pylon, next] = supports;
  const y = Math.max(supports[0].y, heightAt(pylon, next, x));
  return y > highestM ? supports : withMast([{ x, y }, ...supports.slice(2)], highestM);
}

/** The tops of the two ends and of the pylons between, for a line that is nowhere under `lowest`. */
export function supportsOf(ends: readonly Point[], highestM: readonly number[], lowest: readonly Point[]): Point[] {
  const [from, to] = ends;
  const first = withMast([from, ...pylonsBetween(from, to, lowest), to], highestM[0]);
  return withMast(first.reverse(), highestM[1]).reverse();
}

/** Each span sags as far as there is room. */
export function saggingLine(supports: readonly Point[], lowest: readonly Point[]): Point[] {
  const spans = supports.slice(1).flatMap((to, at) => {
    const from = supports[at];
    const lengthM = to.x - from.x;
    const dipAt = (x: number): number => (4 * (x - from.x) * (to.x - x)) / (lengthM * lengthM);
    const sagM = within(lowest, from, to).reduce(
      (most, { x, y }) => Math.min(most, (heightAt(from, to, x) - y) / dipAt(x)),
      MOST_SAG * lengthM,
    );
    const count = Math.ceil(lengthM / PIECE_M);
    return Array.from({ length: count }, (_, piece) => {
      const x = lerp(from.x, to.x, (piece + 1) / count);
      return { x, y: heightAt(from, to, x) - sagM * dipAt(x) };
    });
  });
  return [supports[0], ...spans];
}
