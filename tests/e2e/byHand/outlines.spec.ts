import { tallyGpu } from '../gpuTally';
import { centreOf, expect, PAIR, test, type Pixel } from '../editor/editor';

const LOCKED = {
  items: [{ id: 'key' }],
  bubbles: [{ ...PAIR.bubbles[0], grants: ['key'] }, PAIR.bubbles[1]],
  routes: [{ ...PAIR.routes[0], requires: 'key' }],
};

test('outlines are typed, dragged and drawn, and doors and gates slide', async ({ editor, context }) => {
  await tallyGpu(context, { skipsDrawing: true });
  await editor.open(LOCKED, { land: true });
  await editor.built();
  const { page } = editor;
  const [canvas, pane] = [page.getByTestId('canvas'), page.getByTestId('viewport')];
  const outlineOf = async (at: number) => {
    const { x, y, outline } = (await editor.saved()).bubbles[at];
    return outline?.map((corner) => `${x! + corner[0]} ${y! + corner[1]}`).join(', ');
  };

  await editor.click('Camp');
  await editor.fill({ Outline: 'L', Width: '40', Depth: '36', 'Arm width': '12', 'Arm depth': '14' });
  expect(await outlineOf(0)).toBe('-70 10, -30 10, -30 -4, -58 -4, -58 -26, -70 -26');

  await canvas.getByRole('button', { name: '36 m' }).click();
  await page.keyboard.type('30\n');
  await editor.drag(await editor.pixel(-58, -12), await editor.pixel(-54, -12));
  expect(await outlineOf(0)).toBe('-70 4, -30 4, -30 -4, -54 -4, -54 -26, -70 -26');
  await page.mouse.dblclick(...(await editor.pixel(-46, 4)));
  await editor.drag(await editor.pixel(-46, 4), await editor.pixel(-46, 10));
  await page.mouse.dblclick(...(await editor.pixel(-70, -26)));
  expect(await outlineOf(0)).toBe('-70 4, -46 10, -30 4, -30 -4, -54 -4, -54 -26');
  await editor.press('Mod+Z');
  await editor.drag(await centreOf(canvas.locator('[data-door]')), await editor.pixel(-52, -18));
  const { routes, bubbles } = await editor.saved();
  expect([bubbles[0].x! + routes[0].fromDoor![0], bubbles[0].y! + routes[0].fromDoor![1]]).toEqual([-54, -18]);

  await editor.press('Escape');
  await canvas.getByRole('button', { name: /Zoom out/ }).click();
  await editor.drag(await editor.pixel(-70, -20), await editor.pixel(-95, -20));
  await editor.name('Side');
  await page.mouse.click(...(await editor.pixel(-36, 0)));
  await editor.press('Mod+D');
  const copied = await editor.saved();
  expect([copied.routes.length, copied.bubbles[3].outline]).toEqual([2, bubbles[0].outline]);
  await editor.press('Mod+Z', 'Mod+Z', 'Mod+Z');
  await expect(page.locator('.bubble')).toHaveCount(2);

  await editor.built();
  const marker = pane.locator('.marker[data-element="bubble:vault"]');
  await marker.click();
  await editor.fill({ Outline: 'Draw…' });
  await expect(pane.locator('.advice')).toBeVisible();
  await editor.press('Escape');
  await expect(pane.locator('.advice')).toHaveCount(0);
  await editor.press('Shift+D');
  const [x, y] = await centreOf(pane.locator('.viewport-stage'));
  await expect.poll(async () => Math.abs((await centreOf(marker))[0] - x)).toBeLessThan(80);
  const at = (across: number, down: number): Pixel => [x + across, y + down];
  await page.mouse.click(...at(-80, -80));
  await page.mouse.move(...at(0, -80));
  await page.keyboard.type('31\n');
  await page.mouse.click(...at(80, 80));
  await page.mouse.dblclick(...at(-80, 80));
  const drawn = (await editor.saved()).bubbles[1].outline!;
  expect([drawn.length, drawn[1][0] - drawn[0][0], drawn[1][1] - drawn[0][1]]).toEqual([4, 31, 0]);

  await editor.built();
  await editor.press('Escape', '7');
  await expect(pane.locator('.marker[data-element="bubble:camp"]')).toBeVisible();
  const handle = pane.locator('[data-handle="Slide the gate"]');
  await page.getByText('Camp – Vault').first().click();
  await expect.poll(async () => Math.abs((await centreOf(handle))[0] - x)).toBeLessThan(60);
  const [gateX, gateY] = await centreOf(handle);
  await editor.drag([gateX, gateY], [gateX + 12, gateY]);
  expect((await editor.saved()).routes[0].gate).toBeGreaterThan(55);
  await editor.built();
  await expect(page.getByTestId('verdict')).toHaveAttribute('data-outcome', 'kept');
});
