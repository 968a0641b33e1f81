import { centreOf, expect, PAIR, test } from './editor';

test('one tool is in hand at a time, it takes only the land, and it is put down with its level @long', async ({
  editor,
  desktop,
}) => {
  await editor.open({ ...PAIR, voxels: {} }, { land: true });
  const { page } = editor;
  const [tape, brushes] = [page.locator('.tape'), page.getByRole('button', { name: 'Brushes', exact: true })];
  await expect(page.getByTestId('viewport')).toHaveAttribute('data-drawn-step', /\d/, { timeout: 90_000 });
  await editor.press('m');
  await expect(tape).toBeVisible();
  await editor.press('d');
  await expect(tape).toHaveCount(0);

  const cut = page.getByLabel('Cut away');
  const [x, y] = await centreOf(cut);
  await editor.drag([x, y], [x + 25, y - 150]);
  await expect(cut).not.toHaveValue('40');
  expect((await editor.saved()).strokes).toEqual([]);

  await editor.click('Camp');
  await editor.press('m');
  await expect(brushes).toHaveAttribute('aria-pressed', 'false');
  await editor.press('Escape');
  await expect(tape).toHaveCount(0);
  await expect(editor.inspector.getByLabel('Name', { exact: true })).toHaveValue('Camp');

  await desktop.menu('World', 'Brush', 'Draw a wall');
  await expect(brushes).toHaveAttribute('aria-pressed', 'true');
  await desktop.menu('World', 'Build as a planet');
  await expect(brushes).toHaveAttribute('aria-pressed', 'false');
  await editor.press('Mod+Z');
  await editor.press('m');
  await expect(tape).toBeVisible();
  await desktop.menu('File', 'New');
  await expect(tape).toHaveCount(0);
});
