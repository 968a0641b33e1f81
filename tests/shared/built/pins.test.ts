import { expect, test } from 'vitest';
import { FLOOR_PLAN } from '../../../shared/built/plan/floorPlan';
import { createProject } from '../../../shared/project/schema';
import { buildWorld } from '../world/buildWorld';

test('pinned rooms and passages keep their plan through a reroll of all else', () => {
  const house = createProject({
    space: 'rooms',
    bubbles: ['start', 'place', 'treasure', 'goal'].map((kind, at) => ({
      id: kind,
      kind,
      x: 26 * at,
      y: 0,
      radius: 6,
    })),
    routes: [
      { id: 'a', from: 'start', to: 'place' },
      { id: 'b', from: 'place', to: 'treasure' },
      { id: 'c', from: 'treasure', to: 'goal' },
    ],
  });
  const world = buildWorld(house);
  const { nodes, edges } = world.finalGraph().snapshot();
  const pinned = [...nodes, ...edges].filter(({ type }) => ['floor', 'passage'].includes(type));
  const overrides = pinned.flatMap(({ id }) => world.pin(id));
  const planOf = (built) => built.layer(FLOOR_PLAN).compartments;
  expect(planOf(buildWorld({ ...house, seed: 5 }))).not.toEqual(planOf(world));
  expect(planOf(buildWorld({ ...house, seed: 5, overrides }))).toEqual(planOf(world));
});
