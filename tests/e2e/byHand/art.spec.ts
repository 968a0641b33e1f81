import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { glbOf, TREE } from '../../shared/art/artFiles';
import { expect, PAIR, test } from '../editor/editor';

test('a model is refused or imported, saved beside the project, missed and found', async ({ editor, desktop }) => {
  const [tree, cut, level, copy] = ['elm.glb', 'cut.glb', 'level.craton', 'art/elm/elm.glb'].map((name) =>
    desktop.path(name),
  );
  writeFileSync(tree, await glbOf({ elm: TREE }));
  writeFileSync(cut, readFileSync(tree).subarray(0, 500));
  await editor.open(PAIR, { world: false });
  const { page } = editor;

  desktop.willAnswer(cut);
  await desktop.menu('File', 'Import art', 'Models…');
  await expect(page.getByRole('alert')).toContainText('cut.glb: this GLB file is damaged');
  await desktop.expectTitle(/^[^•]*$/);

  desktop.willAnswer(tree);
  await desktop.menu('File', 'Import art', 'Models…');
  const workbench = page.getByRole('region', { name: 'Workbench' });
  await workbench.getByRole('button', { name: 'Replace a built-in model' }).click();
  await page.getByRole('menuitem', { name: 'Oak', exact: true }).click();
  desktop.willAnswer(level);
  await desktop.menu('File', 'Save as…');
  await desktop.expectTitle(/^level –/);
  expect(JSON.parse(readFileSync(level, 'utf8'))).toMatchObject({
    models: [{ id: 'elm', file: 'art/elm/elm.glb' }],
    swaps: [{ replace: 'oak', with: 'elm' }],
  });
  expect(readFileSync(copy)).toEqual(readFileSync(tree));

  renameSync(copy, desktop.path('art/gone.glb'));
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(workbench).toContainText('art/elm/elm.glb: it is missing.');
  desktop.willAnswer(desktop.path('.'));
  await workbench.getByRole('button', { name: 'Find missing art…' }).click();
  await expect(workbench.locator('.kit-pieces img')).toBeVisible();
  await desktop.menu('File', 'Save');
  await expect.poll(() => existsSync(copy)).toBe(true);
});
