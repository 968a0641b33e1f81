import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { neighborsOf } from '../../../shared/geometry/adjacency';
import { Curve } from '../../../shared/geometry/curve';
import { keyedUnit } from '../../../shared/geometry/hash';
import { placeByChance } from '../../../shared/geometry/sphere/sphere';
import { SphereProbe } from '../../../shared/geometry/sphere/sphereProbe';
import { hexSphere, organicSphere, tilingOf, type SphereTiling } from '../../../shared/geometry/sphere/sphereTiling';
import { cross3, dot3, moved3, unit3, vectorAt } from '../../../shared/geometry/vec3';

const scattered = (count: number, seed: number) =>
  Array.from({ length: count }, (_, at) => placeByChance(keyedUnit(seed, at, 0), keyedUnit(seed, at, 1)));

/** By brute force: no site lies beyond the plane of any triangle, which also makes every triangle face outward. */
function expectConvexAndClosed(tiling: SphereTiling) {
  const { count, sites, triangles } = tiling;
  const places = Array.from({ length: count }, (_, tile) => vectorAt(sites, tile));
  expect(triangles.length / 3).toBe(2 * count - 4);
  let beyond = 0;
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => places[triangles[at + corner]]);
    const normal = unit3(cross3(moved3(b, a, -1), moved3(c, a, -1)));
    for (const place of places) beyond = Math.max(beyond, dot3(place, normal) - dot3(a, normal));
  }
  expect(beyond).toBeLessThan(1e-5);
  const isMutual = (tile: number) =>
    neighborsOf(tiling, tile).every((other) => neighborsOf(tiling, other).includes(tile));
  expect([...places.keys()].every(isMutual)).toBe(true);
}

describe('tilings of the sphere', () => {
  test('any scattered sites are joined by their convex hull', () => {
    for (let seed = 0; seed < 20; seed++)
      expectConvexAndClosed(tilingOf(Float32Array.from(scattered(60, seed).flat())));
  });

  // Stitching leaves a fold in the last of these.
  test.each([1000, 1237, 3015])('an organic sphere has just %i tiles, of like size', (count) => {
    const tiling = organicSphere(count);
    expectConvexAndClosed(tiling);
    expect(tiling.count).toBe(count);
    const isUsual = (area: number) => Math.abs((area * count) / (4 * Math.PI) - 1) < 0.4;
    expect(tiling.areasSr.filter(isUsual).length / count).toBeGreaterThan(0.95);
  });

  test.each([
    [1000, 1002],
    [1100, 1002],
    [1150, 1212],
  ])('the hex sphere nearest to %i tiles has %i, of which twelve are pentagons', (wanted, count) => {
    const tiling = hexSphere(wanted);
    expectConvexAndClosed(tiling);
    const sides = Array.from({ length: tiling.count }, (_, tile) => neighborsOf(tiling, tile).length);
    expect([5, 6].map((wanted) => sides.filter((each) => each === wanted).length)).toEqual([12, count - 12]);
  });

  test('a probe’s shares rebuild the place that it was moved to', () => {
    const tiling = organicSphere(2000);
    const probe = new SphereProbe(tiling);
    const axes = [0, 1, 2].map((axis) => tiling.areasSr.map((_, tile) => tiling.sites[3 * tile + axis]));
    for (const place of [...scattered(300, 1), [0, 1, 0], [0, -1, 0]] as const) {
      probe.moveTo(...place);
      expect(Math.min(probe.shareA, probe.shareB, probe.shareC)).toBeGreaterThan(-1e-9);
      expect(dot3(unit3([probe.read(axes[0]), probe.read(axes[1]), probe.read(axes[2])]), place)).toBeCloseTo(1, 9);
    }
  });
});

test('a curve passes through its points, in any order, and never overshoots them', () => {
  const points = fc.uniqueArray(fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -50, max: 50 })), {
    minLength: 2,
    maxLength: 8,
    selector: ([x]) => x,
  });
  fc.assert(
    fc.property(points, fc.double({ min: -30, max: 30, noNaN: true }), (points, x) => {
      const [curve, heights] = [new Curve(points), points.map(([, y]) => y)];
      for (const [x, y] of points) expect(Math.abs(curve.at(x) - y)).toBeLessThan(0.5);
      expect(curve.at(x)).toBeGreaterThan(Math.min(...heights) - 1e-3);
      expect(curve.at(x)).toBeLessThan(Math.max(...heights) + 1e-3);
    }),
    { seed: 1 },
  );
});
