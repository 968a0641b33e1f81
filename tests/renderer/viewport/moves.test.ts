import { expect, test } from 'vitest';
import { Atlas } from '../../../renderer/viewport/atlas/Atlas';
import { movedFloorsOf, movesSince } from '../../../renderer/viewport/level/moves';
import { grownFlowAt } from '../../../shared/flow/growth/grownFlow';
import { growSketch } from '../../../shared/flow/growth/grownSketch';
import { signedDistance } from '../../../shared/geometry/plane';
import { createProject } from '../../../shared/project/schema';
import { buildWorld } from '../../shared/world/buildWorld';
import { sketch } from '../../shared/world/diagrams';
import { finish } from './finish';

test('before any rebuild, a ground is shown where its bubble now is, and its route still joins it', () => {
  const project = sketch({ camp: [0, 0], ford: [90, 0], vault: [180, 0] }, ['camp-ford', 'ford-vault']);
  const world = buildWorld(project);
  const frame = world.frameAt(world.report.steps.length - 1);
  const atlas = finish(Atlas.of(frame));
  expect(movesSince(frame, project.bubbles).size).toBe(0);

  const bubbles = project.bubbles.map((each) => (each.id === 'camp' ? { ...each, y: 70 } : each));
  const floors = [...movedFloorsOf(atlas, movesSince(frame, bubbles), undefined)];
  const coveredBy = (x: number, y: number) =>
    floors.map(
      (corners) =>
        signedDistance(
          corners.map(({ x, z }) => ({ x, y: z })),
          x,
          y,
        ) < 0,
    );
  expect(coveredBy(0, 0)).toEqual([false, false]);
  expect(coveredBy(0, 70)[1]).toBe(true);
  const route = floors[0].toSorted((one, other) => one.x - other.x);
  expect(Math.hypot(route[0].x, route[0].z - 70)).toBeLessThan(bubbles[0].radius);
  expect(Math.hypot(route.at(-1)!.x - 90, route.at(-1)!.z)).toBeLessThan(bubbles[1].radius);
});

test('all that grew from a placeholder goes with it', () => {
  const project = createProject({ bubbles: [{ id: 'crypt', x: 0, y: 0, program: 'dungeon', rooms: 4 }] });
  const grown = growSketch(project);
  const frame = { sketched: new Map([['crypt', { x: 0, y: 0 }]]), grown: grownFlowAt(project, grown) };
  expect(grown.project.bubbles.length).toBeGreaterThan(1);
  expect(movesSince(frame, [{ ...project.bubbles[0], x: 30 }])).toEqual(
    new Map(grown.project.bubbles.map(({ id }) => [`bubble:${id}`, { x: 30, y: 0 }])),
  );
});
