import { decode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { centreOf, expect, test } from './editor/editor';
import { tallyGpu } from './gpuTally';

const HOUSE = {
  space: 'rooms' as const,
  items: [{ id: 'key', label: 'Brass key', consumable: true }],
  bubbles: [
    { id: 'hall', label: 'Hall', kind: 'start', x: 0, y: 0, radius: 4, storey: 0 },
    { id: 'study', label: 'Study', x: 22, y: 0, radius: 4, storey: 1, grants: ['key'] },
    { id: 'attic', label: 'Attic', kind: 'goal', x: 32, y: 0, radius: 4, storey: 1 },
  ],
  routes: [
    { id: 'stairs', from: 'hall', to: 'study', form: 'stairs' as const },
    { id: 'door', from: 'study', to: 'attic', requires: 'key' },
  ],
};

test('a house opens cut away, follows the storey, and is picked by room', async ({ editor, context }) => {
  await tallyGpu(context, { skipsDrawing: true });
  await editor.open({ ...HOUSE, rulesOff: ['spawn-player'] }, { land: true });
  await editor.built();
  const { page } = editor;
  const [markers, views] = [page.locator('.marker'), page.getByRole('group', { name: 'See inside' })];
  const drawn = () => expect(page.getByTestId('viewport')).toHaveAttribute('data-drawn-step', /\d/);
  const marker = (name: string) => page.locator(`.marker[aria-label=${name}]`);
  const clickUnder = async (name: string) => {
    await drawn();
    const [x, y] = await centreOf(marker(name));
    await page.mouse.click(x - 6, y + 28);
    await expect(marker(name)).toHaveAttribute('aria-pressed', 'true');
  };
  await expect(views.getByRole('button', { pressed: true })).toHaveText('Cut away');
  await expect(markers).toHaveCount(3);
  await clickUnder('Attic');

  await page.getByRole('toolbar', { name: 'Storeys' }).getByRole('button', { name: 'Ground floor' }).click();
  await expect(markers).toHaveText(['Hall']);
  await clickUnder('Hall');
  await views.getByRole('button', { name: 'Exploded' }).click();
  await expect(markers).toHaveCount(3);
  await clickUnder('Study');
  await expect(page.getByRole('toolbar', { name: 'Brushes' })).toHaveCount(0);

  const picture = editor.desktop.path('plans.png');
  editor.desktop.willAnswer(picture);
  await editor.desktop.menu('File', 'Export a map', 'With names, as PNG…');
  await expect(page.getByText('Exported the map with names as PNG')).toBeVisible();
  expect(decode(readFileSync(picture)).width).toBeGreaterThan(1000);
});
