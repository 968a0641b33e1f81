import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../../shared/scene/meshes/packed';

const share = fc.float({ min: 0, max: 1, noNaN: true });

test('a packed vertex keeps its place, its colour, and its normal to half a degree', () => {
  fc.assert(
    fc.property(share, share, fc.tuple(share, share, share), (tilt, turn, color) => {
      const normal = new Vector3().setFromSphericalCoords(1, Math.PI * tilt, 2 * Math.PI * turn);
      const [positions, indices] = [Float32Array.of(0.1, -2, 3e4), Uint32Array.of(0, 0, 0)];
      const back = unpack(
        pack({ positions, normals: Float32Array.from(normal), colors: Float32Array.from(color), indices }),
      );
      expect([back.positions, back.indices]).toEqual([positions, indices]);
      expect(new Vector3(...back.normals).length()).toBeCloseTo(1, 6);
      expect(new Vector3(...back.normals).angleTo(normal)).toBeLessThan(Math.PI / 360);
      color.forEach((channel, at) => expect(back.colors[at]).toBeCloseTo(channel, 4));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([0xfffe, 0xffff, 0x10001])('the last of %d vertices can be named', (count) => {
  const values = new Float32Array(3 * count);
  const { indices } = pack({
    positions: values,
    normals: values,
    colors: values,
    indices: Uint32Array.of(0, 1, count - 1),
  });
  expect([...indices]).toEqual([0, 1, count - 1]);
});
