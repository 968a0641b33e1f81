import { expect, test } from 'vitest';
import { FLOOR_PLAN } from '../../../shared/built/plan/floorPlan';
import { floorOf } from '../../../shared/built/plan/grid';
import { roomRepairsFor } from '../../../shared/check/repairsFor';
import { createProject } from '../../../shared/project/schema';
import { buildWorld } from '../world/buildWorld';

test('a trap under a cave is blamed on the furniture that the player left it from', () => {
  const plan = buildWorld(createProject({ space: 'caves', bubbles: [{ id: 'den', x: 0, y: 0 }] })).layer(FLOOR_PLAN);
  const trap = { kind: 'trap', bubble: 'bubble:den', at: { x: 0, y: -20, z: 0 } } as const;
  const takeOff = { x: 2, y: floorOf(plan.grid, 0) + 0.8, z: 0 };
  expect(roomRepairsFor({ ...trap, takeOff }, plan, [])[0]).toMatchObject({ kind: 'unfurnish' });
  expect(roomRepairsFor({ ...trap, takeOff: trap.at }, plan, [])).toEqual([]);
});
