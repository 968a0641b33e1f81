import { produce } from 'immer';
import { expect, test } from 'vitest';
import { describeElements } from '../../renderer/elements/names';
import { deletionOf } from '../../renderer/elements/takenThings';
import { withItemIds } from '../../renderer/elements/withItemIds';
import { commit, currentProject } from '../../renderer/store/projectStore';
import { lineBehind, ringAround } from '../../renderer/viewport/things/figures';
import { keepPlaced } from '../../shared/project/edits/things/placed';
import { objectSchema } from '../../shared/project/records/placedSchema';
import { createProject } from '../../shared/project/schema';
import type { Thing } from '../../shared/scene/things';

test('deleting a changed gate whose lock is off leaves nothing that would keep a new gate away', () => {
  commit('Swap', keepPlaced([objectSchema.parse({ id: 'way/gate', model: 'portcullis', x: 0, y: 0 })]));
  expect(currentProject().objects).toHaveLength(1);
  expect(produce(currentProject(), deletionOf(['object:way/gate']))).toMatchObject({ objects: [], overrides: [] });
});

test('a changed gate is listed by its route', () => {
  const project = createProject({
    bubbles: [
      { id: 'hall', label: 'Hall' },
      { id: 'vault', label: 'Vault' },
    ],
    routes: [{ id: 'way', from: 'hall', to: 'vault' }],
    objects: ['way/gate', 'loose'].map((id) => ({ id, model: 'portcullis', x: 0, y: 0 })),
  });
  const names = ['object:way/gate', 'object:loose'].map((id) => describeElements(project).get(id)?.name);
  expect(names).toEqual(['Hall – Vault: portcullis', 'Portcullis']);
});

test('the ring that turns a wall passes behind it, and not over it', () => {
  const wall = { model: 'box', size: [4, 6, 1], x: 0, y: 0, z: 0, turn: 0, scale: 1 } as Thing;
  const view = { pixelOf: ({ x, y, z }) => ({ x: 20 * x, y: 14 * (z - y) }) };
  const pixels = [...lineBehind(view, wall, ringAround(wall, 3)).matchAll(/[ML](\S+) ([^ML]+)/g)];
  expect(pixels.length).toBeGreaterThan(30);
  expect(pixels.filter(([, x, y]) => Math.abs(Number(x)) < 40 && Number(y) < 7)).toEqual([]);
});

test.each([
  ['Double jump', 'double_jump'],
  ['2 sun KEY (old) or not key', '2 sun_key or not key'],
  ['Key and double_jump or Keyring', 'key_2 and double_jump or Keyring'],
])('the requirement "%s" is kept as "%s"', (typed, kept) => {
  const labels = { double_jump: 'Double jump', sun_key: 'Sun key (old)', key: '', key_2: 'Key', oar: 'Or', two: '2' };
  const { items } = createProject({ items: Object.entries(labels).map(([id, label]) => ({ id, label })) });
  expect(withItemIds(typed, items)).toBe(kept);
});
