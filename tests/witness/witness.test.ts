import type { Node } from '@gltf-transform/core';
import { describe, expect, test } from 'vitest';
import { readProject } from '../../shared/formats/craton';
import { exportWorld } from '../../shared/formats/exportWorld';
import { CORRIDORS } from '../../shared/land/shapes/features';
import { hasReferenceData, referenceFile } from '../referenceData';
import { buildWorld } from '../shared/world/buildWorld';
import { sketch } from '../shared/world/diagrams';
import { extrasOf, Physics } from './physics';
import { faultsFoundBy } from './witness';

async function witness(world, damage?: (nodes: Node[]) => void) {
  const physics = await Physics.of(await exportWorld(world, 'glb'), damage);
  const faults = faultsFoundBy(physics, world);
  physics.world.free();
  return faults;
}

const withRole = (nodes: Node[], role: string) => nodes.filter((node) => extrasOf(node).role === role);

/** Moves each vertex of the land to the height that `reshape` gives it. */
const reshaping = (reshape: (x: number, y: number, z: number) => number) => (nodes: Node[]) => {
  for (const node of withRole(nodes, 'solid')) {
    const [dx, dy, dz] = node.getWorldTranslation();
    for (const positions of node
      .getMesh()!
      .listPrimitives()
      .map((primitive) => primitive.getAttribute('POSITION')!))
      positions.setArray(
        positions
          .getArray()!
          .map((y, at, all) => (at % 3 === 1 ? reshape(all[at - 1] + dx, y + dy, all[at + 1] + dz) - dy : y)),
      );
  }
};

describe('an arena over a locked climb and a close neighbour', () => {
  const world = buildWorld(
    sketch(
      {
        top: [0, 0, { kind: 'arena', height: 16, grants: ['key'] }],
        low: [85, 0, { height: 4 }],
        beside: [0, 62, { height: 4 }],
      },
      [['top-low', { requires: 'key' }], 'low-beside'],
      { items: [{ id: 'key' }] },
    ),
  );

  test('holds the capsule, which can walk every route', async () => {
    expect(world.report.promise).toBe('kept');
    expect(await witness(world)).toEqual([]);
  });

  test('leaks where its barrier is cut down to the upper ground', async () => {
    const cut = reshaping((x, y, z) => (Math.abs(x) < 10 && z > 5 && z < 55 ? Math.min(y, 16) : y));
    expect(await witness(world, cut)).toContainEqual(expect.stringMatching(/^leak: from \S*top/));
  });

  test('is blocked by a boulder on its road', async () => {
    const { x, y, heightM } = world.layer(CORRIDORS)[0].stations[12];
    const faults = await witness(world, (nodes) => {
      const boulder = withRole(nodes, 'prop').find((node) => node.getMesh()!.getName().includes('boulder'))!;
      boulder.getParentNode()?.removeChild(boulder);
      boulder.setTranslation([x, heightM, y]).setScale([6, 6, 6]);
    });
    expect(faults).toContainEqual(expect.stringMatching(/^blocked/));
  });
});

test.each(['thicket', 'wall'])(
  'a %s holds the capsule, and leaks where 4 m of it are low enough to jump',
  async (edge) => {
    const overrides = ['north', 'east', 'south', 'west'].map((side) => ({
      target: `stretch:ground.a.${side}`,
      stage: 'edges',
      attributes: { edge },
    }));
    const world = buildWorld(
      sketch({ a: [0, 0, { radius: 14, height: 14 }] }, [], { surroundings: 'plain', overrides }),
    );
    const cut = reshaping((x, y, z) => (Math.abs(x) < 2 && z > 0 ? Math.min(y, 14.9) : y));
    expect(await witness(world)).toEqual([]);
    expect(await witness(world, cut)).toContainEqual(expect.stringMatching(/^leak: .* to the wilderness/));
  },
);

test.skipIf(!hasReferenceData).each(['jump-round-gate', 'jump-down', 'kit-trap'])(
  'the case %s holds it',
  async (name) => {
    const path = `cases/${name}.craton`;
    const world = buildWorld(readProject(referenceFile(path).toString(), path));
    expect([world.report.promise, await witness(world)]).toEqual(['kept', []]);
  },
);

test('a hex level holds a capsule that jumps twice as high', async () => {
  const world = buildWorld(
    sketch({ a: [0, 0, { kind: 'boss', height: 14 }], b: [80, 10, { height: 3 }] }, ['a>b'], {
      tiling: 'hex',
      player: { jumpUpM: 2.5, jumpAcrossM: 6 },
    }),
  );
  expect([world.report.promise, await witness(world)]).toEqual(['kept', []]);
});
