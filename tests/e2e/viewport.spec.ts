import type { Page } from '@playwright/test';
import type { ProjectInput } from '../../shared/project/schema';
import { centreOf, expect, PAIR, test, type Editor } from './editor/editor';
import { takeGpuTally, tallyGpu } from './gpuTally';

const marker = (page: Page, bubble: string) => page.locator(`.marker[data-element="bubble:${bubble}"]`);
const button = (page: Page, name: string) => page.getByTestId('viewport').getByRole('button', { name, exact: true });

async function toggleOverlay(page: Page, name: string) {
  await button(page, 'Show').click();
  await page.getByRole('menuitemcheckbox', { name: `${name} overlay` }).click();
}

async function drawn(editor: Editor) {
  await editor.built();
  await expect(editor.page.getByTestId('viewport')).toHaveAttribute('data-drawn-step', /\d/);
}

async function picture(editor: Editor) {
  await drawn(editor);
  const { x, y, width, height } = (await editor.page.locator('.viewport-stage').boundingBox())!;
  // Below the toolbar's tooltips.
  return (
    await editor.page.screenshot({ clip: { x: x + 4, y: y + 60, width: width - 8, height: height - 64 } })
  ).toString('base64');
}

test('the land picks, a marker drags as one undo, and an edit keeps the camera', async ({ editor, context }) => {
  await tallyGpu(context, { skipsDrawing: true });
  await editor.open(PAIR, { land: true });
  const { page } = editor;
  await drawn(editor);
  await button(page, 'Camera').click();
  await page.getByRole('menuitem', { name: 'Overhead view' }).click();
  await drawn(editor);

  const [campX, campY] = await centreOf(marker(page, 'camp'));
  await page.mouse.click(campX, campY + 24);
  await expect(editor.inspector.getByLabel('Name', { exact: true })).toHaveValue('Camp');

  const [vaultX, vaultY] = await centreOf(marker(page, 'vault'));
  const metresPerPixel = 120 / (vaultX - campX);
  await editor.drag([vaultX, vaultY], [vaultX, vaultY + 40]);
  const { x, y } = (await editor.saved()).bubbles[1];
  expect(Math.hypot(x! - 60, y! - 40 * metresPerPixel)).toBeLessThan(2);
  await drawn(editor);
  const [stillX, stillY] = await centreOf(marker(page, 'camp'));
  expect(Math.hypot(stillX - campX, stillY - campY)).toBeLessThan(3);

  await editor.press('Mod+Z');
  expect((await editor.saved()).bubbles[1]).toMatchObject({ x: 60, y: 0 });
  await drawn(editor);
  const { objects } = await takeGpuTally(page);
  for (const key of ['Mod+Shift+Z', 'Mod+Z']) {
    await editor.press(key);
    await drawn(editor);
  }
  expect((await takeGpuTally(page)).objects).toBeLessThanOrEqual(objects);
});

test('it draws only on change, in few calls, and comes back from a lost context @long', async ({ editor, context }) => {
  await tallyGpu(context);
  await editor.open(PAIR, { land: true });
  const { page } = editor;
  const plain = await picture(editor);
  await takeGpuTally(page);
  await marker(page, 'camp').hover();
  await page.mouse.move(0, 0);
  await drawn(editor);
  expect(await takeGpuTally(page)).toMatchObject({ drawCalls: 0, uploadedBytes: 0 });

  const pictures = new Set([plain]);
  for (const overlay of ['Plates', 'Regions', 'Tiles']) {
    await toggleOverlay(page, overlay);
    pictures.add(await picture(editor));
    expect((await takeGpuTally(page)).mostDrawCallsInAFrame).toBeLessThan(100);
  }
  expect(pictures.size).toBe(4);
  await toggleOverlay(page, 'Tiles');

  const driver = await page
    .locator('.viewport canvas')
    .evaluateHandle((canvas: HTMLCanvasElement) => canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!);
  await driver.evaluate((context) => context.loseContext());
  await expect(page.getByTestId('viewport').getByRole('alert')).toContainText('graphics driver was reset');
  await driver.evaluate((context) => context.restoreContext());
  await expect(page.getByTestId('viewport').getByRole('alert')).toBeHidden();
  expect((await picture(editor)) === plain).toBe(true);

  const [x, y] = await centreOf(page.locator('.viewport-stage'));
  await editor.drag([x, y + 150], [x + 60, y + 150]);
  expect((await picture(editor)) === plain).toBe(false);
});

test('without WebGL the pane says so, and the world is still built', async ({ editor, context }) => {
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await editor.open(PAIR, { land: true });
  await expect(editor.page.getByTestId('viewport').getByRole('alert')).toContainText('needs WebGL 2');
  await editor.built();
});

test('a fault is marked on the land, and a project that cannot be built shows no other’s land', async ({
  editor,
  context,
}) => {
  await tallyGpu(context, { skipsDrawing: true });
  const strokes = [
    {
      id: 'dam',
      brush: 'raise' as const,
      height: 20,
      radius: 16,
      points: [-16, 0, 16].map((y): [number, number] => [0, y]),
    },
  ];
  await editor.open({ ...PAIR, strokes }, { land: true });
  const { page } = editor;
  await drawn(editor);
  await expect(page.locator('.marker[data-kind=fault]').first()).toBeVisible();

  const program = { kind: 'retry', tries: 1, until: ['level.loops >= 2'], body: { kind: 'sequence', steps: [] } };
  const flatRecipe = [{ id: 'grow', name: 'Grow', level: 'flow', program }];
  await editor.switchTo({ ...PAIR, flatRecipe } as ProjectInput, 'hopeless');
  await expect(page.getByTestId('viewport')).toContainText('The land could not be built');
  await expect(page.locator('.marker')).toHaveCount(0);
  await page.getByRole('button', { name: '1 problem' }).click();
  await expect(page.getByRole('region', { name: 'Problems' }).locator('.problem')).toHaveCount(1);
});
