import { expect, test } from 'vitest';
import { exportWorld, exportWorldInParts } from '../../../../shared/formats/exportWorld';
import { buildWorld } from '../../world/buildWorld';
import { lattice } from '../../world/diagrams';

test('a GLB in parts has the bytes of a whole one', async () => {
  const world = buildWorld(lattice(4, 3));
  const parts = Array.from(await exportWorldInParts(world, 'glb', {}), (part) => Buffer.from(part));
  expect(parts.length).toBeGreaterThan(1);
  expect(Buffer.concat(parts).equals(await exportWorld(world, 'glb'))).toBe(true);
});
