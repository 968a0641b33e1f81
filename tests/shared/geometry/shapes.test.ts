import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { voronoiCells } from '../../../shared/geometry/delaunay';
import { keyedUnit } from '../../../shared/geometry/hash';
import { signedDistance, type Point } from '../../../shared/geometry/plane';
import { curveThrough, Polyline } from '../../../shared/geometry/polyline';
import { SpatialIndex } from '../../../shared/geometry/spatialIndex';

const RUNS = { seed: 1, numRuns: 200 };
const metres = fc.integer({ min: -200, max: 200 });
const anyPoint = fc.record({ x: metres, y: metres });
const anyPath = fc.array(anyPoint, { minLength: 2, maxLength: 5 });
const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const pointsOf = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));

/** Points along a path, at most a tenth of a metre apart. */
const crumbsAlong = (path: Point[]) =>
  path.slice(1).flatMap((end, at) => {
    const [start, count] = [path[at], Math.ceil(gap(path[at], end) * 10) || 1];
    return Array.from({ length: count + 1 }, (_, step) => ({
      x: start.x + ((end.x - start.x) * step) / count,
      y: start.y + ((end.y - start.y) * step) / count,
    }));
  });
const leastGap = (point: Point, others: Point[]) =>
  others.reduce((least, other) => Math.min(least, gap(point, other)), Infinity);

describe('a polyline', () => {
  test('measures distance along its path, round corners, and stops at its ends', () => {
    const line = new Polyline(pointsOf([0, 0], [30, 0], [30, 0], [30, 40]), 2);
    expect(line.length).toBe(70);
    expect([-5, 11, 45, 99].map((along) => line.at(along))).toEqual(pointsOf([0, 0], [11, 0], [30, 15], [30, 40]));
    expect(line.tangentAt(50)).toEqual({ x: 0, y: 1 });
  });

  test('finds the nearest point that a search of all its points finds', () => {
    const property = fc.property(anyPath, anyPoint, (path, point) => {
      const line = new Polyline(path, 7);
      const { along, distance } = line.nearest(point);
      expect(Math.abs(distance - leastGap(point, crumbsAlong(line.points)))).toBeLessThan(0.06);
      expect(gap(line.at(along), point)).toBeCloseTo(distance, 6);
    });
    fc.assert(property, RUNS);
  });

  test('of no length is a point', () => {
    expect(new Polyline(pointsOf([3, 4], [3, 4]), 2).at(0)).toEqual({ x: 3, y: 4 });
  });

  test('lists each crossing once, even one at a point of both lines', () => {
    const road = new Polyline(pointsOf([0, 0], [40, 0]), 2);
    const loop = new Polyline(pointsOf([10, -10], [10, 10], [25, 10], [25, -5]), 2);
    expect(road.crossings(loop)).toEqual([
      [10, 10],
      [25, 45],
    ]);
  });
});

test('a curve passes through its points', () => {
  fc.assert(
    fc.property(anyPath, (path) => path.every((point) => leastGap(point, curveThrough(path)) < 1e-9)),
    RUNS,
  );
});

test('the spatial index answers as a scan of the list does', () => {
  const reach = fc.nat(150);
  const property = fc.property(fc.array(fc.tuple(anyPoint, reach)), anyPoint, reach, (squares, centre, around) => {
    const index = new SpatialIndex(squares, ([{ x, y }, half]) => ({
      minX: x - half,
      minY: y - half,
      maxX: x + half,
      maxY: y + half,
    }));
    expect(index.around(centre, around)).toEqual(
      squares.filter(([{ x, y }, half]) => Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) <= half + around),
    );
  });
  fc.assert(property, RUNS);
});

test('the distance to a polygon is negative inside it, but not in its hollows', () => {
  const hook = pointsOf([0, 0], [10, 0], [10, 4], [4, 4], [4, 10], [0, 10]);
  expect(pointsOf([1, 4], [6, 7], [13, -4]).map(({ x, y }) => signedDistance(hook, x, y))).toEqual([-1, 2, 5]);
});

test('a point lies in the Voronoi cell of its nearest site, and in no other', () => {
  const scatter = (seed: number, length: number) =>
    Array.from({ length }, (_, at) => ({ x: 100 * keyedUnit(seed, at, 0), y: 100 * keyedUnit(seed, at, 1) }));
  for (const sites of [scatter(1, 30), pointsOf([10, 50], [90, 50], [40, 50])]) {
    const cells = voronoiCells(sites, 200);
    for (const point of scatter(2, 300)) {
      const holders = sites.filter((_, at) => signedDistance(cells[at], point.x, point.y) < 0);
      expect(holders.map((site) => gap(site, point))).toEqual([leastGap(point, sites)]);
    }
  }
});
