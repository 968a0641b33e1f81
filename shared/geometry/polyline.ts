import { clamp, lerp, square } from './maths';
import { between, direction, distance, distanceToSegment, segmentCrossing, shareAlong, type Point } from './plane';

export function lengthOf(points: readonly Point[]): number {
  let total = 0;
  for (let at = 1; at < points.length; at++) total += distance(points[at - 1], points[at]);
  return total;
}

/** A line of evenly spaced points, which makes a distance along it an index. */
export class Polyline {
  readonly points: Point[];
  readonly length: number;
  readonly spacing: number;

  /** Follows `through` from end to end, with its own points about `spacing` apart. */
  constructor(through: readonly Point[], spacing: number) {
    this.length = lengthOf(through);
    const segments = Math.max(2, Math.round(this.length / spacing));
    this.spacing = this.length / segments;
    this.points = [through[0]];
    let passed = 0;
    for (let at = 1; at < through.length; at++) {
      const step = distance(through[at - 1], through[at]);
      while (this.points.length < segments && this.points.length * this.spacing < passed + step) {
        this.points.push(between(through[at - 1], through[at], (this.points.length * this.spacing - passed) / step));
      }
      passed += step;
    }
    this.points.push(through[through.length - 1]);
  }

  at(along: number): Point {
    const place = clamp(along / (this.spacing || 1), 0, this.points.length - 1);
    const index = Math.min(Math.floor(place), this.points.length - 2);
    return between(this.points[index], this.points[index + 1], place - index);
  }

  tangentAt(along: number): Point {
    return direction(this.at(along - this.spacing), this.at(along + this.spacing));
  }

  /** The line's nearest point to `point`: how far along the line it is, and how far from `point`. */
  nearest({ x, y }: Point): { along: number; distance: number } {
    let leastSquared = Infinity;
    let place = 0;
    for (let at = 1; at < this.points.length; at++) {
      const a = this.points[at - 1];
      const b = this.points[at];
      const share = shareAlong(a, b, x, y);
      const squared = square(lerp(a.x, b.x, share) - x) + square(lerp(a.y, b.y, share) - y);
      if (squared < leastSquared) {
        leastSquared = squared;
        place = at - 1 + share;
      }
    }
    return { along: place * this.spacing, distance: Math.sqrt(leastSquared) };
  }

  /** Each place where the two lines cross, as the distance along this one and along the other. */
  crossings(other: Polyline): [number, number][] {
    const found: [number, number][] = [];
    const reach = this.spacing + other.spacing;
    for (let mine = 1; mine < this.points.length; mine++) {
      const end = this.points[mine];
      for (let theirs = 1; theirs < other.points.length; theirs++) {
        const otherEnd = other.points[theirs];
        if (Math.abs(end.x - otherEnd.x) > reach || Math.abs(end.y - otherEnd.y) > reach) continue;
        const shares = segmentCrossing(this.points[mine - 1], end, other.points[theirs - 1], otherEnd);
        if (shares) found.push([(mine - 1 + shares[0]) * this.spacing, (theirs - 1 + shares[1]) * other.spacing]);
      }
    }
    return found;
  }
}

/** Rounds a line's corners, keeping its ends. */
export function smoothed(points: readonly Point[], passes: number): Point[] {
  let line = [...points];
  for (let pass = 0; pass < passes; pass++) {
    line = line.map((point, at, all) =>
      at === 0 || at === all.length - 1 ? point : between(point, between(all[at - 1], all[at + 1], 0.5), 0.5),
    );
  }
  return line;
}

/** The point at a share of a line's length. */
export function pointAlong(line: readonly Point[], share: number): Point {
  let left = share * lengthOf(line);
  for (let at = 1; at < line.length; at++) {
    const step = distance(line[at - 1], line[at]);
    if (left < step) return between(line[at - 1], line[at], left / step);
    left -= step;
  }
  return line[line.length - 1];
}

/** A Catmull-Rom curve through the points, in `steps` pieces from each to the next. */
export function curveThrough(points: readonly Point[], steps = 8): Point[] {
  const curve = [points[0]];
  for (let at = 1; at < points.length; at++) {
    const [start, end] = [points[at - 1], points[at]];
    // Handles in proportion to their own span cannot overshoot where the spans differ in length.
    const handle = distance(start, end) / 3;
    const [leaving, arriving] = [direction(points[at - 2] ?? start, end), direction(start, points[at + 1] ?? end)];
    const out = { x: start.x + leaving.x * handle, y: start.y + leaving.y * handle };
    const into = { x: end.x - arriving.x * handle, y: end.y - arriving.y * handle };
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const [a, b, c] = [between(start, out, share), between(out, into, share), between(into, end, share)];
      curve.push(between(between(a, b, share), between(b, c, share), share));
    }
  }
  return curve;
}

/** A line's ends, and the bends that take it further than `strayM` aside, by Douglas and Peucker's method. */
export function mainBendsOf(line: readonly Point[], strayM: number, halvings = Infinity): Point[] {
  const [first, last] = [line[0], line[line.length - 1]];
  const awayM = (at: number): number => distanceToSegment(first, last, line[at].x, line[at].y);
  const worst = line.reduce((most, _, at) => (awayM(at) > awayM(most) ? at : most), 0);
  if (halvings === 0 || awayM(worst) <= strayM) return [first, last];
  const [before, after] = [line.slice(0, worst + 1), line.slice(worst)];
  return [...mainBendsOf(before, strayM, halvings - 1), ...mainBendsOf(after, strayM, halvings - 1).slice(1)];
}
