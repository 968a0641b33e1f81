/** Polygons of any shape, wound either way. Side `n` runs from corner `n` to the next. */
import { CostGrid } from './costGrid';
import { smoothstep } from './maths';
import {
  between,
  boxOf,
  cross,
  direction,
  distance,
  distanceToSegment,
  dot,
  inBox,
  moved,
  offsetOf,
  ORIGIN,
  perpendicular,
  segmentCrossing,
  shareAlong,
  signedDistance,
  type Box,
  type Point,
  type Segment,
} from './plane';
import { Polyline, smoothed } from './polyline';

export type Polygon = readonly Point[];

export const segmentsOf = (polygon: Polygon): Segment[] =>
  polygon.map((corner, at) => [corner, polygon[(at + 1) % polygon.length]]);

const signedAreaOf = (polygon: Polygon): number =>
  segmentsOf(polygon).reduce((sum, [a, b]) => sum + cross(a, b), 0) / 2;

export const areaWithin = (polygon: Polygon): number => Math.abs(signedAreaOf(polygon));

/** How far inside a point is, or minus how far outside. */
export const depthIn = (polygon: Polygon, { x, y }: Point): number => -signedDistance(polygon, x, y);

/** The unit vector that looks out of each side. */
export function outwardsOf(polygon: Polygon): Point[] {
  const isClockwise = signedAreaOf(polygon) > 0;
  return segmentsOf(polygon).map(([a, b]) => perpendicular(isClockwise ? direction(b, a) : direction(a, b)));
}

export function nearestOnOutline(polygon: Polygon, { x, y }: Point): Point & { side: number } {
  const sides = segmentsOf(polygon);
  const awayM = sides.map(([a, b]) => distanceToSegment(a, b, x, y));
  const side = awayM.indexOf(Math.min(...awayM));
  return { side, ...between(...sides[side], shareAlong(...sides[side], x, y)) };
}

/** The corners, and points between them that are no further apart than `spacingM`. */
export const pointsAround = (polygon: Polygon, spacingM: number): Point[] =>
  segmentsOf(polygon).flatMap(([a, b]) => {
    const count = Math.ceil(distance(a, b) / spacingM);
    return Array.from({ length: count }, (_, step) => between(a, b, step / count));
  });

/** Where a segment meets the outline, as shares of its length. A corner counts for both its sides, so that none slips between. */
export const crossingsOf = (polygon: Polygon, from: Point, to: Point): number[] =>
  segmentsOf(polygon).flatMap(
    ([a, b]) => segmentCrossing(from, to, between(a, b, -1e-9), between(a, b, 1 + 1e-9))?.[0] ?? [],
  );

const FAR_M = 4096;

/** How far a ray goes before it leaves a polygon for the last time. */
export const reachAlong = (polygon: Polygon, from: Point, way: Point): number =>
  FAR_M * Math.max(0, ...crossingsOf(polygon, from, moved(from, way, FAR_M)));

/** Where a line from inside first leaves a polygon, and the index of its next point. */
export function exitOf(polygon: Polygon, line: readonly Point[]): (Point & { next: number }) | undefined {
  const next = line.findIndex((point) => depthIn(polygon, point) < 0);
  if (next <= 0) return undefined;
  const [from, to] = [line[next - 1], line[next]];
  return { next, ...between(from, to, Math.max(0, ...crossingsOf(polygon, from, to))) };
}

/** A place where two sides that are not neighbours cross or touch. */
export function selfCrossingOf(polygon: Polygon): Point | undefined {
  const sides = segmentsOf(polygon);
  for (const [at, [a, b]] of sides.entries()) {
    for (const [other, [c, d]] of sides.entries()) {
      if (other === at || (other + 1) % sides.length === at) continue;
      if (distanceToSegment(c, d, a.x, a.y) < 1e-6) return a;
      const shares = (at + 1) % sides.length === other ? undefined : segmentCrossing(a, b, c, d);
      if (shares) return between(a, b, shares[0]);
    }
  }
  return undefined;
}

/** The middle and the width of its narrowest neck, arm or notch, if that is under `leastM`. The tip of a corner is none. */
export function narrowsOf(polygon: Polygon, leastM: number): (Point & { widthM: number }) | undefined {
  const sides = segmentsOf(polygon);
  const startsM = [0];
  for (const side of sides) startsM.push(startsM[startsM.length - 1] + distance(...side));
  let narrowest: (Point & { widthM: number }) | undefined;
  for (const [at, corner] of polygon.entries()) {
    for (const [side, [a, b]] of sides.entries()) {
      const across = between(a, b, shareAlong(a, b, corner.x, corner.y));
      const [widthM, roundM] = [distance(corner, across), Math.abs(startsM[side] + distance(a, across) - startsM[at])];
      const isNarrower = widthM < (narrowest?.widthM ?? leastM - 1e-6);
      if (isNarrower && Math.min(roundM, startsM[sides.length] - roundM) > 2 * leastM)
        narrowest = { widthM, ...between(corner, across, 0.5) };
    }
  }
  return narrowest;
}

const SOUNDINGS_ACROSS = 64;

/** The nearest place that is so far inside, or else the deepest. The image of a polygon gives the image of that. */
export function placeWithin(polygon: Polygon, near: Point, depthM: number): Point {
  if (depthIn(polygon, near) >= depthM) return near;
  const { minX, minY, maxX, maxY } = boxOf(polygon);
  const stepM = Math.max(1, Math.ceil((2 * Math.max(maxX - minX, maxY - minY)) / SOUNDINGS_ACROSS)) / 2;
  let [best, leastCost] = [near, Infinity];
  for (let row = Math.ceil((minY - near.y) / stepM); near.y + row * stepM < maxY; row++) {
    for (let column = Math.ceil((minX - near.x) / stepM); near.x + column * stepM < maxX; column++) {
      const place = moved(near, { x: column, y: row }, stepM);
      const tie = 1e-3 * distance(place, polygon[0]) + 1e-5 * distance(place, polygon[1]);
      const cost = 1e4 * Math.max(0, depthM - depthIn(polygon, place)) + distance(place, near) + tie;
      if (cost < leastCost) [best, leastCost] = [place, cost];
    }
  }
  return best;
}

const COST = { outside: 1000, nearEdge: 30 };

/** A line between two places inside, which keeps so far from the outline where there is room. */
export function lineWithin(polygon: Polygon, from: Point, to: Point, clearM: number): Point[] {
  const leastM = Math.min(clearM, depthIn(polygon, from), depthIn(polygon, to)) - 1e-6;
  const isClear = (point: Point): boolean => depthIn(polygon, point) >= leastM;
  if (new Polyline([from, to], clearM / 3).points.every(isClear)) return [from, to];
  const grid = new CostGrid(boxOf([from, to, ...polygon], clearM), clearM / 3);
  grid.addEverywhere((x, y) => {
    const depthM = -signedDistance(polygon, x, y);
    return depthM < 0 ? COST.outside : COST.nearEdge * smoothstep(1.5 * clearM, 0, depthM);
  });
  return smoothed(new Polyline(grid.pathBetween(from, to), clearM / 2).points, 3);
}

/** With each side moved outward. A sharp corner goes no more than twice as far. */
export function offsetOutline(polygon: Polygon, byM: number): Point[] {
  const outwards = outwardsOf(polygon);
  return polygon.map((corner, at) => {
    const [before, after] = [outwards[(at + polygon.length - 1) % polygon.length], outwards[at]];
    return moved(corner, moved(before, after, 1), byM / Math.max(0.5, 1 + dot(before, after)));
  });
}

/** Without the corners that it strays least from, down to a tolerance. */
export function simplified(polygon: Polygon, toleranceM: number): Point[] {
  const corners = [...polygon];
  while (corners.length > 4) {
    const straysM = corners.map((corner, at) => {
      const [before, after] = [corners[(at + corners.length - 1) % corners.length], corners[(at + 1) % corners.length]];
      return Math.abs(cross(direction(before, after), offsetOf(before, corner)));
    });
    const leastM = Math.min(...straysM);
    if (leastM > toleranceM) break;
    corners.splice(straysM.indexOf(leastM), 1);
  }
  return corners;
}

/** Of some boxes that hang together. Holes are left out. */
export function outlineAround(boxes: readonly Box[]): Point[] {
  const linesOf = (ends: number[]): number[] => [...new Set(ends)].sort((one, other) => one - other);
  const xs = linesOf(boxes.flatMap(({ minX, maxX }) => [minX, maxX]));
  const ys = linesOf(boxes.flatMap(({ minY, maxY }) => [minY, maxY]));
  const isCovered = (column: number, row: number): boolean =>
    boxes.some((box) => inBox(box, (xs[column] + xs[column + 1]) / 2, (ys[row] + ys[row + 1]) / 2));
  // From the top left, with the boxes on the right hand.
  const start = { x: xs.findIndex((_, column) => isCovered(column, 0)), y: 0 };
  const corners = [start];
  for (let way = { x: 1, y: 0 }, at = moved(start, way, 1); distance(at, start) > 0; at = moved(at, way, 1)) {
    const [ahead, right] = [moved(at, way, 0.5), perpendicular(way)];
    const [hasRight, hasLeft] = [0.5, -0.5]
      .map((by) => moved(ahead, right, by))
      .map(({ x, y }) => isCovered(Math.floor(x), Math.floor(y)));
    if (hasRight && !hasLeft) continue;
    corners.push(at);
    way = hasRight ? { x: -right.x, y: -right.y } : right;
  }
  return corners.map(({ x, y }) => ({ x: xs[x], y: ys[y] }));
}

export const withCornersMoved = (polygon: Polygon, corners: readonly number[], by: Point): Point[] =>
  polygon.map((corner, at) => (corners.some((each) => each % polygon.length === at) ? moved(corner, by, 1) : corner));

/** The side after it goes along, unless that runs on the same way. So right angles are kept. */
export function withSideLength(polygon: Polygon, side: number, lengthM: number): Point[] {
  const [from, to, next] = [0, 1, 2].map((step) => polygon[(side + step) % polygon.length]);
  const along = direction(from, to);
  const isSquare = polygon.length > 3 && Math.abs(dot(along, direction(to, next))) < 0.1;
  return withCornersMoved(
    polygon,
    isSquare ? [side + 1, side + 2] : [side + 1],
    moved(ORIGIN, along, lengthM - distance(from, to)),
  );
}
