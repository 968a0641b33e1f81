import { between, distance, type Point } from '../../shared/geometry/plane';

export interface Disc extends Point {
  radius: number;
}

export const SAMPLES_PER_SPAN = 16;

export const headingDeg = (from: Point, to: Point): number =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** The point moved `by` along the heading from `from` to `to`, and `aside` to the right of it. */
export function shifted(point: Point, from: Point, to: Point, by: number, aside = 0): Point {
  const length = distance(from, to) || 1;
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: point.x + x * by - y * aside, y: point.y + y * by + x * aside };
}

/** A smooth line through every stop: `SAMPLES_PER_SPAN` points for each span, and then the last stop. */
export function curveThrough(stops: readonly Point[]): Point[] {
  const points: Point[] = [];
  for (let span = 0; span + 1 < stops.length; span++) {
    const [start, end] = [stops[span], stops[span + 1]];
    // Handles are sized by their own span, so that a short span beside a long one makes no loop.
    const reach = distance(start, end) / 3;
    const leave = shifted(start, stops[span - 1] ?? start, end, reach);
    const arrive = shifted(end, start, stops[span + 2] ?? end, -reach);
    for (let sample = 0; sample < SAMPLES_PER_SPAN; sample++) {
      const share = sample / SAMPLES_PER_SPAN;
      const middle = between(leave, arrive, share);
      const early = between(between(start, leave, share), middle, share);
      points.push(between(early, between(middle, between(arrive, end, share), share), share));
    }
  }
  return [...points, ...stops.slice(-1)];
}

export const offsetLine = (line: readonly Point[], aside: number): Point[] =>
  line.map((point, at) => shifted(point, line[at - 1] ?? point, line[at + 1] ?? point, 0, aside));

function fromRim(line: readonly Point[], disc: Disc): Point[] {
  const outside = line.findIndex((point) => distance(point, disc) > disc.radius);
  if (outside <= 0) return outside === 0 ? [...line] : [];
  const [inner, outer] = [distance(line[outside - 1], disc), distance(line[outside], disc)];
  return [between(line[outside - 1], line[outside], (disc.radius - inner) / (outer - inner)), ...line.slice(outside)];
}

/** The part of a line that lies between two rims. Where the discs hide it all, that is the whole line. */
export function rimToRim(line: readonly Point[], from: Disc, to: Disc): Point[] {
  const trimmed = fromRim(fromRim(line, from).reverse(), to).reverse();
  return trimmed.length < 2 ? [...line] : trimmed;
}

/** The point at a share of a line's length. */
export function pointAlong(line: readonly Point[], share: number): Point {
  const lengths = line.slice(1).map((point, at) => distance(line[at], point));
  let left = share * lengths.reduce((sum, length) => sum + length, 0);
  for (const [at, length] of lengths.entries()) {
    if (left < length) return between(line[at], line[at + 1], left / length);
    left -= length;
  }
  return line[line.length - 1];
}

export const pathOf = (line: readonly Point[]): string =>
  `M${line.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;
