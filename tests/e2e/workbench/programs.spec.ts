import { centreOf, expect, PAIR, test } from '../editor/editor';

const CRYPT = {
  bubbles: [...PAIR.bubbles, { id: 'crypt', label: 'Crypt', x: 0, y: 60 }],
  routes: [
    { id: 'in', from: 'camp', to: 'crypt' },
    { id: 'out', from: 'crypt', to: 'vault' },
  ],
};

test('a placeholder is unfolded, asked what made it, rerolled and baked', async ({ editor }) => {
  await editor.open(CRYPT);
  const { page, inspector } = editor;
  const grown = page.locator('.bubble[data-grown=true]');
  await editor.click('Crypt');
  await editor.fill({ Program: 'Dungeon', Rooms: '5' });
  await editor.built();
  await expect(grown).toHaveCount(0);
  await expect(page.locator('#library').getByRole('button', { name: 'Crypt depths grown' })).toBeVisible();
  await page.getByRole('button', { name: /^Unfold its \d rooms/ }).click();
  await expect(grown.first()).toBeAttached();
  await page.getByRole('button', { name: /^Fold its/ }).click();
  expect((await editor.saved()).bubbles).toMatchObject(CRYPT.bubbles.map(({ id, x, y }) => ({ id, x, y })));
  await editor.press('Mod+F');
  await page.keyboard.type('depths');
  await editor.press('Enter');
  await expect(editor.bubble('Crypt depths')).toBeInViewport();
  await page
    .locator('#library')
    .getByRole('button', { name: /^Crypt(?! depths)/ })
    .first()
    .click();
  await editor.press('u', 'u');
  await expect(editor.bubble('Crypt depths')).toBeInViewport();

  await inspector.getByRole('button', { name: 'Reroll', exact: true }).click();
  await editor.built();
  await page.getByRole('button', { name: 'Zoom to fit' }).click();
  await editor.bubble('Crypt depths').click();
  await expect(inspector.getByRole('region', { name: 'Made by', exact: true })).toContainText('Open a placeholder');
  const count = await grown.count();
  await inspector.getByRole('button', { name: 'Bake' }).click();
  await expect(grown).toHaveCount(0);
  const { bubbles } = await editor.saved();
  expect(bubbles).toHaveLength(3 + count);
  expect(bubbles.some(({ program }) => program)).toBe(false);
});

test('a program is built as a tree, and one of its seeds is adopted @long', async ({ editor }) => {
  await editor.open(PAIR);
  const { page } = editor;
  const bench = page.getByRole('region', { name: 'Workbench' });
  await page.getByRole('tab', { name: 'Recipe' }).click();
  await page.getByRole('button', { name: 'New program' }).click();
  await editor.pick(bench.getByLabel('Add a group'), 'Repeat');
  await bench.getByLabel('Count').fill('3');
  await editor.pick(bench.getByLabel('Add a rule').first(), 'Add a branch');
  await editor.pick(bench.getByLabel('Add a rule').last(), 'Join start and goal');
  const kinds = bench.locator('.part-kind');
  await editor.drag(await centreOf(kinds.last()), await centreOf(kinds.first()));
  await bench.getByRole('button', { name: 'Move, nest or delete Repeat' }).click();
  await page.getByRole('menuitem', { name: 'Put inside “Retry until”' }).click();
  await editor.pick(bench.getByLabel('Add a goal'), 'Number of bubbles');
  await bench.getByLabel('Bubbles, at least').fill('5');
  await editor.press('Enter');
  const once = (id) => ({ kind: 'once', rules: [id] });
  const until = ['level.isSound', 'level.bubbles >= 5 and level.bubbles <= 25'];
  expect((await editor.saved()).programs[0].program.steps).toEqual([
    once('join-ends'),
    { kind: 'retry', tries: 40, until, body: { kind: 'times', count: 3, body: once('add-branch') } },
  ]);

  await bench.getByRole('button', { name: 'Seeds' }).click();
  await bench.getByRole('button', { name: 'Adopt seed 2', exact: true }).click();
  await expect(page.locator('.bubble')).toHaveCount(5);
  await expect(bench.getByRole('figure', { name: 'Bubbles' }).getByRole('button')).toHaveAccessibleName('5: 200 seeds');
  expect((await editor.saved()).seed).toBe(2);

  await page.locator('#library').getByRole('button', { name: 'My program' }).click();
  await editor.pick(bench.getByLabel('Add a goal'), 'Number of locks');
  await bench.getByRole('button', { name: 'Run on the sketch' }).click();
  await expect(bench.locator('.goal[data-severity=error]')).toHaveText(/^Locks.*The last try missed this goal/);
  await page.getByRole('button', { name: 'Zoom to fit' }).click();
  await editor.click('Goal');
  await editor.press('Delete');
  await expect(bench.locator('.goal').first()).toContainText('The level has no goal');

  await page.setViewportSize({ width: 1600, height: 800 });
  // The page hears of its new size with the next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await editor.press('Shift+Digit3');
  await expect(page.locator('#land')).toBeVisible();
  const benchShare = async () =>
    (await bench.boundingBox())!.width / (await page.locator('#middle').boundingBox())!.width;
  await expect.poll(benchShare).toBeCloseTo(0.54, 1);
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.locator('#land')).toBeHidden();
  await expect.poll(benchShare).toBeCloseTo(0.67, 1);
});
