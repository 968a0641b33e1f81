import { centreOf, expect, test } from './editor/editor';
import { tallyGpu } from './gpuTally';

const LOCKED = {
  items: [{ id: 'key', label: 'Brass key', consumable: true }],
  bubbles: [
    { id: 'camp', label: 'Camp', kind: 'start', x: 0, y: 0, radius: 12 },
    { id: 'shed', label: 'Shed', x: 42, y: 0, radius: 12, grants: ['key'] },
    { id: 'vault', label: 'Vault', kind: 'goal', x: 84, y: 0, radius: 12 },
  ],
  routes: [
    { id: 'path', from: 'camp', to: 'shed', width: 10 },
    { id: 'gate', from: 'shed', to: 'vault', width: 10, requires: 'key' },
  ],
};

test('walks from the start, picks up a key and spends it at a gate; then measures and scales', async ({
  editor,
  context,
}) => {
  await tallyGpu(context, { skipsDrawing: true });
  await editor.open(LOCKED, { land: true });
  await editor.built();
  const { page } = editor;
  const walk = page.getByRole('application', { name: 'Walk' });
  await page.getByRole('button', { name: 'Walk', exact: true }).click();
  await expect(walk).toBeFocused();
  await expect(editor.bubble('Camp')).toHaveAttribute('data-emphasis', 'matched');
  const corner = await walk.locator('header').boundingBox();
  await page.getByRole('button', { name: 'Blockout look' }).click();
  await page.keyboard.down('w');
  await expect(walk.getByRole('listitem')).toHaveText('Brass key');
  await expect(walk.getByRole('alert')).toContainText(/Goal reached.*0:\d\d.*\d+ m/);
  await page.keyboard.up('w');
  expect(await walk.locator('header').boundingBox()).toMatchObject({ y: corner!.y, width: corner!.width });
  await expect(walk.getByRole('alert')).toHaveCount(0);
  await expect(walk).toContainText(/Goal reached in 0:\d\d/);
  await expect(walk.getByRole('listitem')).toHaveCount(0);
  await expect(editor.bubble('Vault')).toHaveAttribute('data-emphasis', 'matched');
  await editor.press('Escape');
  await expect(walk).toHaveCount(0);

  await editor.press('m');
  const [x, y] = await centreOf(page.locator('.viewport-stage'));
  await expect(page.getByTestId('viewport')).toHaveAttribute('data-drawn-step', /\d/);
  await page.mouse.click(...(await centreOf(page.locator('.marker').first())));
  await page.mouse.click(x, y + 60);
  await expect(page.locator('.tape')).toContainText(/[1-9]\d*\.\d m across/);
  await editor.press('Mod+K');
  await page.keyboard.type('Scale the whole');
  await editor.press('Enter');
  await page.getByLabel('Percent').fill('150');
  await editor.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await editor.saved()).bubbles.map(({ x }) => x)).toEqual([-21, 42, 105]);
});
