import { produce } from 'immer';
import { expect, test } from 'vitest';
import { SeedService } from '../../renderer/worker/seedService';
import { growSketch } from '../../shared/flow/growth/grownSketch';
import { readProject, writeSave } from '../../shared/formats/craton';
import { keepingSymmetry } from '../../shared/project/edits/symmetry/keepSymmetry';
import { createProject } from '../../shared/project/schema';

const sketch = (more, cave = {}) =>
  createProject({
    bubbles: [
      { id: 'start', kind: 'start', x: 0, y: -90 },
      { id: 'cave', x: 0, y: 0, ...cave },
      { id: 'goal', kind: 'goal', x: 0, y: 90 },
    ],
    routes: [
      { id: 'in', from: 'start', to: 'cave' },
      { id: 'out', from: 'cave', to: 'goal' },
    ],
    ...more,
  });
function serviceFor(project, sowing?) {
  const service = new SeedService();
  service.begin(project, sowing);
  return service;
}

const overrides = ['start', 'cave', 'goal'].map((id) => ({ target: `bubble:${id}`, seed: 99 }));
const flatRecipe = [{ id: 'grow', level: 'flow', program: { kind: 'once', rules: ['add-branch'] } }];
const SOWINGS = [undefined, { program: 'overworld', isBare: true }, { program: 'overworld', isBare: false }];

test('seeds differ though a placeholder was rerolled', async () => {
  const service = serviceFor(sketch({ overrides }, { program: 'dungeon', rooms: 7 }));
  const drawings = await Promise.all([1, 2, 3, 4].map((seed) => service.draw(seed)));
  expect(new Set(drawings.map(({ shown }) => JSON.stringify(shown.bubbles))).size).toBe(4);
});

test.each(SOWINGS)('what is adopted is what was pictured and measured (%j)', async (sowing) => {
  const project = sketch({ overrides, flatRecipe, symmetry: { kind: 'left-right' } });
  const service = serviceFor(project, sowing);
  const { changes, shown } = await service.draw(3);
  const adopted = produce(
    project,
    keepingSymmetry((draft) => void Object.assign(draft, changes)),
  );
  const { bubbles, routes } = growSketch(readProject(writeSave(adopted, 'level'), 'level')).project;
  expect({ bubbles, routes }).toEqual({ bubbles: shown.bubbles, routes: shown.routes });
  expect(service.figures(3).bubbles).toBe(bubbles.length);
  expect([adopted.grownBy, adopted.flatRecipe[0].off]).toEqual([sowing?.program, sowing?.isBare || undefined]);
});
