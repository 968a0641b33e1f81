import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprint } from '../../../shared/cache/fingerprint';
import { digest, keyedUnit } from '../../../shared/geometry/hash';
import { atan2, cos, sin, tan } from '../../../shared/geometry/maths';

const RUNS = { seed: 1, numRuns: 3000 };
const evenlyWithin = (limit: number) => fc.integer().map((whole) => (whole / 2 ** 31) * limit);

test('sine, cosine and tangent agree with Math', () => {
  const property = fc.property(evenlyWithin(100), evenlyWithin(1.5), (angle, acute) => {
    expect(sin(angle)).toBeCloseTo(Math.sin(angle), 12);
    expect(cos(angle)).toBeCloseTo(Math.cos(angle), 12);
    expect(tan(acute)).toBeCloseTo(Math.tan(acute), 10);
  });
  fc.assert(property, RUNS);
});

test('atan2 agrees with Math in every quadrant and on the axes', () => {
  const coordinate = fc.oneof(evenlyWithin(1000), fc.integer({ min: -1, max: 1 }));
  const property = fc.property(coordinate, coordinate, (y, x) => {
    expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 13);
  });
  fc.assert(property, RUNS);
});

test.each<[string, (at: number) => number]>([
  ['seeds', (at) => keyedUnit(at, 'key')],
  ['numbers', (at) => keyedUnit(1, at)],
  ['names', (at) => keyedUnit(1, `bubble:${at}`)],
])('draws for consecutive %s are even and unrelated', (_, draw) => {
  const [side, count] = [10, 20_000];
  const cells = new Array(side * side).fill(0);
  for (let at = 0; at < count; at++)
    cells[Math.floor(draw(2 * at) * side) * side + Math.floor(draw(2 * at + 1) * side)]++;
  const mean = count / cells.length;
  // Chi-squared with 99 degrees of freedom passes 150 less than once in a thousand.
  expect(cells.reduce((sum, cell) => sum + (cell - mean) ** 2 / mean, 0)).toBeLessThan(150);
});

test('digests have one width, and do not collide', () => {
  const digests = Array.from({ length: 200_000 }, (_, at) => digest(String(at % 1000), String(Math.floor(at / 1000))));
  expect(new Set(digests).size).toBe(digests.length);
  expect(new Set(digests.map(({ length }) => length))).toEqual(new Set([12]));
});

test('a fingerprint tells apart values that differ a little, or only in their nesting', () => {
  const values = [1, 1 + 2 ** -52, '1', true, false, undefined, [1], [[1]], [1, 2], [2, 1], [[1], 2], [1, [2]], [], ''];
  expect(new Set(values.map((value) => fingerprint(value))).size).toBe(values.length);
  expect(fingerprint(Float64Array.of(1, 2), Float64Array.of(3))).not.toBe(
    fingerprint(Float64Array.of(1), Float64Array.of(2, 3)),
  );
  expect(fingerprint({ at: Float32Array.of(1, 2) })).toBe(fingerprint({ at: Float32Array.of(0, 1, 2).subarray(1) }));
});
