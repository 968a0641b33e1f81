import { expect, PAIR, test } from '../editor/editor';

test('a theme and a dressing are made by hand, saved, and used', async ({ editor }) => {
  await editor.open(PAIR);
  const { page } = editor;
  const workbench = page.getByRole('region', { name: 'Workbench' });
  await editor.inspector.getByRole('button', { name: 'Edit “Temperate”' }).click();
  await workbench.getByRole('button', { name: 'Duplicate the theme' }).click();
  await workbench.getByLabel('Name', { exact: true }).click();
  await page.keyboard.type('mars');
  await editor.press('Enter');
  await workbench.getByLabel('Based on').selectOption({ label: 'Desert' });
  await workbench.getByLabel('Surfaces sand 1').fill('#c0502a');
  const slider = (await workbench.getByLabel('Relief slider').boundingBox())!;
  await page.mouse.click(slider.x + slider.width - 2, slider.y + slider.height / 2);
  await editor.pick(workbench.getByLabel('Species trees 1 model'), 'Crystal');
  await workbench.getByRole('button', { name: 'Use for the world' }).click();

  await page.getByRole('tab', { name: 'Presets' }).click();
  await page.getByRole('button', { name: 'Landing' }).click();
  await workbench.getByRole('button', { name: 'Remove Furnishings 2' }).click();
  const { theme, themes, dressings } = await editor.saved();
  expect([theme, dressings[0].furnishings?.map(({ model }) => model)]).toEqual(['mars', ['tent']]);
  expect(themes).toEqual([
    {
      id: 'mars',
      base: 'desert',
      relief: 2,
      surfaces: { sand: ['#c0502a', '#f1d59d'] },
      species: { trees: [{ model: 'crystal', tints: ['#6d9c45', '#86a848'] }] },
    },
  ]);

  await workbench.getByRole('button', { name: 'Reset to built-in' }).click();
  await workbench.getByRole('button', { name: 'Close the workbench' }).click();
  await editor.built();
  await page.getByRole('tab', { name: 'Regions' }).click();
  await page
    .locator('.react-flow__node')
    .filter({ hasText: /^Camp$/ })
    .click();
  await expect(editor.inspector.locator('.field', { hasText: 'Theme' })).toContainText('Mars');
  await expect(editor.inspector.getByRole('button', { name: 'Edit “Landing”' })).toBeVisible();

  await page.getByRole('button', { name: 'Mars yours' }).click();
  await workbench.getByRole('button', { name: 'Delete the theme' }).click();
  expect(await editor.saved()).toMatchObject({ theme: 'desert', themes: [], dressings: [] });
});

test('a room style opens, and a piece of its furniture is given a tint and loses it', async ({ editor }) => {
  await editor.open(PAIR);
  const workbench = editor.page.getByRole('region', { name: 'Workbench' });
  await editor.page.getByRole('tab', { name: 'Presets' }).click();
  await editor.page.getByRole('button', { name: 'Timber' }).click();
  const tints = async () => (await editor.saved()).roomStyles[0]?.furniture?.store?.[0].tints;
  await workbench.getByRole('button', { name: 'Add to Furniture store 1 tints' }).click();
  expect(await tints()).toHaveLength(1);
  await workbench.getByRole('button', { name: 'Remove the last of Furniture store 1 tints' }).click();
  expect(await tints()).toBeUndefined();

  // A world has one room style, but no one set piece.
  const use = workbench.getByRole('button', { name: 'Use for the world' });
  await expect(use).toBeVisible();
  await editor.page.getByRole('button', { name: 'Ambush' }).click();
  await expect(workbench.getByRole('heading', { name: 'Ambush' })).toBeVisible();
  await expect(use).toHaveCount(0);
});
