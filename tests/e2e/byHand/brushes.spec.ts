import { tallyGpu } from '../gpuTally';
import { centreOf, expect, PAIR, test } from '../editor/editor';

test('strokes are painted, undone, saved and reopened @long', async ({ editor, desktop, context }) => {
  await tallyGpu(context, { skipsDrawing: true });
  await editor.open(PAIR, { land: true });
  await editor.built();
  const viewport = () => editor.page.getByTestId('viewport');
  await editor.page.locator('.viewport[data-drawn-step] .marker').first().waitFor();
  const [x, y] = await centreOf(viewport().locator('.marker').filter({ hasText: 'Camp' }));
  const foot: [number, number] = [x, y + 19];
  await viewport().getByRole('button', { name: 'Brushes' }).click();
  await viewport().getByLabel('Type to paint').selectOption({ label: 'Pine wood' });
  await editor.drag(foot, [x + 12, y + 19]);
  await viewport().getByRole('button', { name: 'Raise' }).click();
  await editor.page.mouse.click(...foot);
  expect((await editor.saved()).strokes.map(({ brush }) => brush)).toEqual(['paint', 'raise']);
  await editor.press('Mod+Z');
  const [{ type, points }, ...others] = (await editor.saved()).strokes;
  expect([type, others]).toEqual(['pine', []]);
  expect(Math.hypot(points[0][0] + 60, points[0][1])).toBeLessThan(6);

  await desktop.restart(editor.file);
  await editor.built();
  // The pane loads after the sketch, and a click before it has drawn the land picks nothing.
  await expect(async () => {
    await editor.page.mouse.click(foot[0], foot[1] + 2);
    await expect(editor.inspector.getByRole('region', { name: 'Tile made by' })).toContainText(/type: pine/i, {
      timeout: 5000,
    });
  }).toPass();
});
