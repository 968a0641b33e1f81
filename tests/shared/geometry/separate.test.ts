import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cheapestPointNear, separateDiscs } from '../../../shared/geometry/separate';

const metres = fc.integer({ min: -80, max: 80 });
const anyDiscs = fc
  .array(fc.record({ x: metres, y: metres, radius: fc.integer({ min: 3, max: 30 }) }), { maxLength: 14, size: 'max' })
  .map((discs) => discs.map((disc, at) => ({ ...disc, id: `disc ${at}` })));
const apart = (one: { x: number; y: number }, other: typeof one) => Math.hypot(one.x - other.x, one.y - other.y);
const radiusOf = ({ radius }: { radius: number }) => radius;

const apartAsSquares: typeof apart = (one, other) => Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));

test.each([
  ['round', apart],
  ['square', apartAsSquares],
] as const)('separated %s discs keep their gap and their spans, and stay put if separated again', (shape, apart) => {
  fc.assert(
    fc.property(anyDiscs, fc.nat(20), (discs, gapM) => {
      const spans = discs.length > 1 ? [{ pair: [discs[0], discs[1]] as const, leastM: 120 }] : [];
      const far = { id: 'far', x: 5000.3, y: 0.1, radius: 10 };
      separateDiscs([...discs, far], { shape, radiusOf, gapM, spans });
      for (const [at, one] of discs.entries()) {
        for (const other of discs.slice(0, at))
          expect(apart(one, other) - one.radius - other.radius).toBeGreaterThan(gapM - 0.1);
      }
      for (const { pair, leastM } of spans) expect(apart(...pair)).toBeGreaterThan(leastM - 0.1);
      expect(far).toMatchObject({ x: 5000.3, y: 0.1 });
      const settled = structuredClone(discs);
      separateDiscs(discs, { shape, radiusOf, gapM, spans });
      expect(discs).toEqual(settled);
    }),
    { seed: 1 },
  );
});

test('a point that is found among discs is free, and no further than the far side of them all', () => {
  fc.assert(
    fc.property(anyDiscs, (discs) => {
      const ideal = { x: 0, y: 0 };
      const isFree = (point: typeof ideal) => discs.every((disc) => apart(disc, point) >= disc.radius);
      const found = cheapestPointNear(ideal, (point, offsetM) => (isFree(point) ? offsetM : Infinity));
      const farSideM = Math.max(0, ...discs.map((disc) => apart(disc, ideal) + disc.radius));
      expect(isFree(found)).toBe(true);
      expect(apart(found, ideal)).toBeLessThanOrEqual(isFree(ideal) ? 0 : farSideM + 6);
    }),
    { seed: 1 },
  );
});
