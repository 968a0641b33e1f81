import AxeBuilder from '@axe-core/playwright';
import { writeFileSync } from 'node:fs';
import { centreOf, expect, PAIR, test, type Editor } from './editor';

const WRONG_DOOR = {
  items: [{ id: 'key', label: 'Key', consumable: true }],
  bubbles: [
    { id: 'camp', label: 'Camp', kind: 'start', x: -60, y: 0 },
    { id: 'vault', label: 'Vault', kind: 'goal', x: 40, y: 0 },
    { id: 'cellar', label: 'Cellar', x: -60, y: 85, grants: ['key'] },
    { id: 'shed', label: 'Shed', x: 40, y: 85 },
  ],
  routes: [
    { id: 'gate', from: 'camp', to: 'vault', requires: 'key' },
    { id: 'stairs', from: 'camp', to: 'cellar' },
    { id: 'side', from: 'cellar', to: 'shed', requires: 'key' },
  ],
};

const DIALOG = '[role=dialog], [role=alertdialog], [role=menu]';

const showTab = ({ page }: Editor, name: string | RegExp) =>
  page.getByRole('navigation', { name: 'Analyses' }).getByRole('button', { name }).click();
const showOverlay = ({ page }: Editor, label: string) => page.getByLabel('Canvas overlay').selectOption({ label });
const captionOf = ({ page }: Editor) => page.getByRole('status', { name: 'Overlay' });

test('neither the bar of a replay nor the toolbar covers the play', async ({ editor }) => {
  await editor.sketch({
    ...WRONG_DOOR,
    bubbles: WRONG_DOOR.bubbles.map((bubble) => ({ ...bubble, y: -2 * bubble.y })),
  });
  await showTab(editor, '1 problem');
  await editor.page.getByRole('button', { name: 'Step through' }).click();
  const bar = (await captionOf(editor).boundingBox())!;
  await expect.poll(async () => (await editor.rim('Shed'))[1]).toBeGreaterThan(bar.y + bar.height + 16);

  // From a view of the designer's own, in which the play's start is under the toolbar.
  await editor.press('Escape');
  const [x, toolsY] = await centreOf(editor.page.getByRole('toolbar', { name: 'Sketch' }));
  await editor.page.mouse.move(x, toolsY - 100);
  await editor.page.mouse.down({ button: 'middle' });
  await editor.page.mouse.move(x, 2 * toolsY - 115 - (await editor.centre('Camp'))[1], { steps: 4 });
  await editor.page.mouse.up({ button: 'middle' });
  await editor.page.getByRole('button', { name: 'Step through' }).click();
  await expect.poll(async () => (await editor.centre('Camp'))[1]).toBeLessThan(toolsY - 40);
});

test('a softlock is found, stepped through and mended, and then the path is drawn and paced', async ({ editor }) => {
  await editor.open(WRONG_DOOR);
  const { page, inspector } = editor;
  await showTab(editor, '1 problem');
  await page.getByRole('button', { name: 'Step through' }).click();
  await page.getByRole('button', { name: 'Next move' }).click();
  await expect(captionOf(editor)).toHaveText(/Move 1 of 2: Cellar.*Holding Key/);
  await editor.press(']');
  await expect(page.locator('.halo-text[data-element="bubble:shed"]')).toHaveText('Stuck');

  await page.getByRole('button', { name: /stuck by spending "Key"/ }).click();
  const requires = inspector.getByRole('region', { name: 'To Shed' }).getByLabel('Requires');
  await requires.fill('key or or');
  await expect(inspector.locator('mark')).toHaveText('or');
  await expect(page.getByRole('button', { name: /cannot be read at character 8/ })).toBeVisible();
  await requires.fill('');
  await requires.press('Enter');
  await expect(page.getByText('Craton has found nothing wrong.')).toBeVisible();

  await showOverlay(editor, 'Backtracking');
  await expect(page.locator('.halo-text[data-element="route:stairs"]')).toHaveText('×2');
  await showOverlay(editor, 'Optional content');
  await expect(page.locator('.halos path')).toHaveAttribute('data-element', 'bubble:shed');

  await showTab(editor, 'Pacing');
  await editor.built();
  const cellar = page.getByRole('slider', { name: 'Cellar', exact: true });
  await cellar.hover();
  const [x, y] = await centreOf(cellar);
  await editor.drag([x, y], [x, y - 0.5 * (await page.locator('.plot').boundingBox())!.height]);
  await expect(editor.bubble('Cellar')).toHaveAttribute('data-selected', 'true');
  await editor.press('ArrowRight');
  expect((await editor.saved()).bubbles[2]).toMatchObject({ intensity: 7, duration: 25, x: -60 });
});

test('times and views are measured on the land, and a view is kept with one click', async ({ editor }) => {
  const bubbles = PAIR.bubbles.map((bubble) => ({ ...bubble, x: Math.sign(bubble.x) * 22, zone: 'field', height: 8 }));
  await editor.open({ zones: [{ id: 'field', open: true }], bubbles });
  const { page } = editor;
  await showTab(editor, 'Travel');
  await editor.fill({ Walks: '2' });
  await expect(page.getByRole('row', { name: /To the goal/ })).toHaveText(/0:2[1-5]\.\d/);

  await showTab(editor, 'Views');
  await page.getByRole('button', { name: 'Seen from selection' }).click();
  await editor.click('Camp');
  await expect(page.locator('.viewshed path')).toHaveAttribute('d', /M20 0h0/);
  await page.getByRole('button', { name: 'Keep Camp – Vault' }).click();
  await expect(page.getByRole('heading', { name: '0 undrawn views' })).toBeVisible();
  expect((await editor.saved()).sightlines).toMatchObject([{ from: 'camp', to: 'vault', hidden: false }]);
});

test('annotations, a sticky note and a picture are saved, and twins follow a drag', async ({ editor }) => {
  await editor.sketch(PAIR);
  const { page, inspector, desktop } = editor;
  await editor.click('Camp');
  await inspector.getByRole('button', { name: 'Add property' }).click();
  await editor.fill({
    Team: 'red',
    Colour: 'Pink',
    Tags: 'safe, lit',
    Notes: 'Quiet.',
    'Name of property 1': 'level',
    'Value of level': '3',
  });
  await page.mouse.click(...(await editor.pixel(0, -50)));
  await editor.press('T');
  await page.getByLabel('Note in place').fill('Too short?');
  await editor.press('Mod+Enter', 'Escape');

  writeFileSync(desktop.path('map.png'), await page.screenshot({ clip: { x: 0, y: 0, width: 60, height: 40 } }));
  desktop.willAnswer(desktop.path('map.png'));
  await inspector.getByRole('button', { name: 'Choose reference image…' }).click();
  await expect(page.getByRole('img', { name: 'Reference' })).toHaveJSProperty('naturalWidth', 60);
  await editor.fill({ Symmetry: 'Top and bottom' });
  await editor.press('0');
  await expect(page.locator('.bubble')).toHaveCount(4);
  const camp = page.locator('[data-id="bubble:camp"]');
  await camp.locator('.grip').hover();
  const [x, y] = await centreOf(camp);
  await editor.drag([x, y], [x - 30, y - 25]);

  const { bubbles, stickyNotes, reference, symmetry } = await editor.saved();
  const written = { color: 'pink', tags: ['safe', 'lit'], notes: 'Quiet.', properties: { level: 3 } };
  expect(bubbles[0]).toMatchObject({ ...written, team: 'red' });
  expect(bubbles[0].y).toBeLessThan(-5);
  expect(bubbles[2]).toMatchObject({
    ...written,
    team: 'blue',
    x: bubbles[0].x,
    y: expect.closeTo(2 * symmetry!.y - bubbles[0].y!),
  });
  expect(stickyNotes).toMatchObject([{ text: 'Too short?', y: expect.closeTo(-50, -1) }]);
  expect(reference?.image).toMatch(/^data:image\/webp/);
});

test('no panel or dialog has a serious accessibility finding, in dark or in light @long', async ({ editor }) => {
  await editor.open({
    ...WRONG_DOOR,
    zones: [{ id: 'yard' }],
    stickyNotes: [{ id: 'note', text: 'Ask', x: 0, y: -50 }],
  });
  const { page } = editor;
  await editor.built();
  const findings = new Set<string>();
  async function audit(theme: number, within = 'html') {
    // Only colours change with the theme.
    const rules = theme > 0 ? { runOnly: ['color-contrast'] } : {};
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .include(within)
      .options({ ...rules, resultTypes: ['violations'] })
      .analyze();
    for (const { id, nodes } of violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')) {
      for (const { html, any } of nodes) findings.add(`${id}: ${html.slice(0, 140)} ${any[0]?.message ?? ''}`);
    }
  }
  const tab = (name: string) => page.getByRole('tab', { name, exact: true }).click();
  for (let theme = 0; theme < 2; theme++) {
    await showTab(editor, /problem/);
    await page.getByRole('button', { name: 'Step through' }).click();
    await tab('Outline');
    await audit(theme);
    await page.getByRole('button', { name: /stuck by/ }).click();
    await tab('Rules');
    await tab('Pacing');
    await audit(theme);
    await tab('Recipe');
    await tab('Travel');
    await tab('Regions');
    await expect(page.getByRole('table')).toBeVisible();
    await audit(theme);
    await tab('Views');
    await tab('Flow');
    await expect(page.getByRole('heading', { name: /undrawn/ })).toBeVisible();
    await audit(theme);
    await tab('Outline');
    const dialogs = [
      () => editor.press('Mod+K'),
      () => editor.press('?'),
      () => editor.desktop.menu('File', 'Start screen'),
      () => editor.desktop.menu('Sketch', 'Scale the whole sketch…'),
      () => editor.bubble('Camp').locator('.grip').click({ button: 'right' }),
      () => editor.press('Shift+N').then(() => editor.desktop.menu('File', 'New')),
    ];
    for (const open of dialogs) {
      await open();
      await page
        .locator(DIALOG)
        .evaluate((dialog) => Promise.all(dialog.getAnimations().map(({ finished }) => finished)));
      await audit(theme, DIALOG);
      await editor.press('Escape');
      await expect(page.locator(DIALOG)).toHaveCount(0);
    }
    await editor.desktop.menu('View', 'Switch dark and light theme');
  }
  expect([...findings]).toEqual([]);
});

test('an overlay’s numbers keep off the names that large bubbles hold', async ({ editor }) => {
  await editor.sketch({ ...PAIR, bubbles: PAIR.bubbles.map((bubble) => ({ ...bubble, radius: 30 })) });
  await editor.page.getByLabel('Canvas overlay').selectOption({ label: 'Critical path' });
  await expect(editor.bubble('Camp')).toHaveAttribute('data-size', 'large');
  const number = (await editor.page.locator('.halo-text[data-element="bubble:camp"]').boundingBox())!;
  const name = (await editor.bubble('Camp').locator('.name').boundingBox())!;
  expect(number.y).toBeGreaterThan(name.y + name.height);
});
