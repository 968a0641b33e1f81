import type { Locator } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { readProject } from '../../../shared/formats/craton';
import { TERRAINS } from '../../../shared/project/presets/terrains';
import { centreOf, expect, PAIR, test, type Editor } from '../editor/editor';
import { RuleEditor } from './ruleEditor';

const benchOf = ({ page }: Editor) => page.getByRole('region', { name: 'Workbench' });
const button = (within: Pick<Locator, 'getByRole'>, name: string) => within.getByRole('button', { name, exact: true });

/** With a pause in which the page can change under the pointer. */
async function doubleClick({ page }: Editor, target: Locator, pauseMs: number) {
  await target.hover();
  await page.mouse.move(...(await centreOf(target)));
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.waitForTimeout(pauseMs);
  }
}

test('in a program, a key or a double click does one thing, and a deletion says what it costs', async ({ editor }) => {
  const cave = { id: 'cave', label: 'Cave', x: 0, y: 70, program: 'mine', rooms: 4 };
  const program = { kind: 'retry' as const, tries: 3, until: ['level.bubbles >= 2 and level.bubbles <= 40'] };
  const body = { kind: 'once' as const, rules: ['join-ends'] };
  await editor.sketch({
    ...PAIR,
    bubbles: [...PAIR.bubbles, cave],
    programs: [{ id: 'mine', name: 'Mine', program: { ...program, body } }],
    strokes: [{ id: 'dab', brush: 'paint', type: 'grove', radius: 5, points: [[0, 0]] }],
    tileTypes: [{ id: 'grove', label: 'Grove', parent: 'forest' }],
  });
  const { page, desktop } = editor;
  const bench = benchOf(editor);
  await editor.click('Cave');
  await button(editor.inspector, 'Grant an item').focus();
  await editor.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'Escape');

  await page.getByRole('tab', { name: 'Recipe' }).click();
  await button(page.locator('#library'), 'Mine').click();
  for (const name of ['Add a rule', 'Add a group', 'Add a goal', 'Add a rival rule']) {
    await button(bench, name).first().focus();
    await editor.press('ArrowDown', 'ArrowDown', 'l', 'ArrowUp', 'Escape');
    await expect(page.getByRole('menu')).toHaveCount(0);
  }
  await bench.getByLabel('Bubbles, at least').fill('50');
  await editor.press('Enter');
  await expect(bench.getByLabel('Bubbles, at most')).toHaveValue('50');
  await editor.press('Mod+Z');
  await desktop.expectTitle('level – Craton');

  await button(bench, 'Add a rule').last().focus();
  await editor.press('Enter');
  await page.keyboard.type('valve');
  await editor.press('Enter');
  await expect(bench.locator('.part-chip')).toHaveText(['Join start and goal', 'Valve']);

  await button(bench, 'Delete the program').click();
  await expect(page.getByText('Placeholders that are now plain bubbles: “Cave”.')).toBeVisible();
  await desktop.menu('Edit', 'Undo');
  // The copy's Delete comes to lie where Duplicate was.
  await button(page.locator('#library'), 'Dungeon').click();
  await doubleClick(editor, button(bench, 'Duplicate the program'), 200);
  await expect(bench.getByLabel('Name of the program')).toHaveValue('Dungeon copy');
  const saved = await editor.saved();
  expect(saved.programs.map(({ name }) => name)).toEqual(['Mine', 'Dungeon copy']);
  expect([saved.bubbles[2], saved.items]).toMatchObject([cave, []]);

  await desktop.menu('World', 'Edit tile types');
  await button(bench, 'Grove').click();
  await button(bench, 'Delete the type').click();
  await expect(page.getByText('1 brush stroke can no longer paint anything.')).toBeVisible();
});

test('a match is applied once, and a copy of a rule is tried and run where its original is', async ({ editor }) => {
  await editor.open(PAIR);
  const { page } = editor;
  const [bench, rules, bubbles] = [benchOf(editor), new RuleEditor(editor), page.locator('.bubble')];
  await page.getByRole('tab', { name: 'Rules' }).click();
  await page.locator('.rule-card', { hasText: 'Lock and key' }).click();
  await doubleClick(editor, page.locator('.match').first(), 0);
  await page.locator('.rule-card', { hasText: 'Add a branch' }).click();
  await doubleClick(editor, page.locator('.match').first(), 200);
  await expect(bubbles).toHaveCount(4);
  await button(page, 'Edit rule').click();
  await doubleClick(editor, button(rules.trial, 'Apply'), 200);
  await expect(rules.whyNot).toContainText('Applied at');
  await expect(bubbles).toHaveCount(5);
  await expect(page.getByText('was not applied')).toHaveCount(0);

  await rules.openBuiltIn('Regions', 'Fold mountains');
  await expect(page.getByRole('img', { name: 'Before and after “Grow a forest”' })).toHaveText('regionforest');
  await button(bench, 'Duplicate rule').click();
  const offer = bench.getByRole('group', { name: 'No stage runs this rule yet.' });
  await expect(offer).toBeVisible();
  await expect(rules.trial).toContainText('At “Shape the wilderness”', { timeout: 60_000 });
  await rules
    .section('Replacement')
    .getByRole('group', { name: 'Change of terrain' })
    .getByRole('button')
    .filter({ hasText: 'mountain' })
    .click();
  for (const { id: name } of TERRAINS.builtIn)
    await expect(page.getByRole('menuitem', { name, exact: true })).toBeAttached();
  await editor.press('Escape');
  await button(offer, 'Run in place of “Fold mountains”').click();
  await expect(offer).toHaveCount(0);
  const stages = JSON.stringify((await editor.saved()).flatRecipe);
  expect(stages.match(/fold-mountains[\w-]*/g)).toEqual(['fold-mountains-2']);
});

test('the seed browser opens on what was grown, and adopts the level in its picture', async ({ editor, desktop }) => {
  await editor.sketch({
    ...PAIR,
    grownBy: 'hub-quest',
    symmetry: { kind: 'left-right' },
  });
  const { page } = editor;
  const bench = benchOf(editor);
  await desktop.menu('World', 'Browse seeds');
  await expect(bench.getByLabel('What to grow').locator(':checked')).toHaveText('Hub and quests');
  const picture = button(bench, 'Adopt seed 2');
  await picture.click();
  const count = Number(/(\d+) bubbles/.exec(await picture.locator('.note').innerText())![1]);
  await expect(page.getByText('Symmetry is off')).toBeVisible();
  expect((await editor.saved()).bubbles).toHaveLength(count);
  await desktop.menu('Edit', 'Undo');
  expect(await editor.saved()).toMatchObject({ ...PAIR, symmetry: { kind: 'left-right' } });
});

test('symmetric placeholders of an earlier save are updated, browsed after a reroll, and baked', async ({ editor }) => {
  const { keptRules } = readProject(readFileSync('tests/fixtures/generator-4.craton', 'utf8'), 'old');
  const cave = { program: 'dungeon', rooms: 7, y: 0 };
  await editor.open({
    keptRules,
    overrides: ['west', 'east'].map((id) => ({ target: `bubble:${id}`, seed: 9 })),
    symmetry: { kind: 'left-right' },
    bubbles: [
      { id: 'camp', kind: 'start', x: 0, y: 0 },
      { id: 'west', x: -150, ...cave },
      { id: 'east', x: 150, ...cave },
    ],
    routes: ['west', 'east'].map((to) => ({ id: to, from: 'camp', to })),
  });
  const { page } = editor;
  await editor.saved();
  await page.getByRole('tab', { name: 'Rules' }).click();
  await page.getByLabel('Set of rules').selectOption({ label: 'This project’s' });
  await expect(page.locator('.rule-card')).toHaveCount(0);
  await page.getByRole('tab', { name: 'Recipe' }).click();
  await button(page.locator('#library'), 'Dungeon').click();
  const offer = benchOf(editor).getByRole('group', { name: /keeps an earlier version of “Add a task”/ });
  await button(offer, 'Update').click();
  await expect(offer).toHaveCount(0);
  await editor.desktop.menu('World', 'Browse seeds');
  const pictures = [1, 2, 3, 4].map((seed) => button(page, `Adopt seed ${seed}`).locator('svg').first().innerHTML());
  expect(new Set(await Promise.all(pictures)).size).toBeGreaterThan(1);
  await button(page, 'Close the workbench').click();

  await editor.built();
  await editor.click('west');
  await button(editor.inspector, 'Bake').click();
  const { bubbles, symmetry } = await editor.saved();
  expect([bubbles.length > 5, bubbles.some(({ program }) => program), symmetry?.kind]).toEqual([
    true,
    false,
    'left-right',
  ]);
  expect(bubbles.reduce((sum, { x }) => sum + x!, 0)).toBeCloseTo(0);
});

test('a ground is resized by hand, and a slip in a rule is named in Problems and in its editor', async ({ editor }) => {
  const match = { nodes: { a: { type: 'region' } }, where: ['a.role == "corridor"'] };
  await editor.open({
    ...PAIR,
    rules: [{ id: 'mine', name: 'Mine', level: 'regions', match, replace: { set: { a: { widht: '12' } } } }],
    flatRecipe: [{ id: 'mine', name: 'Own', after: 'places', program: { kind: 'once', rules: ['mine'] } }],
  });
  const { page, inspector } = editor;
  await editor.built();
  await editor.click('Camp');
  await inspector.getByRole('region', { name: 'What it became' }).getByRole('button', { name: 'Camp ground' }).click();
  await expect(inspector.getByLabel('Radius', { exact: true })).toHaveAttribute('placeholder', '20 (auto)');
  await editor.fill({ Radius: '9', Mound: 'Yes' });
  expect((await editor.saved()).overrides).toEqual([
    { target: 'region:ground.camp', stage: 'places', attributes: { radius: 9, mound: true } },
  ]);

  const slip = /othing reads a corridor’s “widht”. Did you mean "width"/;
  await page.getByRole('button', { name: '1 problem' }).click();
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText(slip);
  await page.getByRole('tab', { name: 'Recipe' }).click();
  await button(page.locator('#library'), 'Mine').click();
  await expect(benchOf(editor).getByRole('status').filter({ hasText: slip })).toHaveCount(1);
  await button(benchOf(editor), 'Change a').click();
  await expect(page.getByRole('menuitem', { name: /^winding/ })).toBeVisible();
  await expect(page.getByRole('menuitem', { name: /^(dressing|open)/ })).toHaveCount(0);
});
