import { describe, expect, test } from 'vitest';
import { copyOffset, organicPatch, type PatchSite } from '../../../shared/geometry/tiling';

describe.each([
  [256, 64],
  [455, 64],
  [1024, 96],
])('a patch of %i tiles, %i m wide', (count, sizeM) => {
  const { sites, areasM2, neighbors, triangles } = organicPatch(count, sizeM);
  const placeOf = ({ site, copy }: PatchSite) => ({
    x: sites[site].x + copyOffset(copy).x * sizeM,
    y: sites[site].y + copyOffset(copy).y * sizeM,
  });
  const sum = (values: number[]) => values.reduce((total, value) => total + value);

  test('covers its square exactly, with triangles that all face up', () => {
    const signedAreas = triangles
      .map((corners) => corners.map(placeOf))
      .map(([a, b, c]) => ((c.x - a.x) * (b.y - a.y) - (b.x - a.x) * (c.y - a.y)) / 2);
    expect(triangles).toHaveLength(2 * count);
    expect(Math.min(...signedAreas)).toBeGreaterThan(0);
    expect(sum(signedAreas)).toBeCloseTo(sizeM * sizeM, 6);
    expect(sum(areasM2)).toBeCloseTo(sizeM * sizeM, 6);
  });

  test('meets its own copies: every side of a triangle has one twin', () => {
    const sideOf = (from: PatchSite, to: PatchSite) =>
      [from.site, to.site, placeOf(to).x - placeOf(from).x, placeOf(to).y - placeOf(from).y].join();
    const sides = triangles.flatMap((corners) => corners.map((from, at) => [from, corners[(at + 1) % 3]]));
    const forward = sides.map(([from, to]) => sideOf(from, to));
    expect(new Set(forward).size).toBe(sides.length);
    expect(sides.map(([from, to]) => sideOf(to, from)).sort()).toEqual(forward.sort());
  });

  test('lists neighbours both ways, and in order round each tile', () => {
    neighbors.forEach((ring, site) => {
      ring.forEach((next, at) => {
        expect(neighbors[next.site].filter((back) => back.site === site && back.copy === 8 - next.copy)).toHaveLength(
          1,
        );
        expect(neighbors[next.site].map((each) => each.site)).toContain(ring[(at + 1) % ring.length].site);
      });
    });
  });

  test('has neither crowded sites nor holes', () => {
    const spacingM = sizeM / Math.sqrt(count);
    const gaps = neighbors.flatMap((ring, site) =>
      ring.map(placeOf).map(({ x, y }) => Math.hypot(x - sites[site].x, y - sites[site].y) / spacingM),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(0.4);
    expect(Math.max(...gaps)).toBeLessThan(2);
  });
});
