import { WebIO } from '@gltf-transform/core';
import { expect, test } from 'vitest';
import { Memo } from '../../../../shared/cache/memo';
import { exportWorld } from '../../../../shared/formats/exportWorld';
import { SCENE } from '../../../../shared/layers/scene';
import { sceneryOf } from '../../../../shared/scene/partScenery';
import { buildWorld } from '../../world/buildWorld';
import { sketch } from '../../world/diagrams';

const PROJECT = sketch(
  {
    camp: [0, 0, { kind: 'start', height: 14, grants: ['oil', 'rope'] }],
    beacon: [110, 0, { kind: 'goal', height: 16, requires: 'oil' }],
    beach: [30, 120, { height: 1 }],
  },
  [['camp-beacon', { form: 'bridge', requires: 'rope' }], 'camp-beach'],
  {
    items: [{ id: 'oil', consumable: true }, { id: 'rope' }],
    player: { wadeM: 0.7 },
    strokes: [{ id: 'pool', brush: 'paint', type: 'water', radius: 4, points: [[116, 9]] }],
  },
);
const world = buildWorld(PROJECT);

async function nodesOf(of: typeof world) {
  const nodes = (await new WebIO().readBinary(await exportWorld(of, 'glb'))).getRoot().listNodes();
  return nodes.map((node) => ({
    at: node.getWorldTranslation(),
    scale: node.getWorldScale(),
    ...(node.getExtras().craton as Record<string, never>),
  }));
}

test.each([
  ['level', () => world],
  ['planet', () => buildWorld({ ...PROJECT, surface: 'planet', planet: { ...PROJECT.planet, tiles: 2000 } })],
])('a %s’s GLB says what a goal and a route need, and which items are spent', async (_, build) => {
  const nodes = await nodesOf(build());
  const told = (role: RegExp, field: string) =>
    Object.fromEntries(nodes.filter((node) => role.test(node.role)).map((node) => [node.id, node[field]]));
  expect(told(/bubble/, 'requires')).toEqual({ camp: '', beacon: 'oil', beach: '' });
  expect(told(/item/, 'consumable')).toEqual({ oil: true, rope: false });
  expect(told(/threshold|route/, 'requires')).toEqual({ r0: 'rope', r1: '' });
});

test('a few hazards hold all the ground that is too deep to wade, and none that can be waded', async () => {
  const hazards = (await nodesOf(world)).filter(({ role }) => role === 'hazard');
  expect(hazards.map(({ size }) => size)).toEqual(hazards.map(({ scale }) => scale));
  const scenery = sceneryOf(world.layer(SCENE).parts, new Memo());
  const tally = { inland: 0, sea: 0, safe: 0, missed: 0, drowned: 0 };
  for (let x = -60.03; x < 170; x += 0.61) {
    for (let z = -60.07; z < 170; z += 0.61) {
      // The deck of a bridge, and then the bed under it.
      for (
        let feet = scenery.footingUnder({ x, y: 500, z });
        feet;
        feet = scenery.footingUnder({ x, y: feet.y - 0.01, z })
      ) {
        if (feet.grid.upnessOf(feet.triangle) < 0.5) continue;
        const [point, depthM] = [[x, feet.y, z], scenery.depthOver(feet)];
        const isIn = hazards.some(({ at, size }) =>
          point.every((each, axis) => Math.abs(each - at[axis]) <= size[axis] / 2),
        );
        if (depthM < 0.65) tally[isIn ? 'drowned' : 'safe']++;
        else if (depthM > 1.2) tally[!isIn ? 'missed' : feet.y + depthM > 1 ? 'inland' : 'sea']++;
      }
    }
  }
  expect(Math.min(tally.inland, tally.sea, tally.safe)).toBeGreaterThan(50);
  expect(tally).toMatchObject({ drowned: 0, missed: 0 });
  expect(hazards.length).toBeLessThan(100);
});
