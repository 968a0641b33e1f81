import { produce } from 'immer';
import { expect, test } from 'vitest';
import { deletionOf } from '../../renderer/elements/takenThings';
import { commit, currentProject } from '../../renderer/store/projectStore';
import { keepPlaced } from '../../shared/project/edits/things/placed';
import { objectSchema } from '../../shared/project/records/placedSchema';

test('deleting a changed gate whose lock is off leaves nothing that would keep a new gate away', () => {
  commit('Swap', keepPlaced([objectSchema.parse({ id: 'way/gate', model: 'portcullis', x: 0, y: 0 })]));
  expect(currentProject().objects).toHaveLength(1);
  expect(produce(currentProject(), deletionOf(['object:way/gate']))).toMatchObject({ objects: [], overrides: [] });
});
