import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeSvg } from '../../../../shared/formats/svg';
import { createProject } from '../../../../shared/project/schema';
import { descendantsOf, readXml } from '../../../../shared/text/xml';

const drawn = (sketch: Parameters<typeof createProject>[0], tag: string) =>
  descendantsOf(readXml(writeSvg(createProject(sketch)), 'a.svg'), tag);

test('a route runs from rim to rim, and curves through its waypoint', () => {
  const sketch = {
    bubbles: [
      { id: 'a', x: 0, y: 0, radius: 10 },
      { id: 'b', x: 200, y: 0, radius: 30 },
    ],
    routes: [{ id: 'ab', from: 'a', to: 'b', waypoints: [[100, 80] as [number, number]] }],
  };
  const [a, b] = drawn(sketch, 'circle')
    .filter(({ attributes }) => attributes.stroke)
    .map(({ attributes: { cx, cy, r } }) => ({ x: +cx, y: +cy, r: +r }));
  const line = [...drawn(sketch, 'path')[0].attributes.d.matchAll(/([-\d.]+) ([-\d.]+)/g)].map(([, x, y]) => [+x, +y]);
  const [first, last, pxPerM] = [line[0], line[line.length - 1], b.x / 200];
  expect(Math.hypot(first[0] - a.x, first[1] - a.y)).toBeCloseTo(a.r, 0);
  expect(Math.hypot(last[0] - b.x, last[1] - b.y)).toBeCloseTo(b.r, 0);
  expect(line).toContainEqual([100 * pxPerM, 80 * pxPerM]);
  expect(line.length).toBeGreaterThan(10);
});

test('however crowded the sketch, every name, key and lock is written', () => {
  const anyPlace = fc.record({ x: fc.nat(60), y: fc.nat(60), radius: fc.integer({ min: 6, max: 40 }) });
  fc.assert(
    fc.property(fc.array(anyPlace, { minLength: 2, maxLength: 25, size: 'max' }), (places) => {
      const bubbles = places.map((place, at) => ({ ...place, id: `b${at}`, label: `Old mill ${at}`, zone: 'vale' }));
      const sketch = {
        items: [
          { id: 'key', label: 'Sun key' },
          { id: 'lamp', label: 'Lamp' },
        ],
        zones: [{ id: 'vale', label: 'Vale' }],
        bubbles: bubbles.map((bubble, at) => ({ ...bubble, grants: at === 0 ? ['key'] : [] })),
        routes: [{ id: 'way', from: 'b0', to: 'b1', label: 'Ferry', requires: 'lamp' }],
      };
      const words = drawn(sketch, 'text').map(({ text }) => text);
      expect(words.sort()).toEqual([...bubbles.map(({ label }) => label), 'Ferry', 'Lamp', 'Sun key', 'VALE'].sort());
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('an empty sketch is an empty page', () => {
  expect(Number(drawn({}, 'rect')[0].attributes.width)).toBeGreaterThan(0);
});
