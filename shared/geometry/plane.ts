import { atan2, clamp, cos, length2, lerp, sin } from './maths';

/** A place on the map, in metres. The map's x and y are the world's x and z. */
export interface Point {
  x: number;
  y: number;
}

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export type Segment = readonly [from: Point, to: Point];

export const ORIGIN: Readonly<Point> = { x: 0, y: 0 };

export const distance = (a: Point, b: Point): number => length2(b.x - a.x, b.y - a.y);
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
export const offsetOf = (from: Point, to: Point): Point => ({ x: to.x - from.x, y: to.y - from.y });
export const moved = (from: Point, way: Point, by: number): Point => ({
  x: from.x + way.x * by,
  y: from.y + way.y * by,
});
export const between = (a: Point, b: Point, share: number): Point => ({
  x: lerp(a.x, b.x, share),
  y: lerp(a.y, b.y, share),
});
export const perpendicular = ({ x, y }: Point): Point => ({ x: -y, y: x });
/** Its image in a symmetry about the origin, whose `flip` multiplies x and y. Adding 0 turns -0 into 0. */
export const imageOfPoint = (flip: Point, { x, y }: Point): Point => ({ x: flip.x * x + 0, y: flip.y * y + 0 });
export const heading = (angle: number): Point => ({ x: cos(angle), y: sin(angle) });
export const angleOf = ({ x, y }: Point): number => atan2(y, x);

export const headingDeg = (from: Point, to: Point): number => (angleOf(offsetOf(from, to)) * 180) / Math.PI;

export const centreOf = (points: readonly Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

/** The unit vector from one point toward another; along x where they coincide. */
export function direction(from: Point, to: Point): Point {
  const apart = distance(from, to);
  return apart === 0 ? { x: 1, y: 0 } : { x: (to.x - from.x) / apart, y: (to.y - from.y) / apart };
}

/** The unit vector along an axis that is nearest to a way. */
export const nearestAxis = ({ x, y }: Point): Point =>
  Math.abs(x) >= Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };

/** The point moved to the right of the heading from `from` to `to`. */
export const movedAside = (point: Point, from: Point, to: Point, by: number): Point =>
  moved(point, perpendicular(direction(from, to)), by);

/** How far along the segment from `a` to `b`, from 0 to 1, lies its point nearest to (x, y). */
export function shareAlong(a: Point, b: Point, x: number, y: number): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
}

export function distanceToSegment(a: Point, b: Point, x: number, y: number): number {
  const share = shareAlong(a, b, x, y);
  const dx = a.x + (b.x - a.x) * share - x;
  const dy = a.y + (b.y - a.y) * share - y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** Where two segments cross, as a share of each. A segment includes its start but not its end. */
export function segmentCrossing(a: Point, b: Point, c: Point, d: Point): [number, number] | undefined {
  const turn = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  if (Math.abs(turn) < 1e-9) return undefined;
  const first = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / turn;
  const second = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / turn;
  return first >= 0 && first < 1 && second >= 0 && second < 1 ? [first, second] : undefined;
}

/** The distance to a polygon's outline, negative inside it. */
export function signedDistance(polygon: readonly Point[], x: number, y: number): number {
  let nearestSquared = Infinity;
  let inside = false;
  let a = polygon[polygon.length - 1];
  for (const b of polygon) {
    const share = shareAlong(a, b, x, y);
    const dx = lerp(a.x, b.x, share) - x;
    const dy = lerp(a.y, b.y, share) - y;
    nearestSquared = Math.min(nearestSquared, dx * dx + dy * dy);
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside ? -Math.sqrt(nearestSquared) : Math.sqrt(nearestSquared);
}

/** The part of a convex polygon on the side of the line through `on` that `inward` points to. */
export function clipPolygon(polygon: readonly Point[], on: Point, inward: Point): Point[] {
  const depthOf = (point: Point): number => (point.x - on.x) * inward.x + (point.y - on.y) * inward.y;
  const kept: Point[] = [];
  polygon.forEach((point, at) => {
    const next = polygon[(at + 1) % polygon.length];
    const depth = depthOf(point);
    const nextDepth = depthOf(next);
    if (depth >= 0) kept.push(point);
    if (depth >= 0 !== nextDepth >= 0) kept.push(between(point, next, depth / (depth - nextDepth)));
  });
  return kept;
}

export function boxOf(points: readonly Point[], margin = 0): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { x, y } of points) {
    box.minX = Math.min(box.minX, x - margin);
    box.minY = Math.min(box.minY, y - margin);
    box.maxX = Math.max(box.maxX, x + margin);
    box.maxY = Math.max(box.maxY, y + margin);
  }
  return box;
}

export function boxAround(boxes: readonly Box[]): Box {
  const all = boxOf([]);
  for (const { minX, minY, maxX, maxY } of boxes) {
    all.minX = Math.min(all.minX, minX);
    all.minY = Math.min(all.minY, minY);
    all.maxX = Math.max(all.maxX, maxX);
    all.maxY = Math.max(all.maxY, maxY);
  }
  return all;
}

export const middleOf = ({ minX, minY, maxX, maxY }: Box): Point => ({ x: (minX + maxX) / 2, y: (minY + maxY) / 2 });

export const boxesMeet = (a: Box, b: Box): boolean =>
  a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;

export const inBox = (box: Box, x: number, y: number): boolean =>
  x >= box.minX && x <= box.maxX && y >= box.minY && y <= box.maxY;

export const grown = ({ minX, minY, maxX, maxY }: Box, byM: number): Box => ({
  minX: minX - byM,
  minY: minY - byM,
  maxX: maxX + byM,
  maxY: maxY + byM,
});

/** How far a point is from a box, squared. It is 0 inside. */
export function squaredDistanceToBox({ minX, minY, maxX, maxY }: Box, x: number, y: number): number {
  const dx = x < minX ? minX - x : x > maxX ? x - maxX : 0;
  const dy = y < minY ? minY - y : y > maxY ? y - maxY : 0;
  return dx * dx + dy * dy;
}

export const cornersOf = ({ minX, minY, maxX, maxY }: Box): Point[] => [
  { x: minX, y: minY },
  { x: maxX, y: minY },
  { x: maxX, y: maxY },
  { x: minX, y: maxY },
];
