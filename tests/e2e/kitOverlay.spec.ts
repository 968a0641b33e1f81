import { decode } from 'fast-png';
import { centreOf, expect, test } from './editor/editor';

const YARD = {
  zones: [{ id: 'yard', open: true, kits: ['garden'] }],
  bubbles: [
    { id: 'camp', kind: 'start' as const, x: -22, y: 0, zone: 'yard', grants: ['key'] },
    { id: 'vault', kind: 'goal' as const, x: 22, y: 0, zone: 'yard' },
  ],
  routes: [{ id: 'gate', from: 'camp', to: 'vault', requires: 'key' }],
};

test('an overlay shows on a kit’s paving, and a lock in an open zone is listed once', async ({ editor }) => {
  await editor.open(YARD, { land: true });
  const { page } = editor;
  const view = page.getByTestId('viewport');
  const choose = async (menu: string, name: string) => {
    await view.getByRole('button', { name: menu, exact: true }).click();
    await page.getByRole('menu').getByText(name, { exact: true }).click();
    await editor.built();
    await expect(view).toHaveAttribute('data-drawn-step', /\d/);
  };
  await choose('Camera', 'Overhead view');
  const [x, y] = await centreOf(page.locator('.marker[data-element="bubble:camp"]'));
  const pixels = async () => [
    ...decode(await page.screenshot({ clip: { x: x - 10, y: y + 24, width: 20, height: 12 } })).data,
  ];
  const plain = await pixels();
  await choose('Show', 'Walkable overlay');
  const shareLit = async () => (await pixels()).filter((byte, at) => byte > plain[at] + 15).length / plain.length;
  await expect.poll(shareLit).toBeGreaterThan(0.4);

  await page.getByRole('button', { name: /\d problems?/ }).click();
  await expect(
    page.getByRole('region', { name: 'Problems' }).locator('.problem', { hasText: 'open zone' }),
  ).toHaveCount(1);
});
