import { centreOf, expect, PAIR, test, type Editor } from './editor/editor';

const SMALL = { ...PAIR, planet: { tiles: 4000 } };

async function drawn(editor: Editor) {
  await editor.built();
  await expect(editor.page.getByRole('region', { name: 'Planet view' })).toHaveAttribute('data-drawn-step', /\d/);
}

test('a planet is read, measured and steered with the pointer, in a few draw calls', async ({ editor }) => {
  await editor.open({ ...SMALL, surface: 'planet' }, { land: true });
  const { page } = editor;
  const view = page.getByTestId('viewport');
  await drawn(editor);
  const [x, y] = await centreOf(page.locator('.viewport-stage'));

  await page.mouse.move(x, y + 60);
  await expect(view.getByLabel('Tile')).toContainText(/Height.*Rain.*Terrane.*Plate/);
  await page.evaluate(() => {
    const gl = document.querySelector<HTMLCanvasElement>('.viewport canvas')!.getContext('webgl2')!;
    window.drawCalls = 0;
    for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced', 'clear']) {
      const call = gl[name].bind(gl);
      gl[name] = (...parameters) => (
        (window.drawCalls = name === 'clear' ? 0 : window.drawCalls + 1),
        call(...parameters)
      );
    }
  });
  await page.mouse.wheel(0, -1200);
  await expect.poll(() => page.evaluate(() => window.drawCalls)).toBeGreaterThan(5);
  expect(await page.evaluate(() => window.drawCalls)).toBeLessThanOrEqual(20);

  await view.getByRole('button', { name: 'Unroll the map' }).click();
  await view.getByLabel('Overlay').selectOption('Plates');
  await expect(view.getByLabel('Legend')).toContainText('Convergent');
  await drawn(editor);
  await view.getByRole('button', { name: 'Measure a journey' }).click();
  await page.mouse.click(x - 50, y + 30);
  await page.mouse.click(x + 50, y + 30);
  await expect(view.getByLabel('Journey', { exact: true })).toContainText(/Easiest way[\d,]+ km/);
  const towns = view.locator('.marker');
  await towns.first().click();
  await expect(view.getByLabel('Journey', { exact: true })).not.toContainText('Easiest way');
  await towns.last().click();
  await expect(view.getByLabel('Journey', { exact: true })).toContainText(/Easiest way[\d,]+ km/);
  await editor.press('Escape');

  await page.mouse.click(x, y + 30);
  const tip = await centreOf(view.getByTestId('heading'));
  const foot = await centreOf(view.locator('.heading-handle > circle'));
  await editor.drag(tip, [foot[0] + 25, foot[1]]);
  expect(Math.abs(Number(await editor.inspector.getByLabel('Heading').inputValue()) - 90)).toBeLessThan(25);
  expect((await editor.saved()).overrides).toMatchObject([
    { stage: 'weld', attributes: { poleX: expect.any(Number) } },
  ]);
  await editor.press('Mod+Z');
  expect((await editor.saved()).overrides).toEqual([]);

  for (const [name, text] of [
    ['Heading', '200'],
    ['Speed', '0'],
    ['Speed', '30'],
  ]) {
    await editor.inspector.getByLabel(name, { exact: true }).fill(text);
    await editor.press('Enter');
    await expect(editor.inspector.getByLabel('Heading')).toHaveValue('200');
  }
});

test('the surface, a profile and the biome table are edited in the inspector, and saved', async ({ editor }) => {
  await editor.open(SMALL);
  const { inspector } = editor;
  await editor.fill({ Surface: 'Planet', Tiling: 'Hex', Ocean: '60' });
  const peak = inspector.locator('.profile-chart circle').nth(1);
  await peak.scrollIntoViewIfNeeded();
  const [x, y] = await centreOf(peak);
  await editor.drag([x, y], [x, y + 40]);
  await inspector.getByRole('button', { name: /^Desert/ }).click();
  await editor.fill({ 'Drier than': '500' });
  await editor.built();
  await expect(editor.page.getByTestId('verdict')).toHaveAttribute('data-outcome', 'kept');

  const { surface, tiling, planet } = await editor.saved();
  expect([surface, tiling, planet.ocean]).toEqual(['planet', 'hex', 60]);
  expect(planet.profiles.range[1][1]).toBeLessThan(3000);
  expect(planet.biomes.find(({ name }) => name === 'desert')!.belowMm).toBe(500);
});

test('a picture that cannot be made is reported, and the view recovers at the next change', async ({ editor }) => {
  await editor.open({ ...SMALL, surface: 'planet' }, { land: true });
  const { page } = editor;
  const view = page.getByTestId('viewport');
  await drawn(editor);
  // Lines are packed with this, after the ground has been painted.
  await page.evaluate(() => {
    Float32Array.prototype.set = () => {
      Reflect.deleteProperty(Float32Array.prototype, 'set');
      throw new Error('Out of memory.');
    };
  });
  await view.getByLabel('Overlay').selectOption('Plates');
  await expect(page.getByRole('alert')).toContainText(/The 3D view could not be drawn.*Out of memory/);
  await expect(view).not.toHaveAttribute('data-drawn-step');
  await view.getByRole('button', { name: 'Unroll the map' }).click();
  await drawn(editor);
});
