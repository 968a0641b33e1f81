import { resolve } from 'node:path';
import { expect, PAIR, test } from '../editor/editor';

test('a kit is imported, shown and weighted', async ({ editor, desktop }) => {
  await editor.open(PAIR, { world: false });
  desktop.willAnswer(resolve('tests/fixtures/hills.glb'));
  await desktop.menu('File', 'Import art', 'Kit…');
  const workbench = editor.page.getByRole('region', { name: 'Workbench' });
  const pieces = workbench.getByRole('group', { name: 'Pieces' }).getByRole('button');
  await expect(pieces).toHaveCount(9);
  await expect(pieces.filter({ has: editor.page.getByLabel('Nothing fits') })).toContainText('Odd');

  await pieces.filter({ hasText: 'Road_bend' }).click();
  await expect(workbench.locator('.kit-neighbours', { hasText: 'a path' }).getByRole('img')).toHaveCount(2);
  await workbench.getByLabel('Weight').fill('7');
  await editor.press('Enter');
  await workbench.getByLabel('At most').fill('3');
  await workbench.getByRole('switch', { name: 'Its paths must connect' }).click();
  const { kits, kitWeights, kitDemands } = await editor.saved();
  expect(kitDemands).toEqual({ hills: { connected: true, counts: { Road_bend: { most: 3 } } } });
  expect([kits.map(({ id }) => id), kitWeights]).toEqual([['hills'], { hills: { Road_bend: 7 } }]);
});
