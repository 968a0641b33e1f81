import { expect, test } from 'vitest';
import { Scenery } from '../../../shared/scene/scenery';

/** A slab from 2 to 3 m up, whose top and bottom are split along different diagonals. */
const positions = new Float32Array([2, 3].flatMap((y) => [0, y, 0, 4, y, 0, 4, y, 4, 0, y, 4]));
const slab = Scenery.of({
  solids: [{ positions, indices: new Uint16Array([0, 1, 2, 0, 2, 3, 4, 7, 5, 5, 7, 6]) }],
  waters: [],
});

test.each([
  [1, 1],
  [1, 3],
  [2, 2],
  [1, 2],
])('a spot at %d, %d is inside a slab only between its faces, under a seam too', (x, z) => {
  expect([1, 2.5, 4].map((y) => slab.isInside({ x, y, z }))).toEqual([false, true, false]);
});
