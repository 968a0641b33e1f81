import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openSea } from '../../../shared/land/mesh/openSea';
import { TriangleGrid } from '../../../shared/scene/meshes/triangleGrid';

const index = fc.integer({ min: -3, max: 3 });
const anywhere = fc.noBias(fc.integer({ min: -300, max: 300 })).map((metres) => metres + 0.25);

test('the open sea has one surface wherever a chunk is missing nearby, and none elsewhere', () => {
  const anyChunks = fc.array(fc.record({ column: index, row: index }), { maxLength: 60, size: 'max' });
  const property = fc.property(
    anyChunks,
    fc.array(fc.tuple(anywhere, anywhere), { minLength: 40 }),
    (chunks, places) => {
      const grid = new TriangleGrid(openSea(chunks)!);
      const isLand = (x: number, z: number) =>
        chunks.some(({ column, row }) => column === Math.floor(x / 64) && row === Math.floor(z / 64));
      for (const [x, z] of places) {
        const heightsM = Array.from({ length: grid.count }, (_, triangle) => grid.heightAt(triangle, x, z + 0.01));
        const isOpen = [-5.5, 5.5].some((east) => [-5.5, 5.5].some((south) => !isLand(x + east, z + south)));
        expect(heightsM.filter((heightM) => heightM > -0.05)).toHaveLength(isOpen ? 1 : 0);
        expect(heightsM.filter((heightM) => heightM < -12)).toHaveLength(1);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});
