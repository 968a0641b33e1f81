import fc from 'fast-check';
import { Box2, Vector2 } from 'three';
import { expect, test } from 'vitest';
import { boxOfMarker, layOutLabels } from '../../../renderer/viewport/labelLayout';

const anyLabel = fc.record({
  x: fc.integer({ min: -20, max: 420 }),
  y: fc.integer({ min: -20, max: 220 }),
  textWidth: fc.integer({ min: 5, max: 130 }),
});

test('labels stay inside the pane and off each other', () => {
  const pane = new Box2(new Vector2(), new Vector2(400, 200));
  fc.assert(
    fc.property(fc.array(anyLabel, { maxLength: 60, size: 'max' }), (wanted) => {
      const boxes = layOutLabels(wanted, 400, 200).map((label) => {
        const { minX, minY, maxX, maxY } = boxOfMarker(label, label.side);
        return new Box2(new Vector2(minX, minY), new Vector2(maxX, maxY));
      });
      return boxes.every(
        (box, at) => pane.containsBox(box) && !boxes.slice(at + 1).some((other) => box.intersectsBox(other)),
      );
    }),
    { seed: 1 },
  );
});

test('words give way to a marker, by changing sides or by going', () => {
  const sidesAt = (...xs: number[]) =>
    layOutLabels(
      xs.map((x) => ({ x, y: 100, textWidth: 60 })),
      400,
      200,
    ).map(({ side }) => side);
  expect(sidesAt(200)).toEqual(['right']);
  expect(sidesAt(200, 240)).toEqual(['left', 'right']);
  expect(sidesAt(200, 240, 160)).toEqual(['none', 'right', 'left']);
  expect(sidesAt(200, 205)).toEqual(['right']);
});

test('markers give way to words that are needed, but only where those have no other room', () => {
  const laidOut = (...xs: number[]) =>
    layOutLabels(
      xs.map((x, at) => ({ x, y: 100, textWidth: 60, needsWords: at === 0 })),
      400,
      200,
    ).map(({ x, side }) => `${x} ${side}`);
  expect(laidOut(200, 240)).toEqual(['200 left', '240 right']);
  expect(laidOut(200, 240, 160)).toEqual(['200 right', '160 left']);
});
