import { centreOf, expect, PAIR, test } from '../editor/editor';
import { buildLockAndKey, RuleEditor } from './ruleEditor';

const CHAIN = {
  bubbles: [...PAIR.bubbles, { id: 'ford', label: 'Ford', x: 0, y: 70 }],
  routes: [
    { id: 'road', from: 'camp', to: 'ford' },
    { id: 'stair', from: 'ford', to: 'vault' },
  ],
};

/** Runs the rule in a program, takes its other match, and sees the same step after a restart. It then stops running it. */
async function stepThroughInAProgram(editor) {
  const button = (name) => editor.page.getByRole('button', { name, exact: true });
  const step = () => editor.page.getByTestId('step');
  await editor.page.getByRole('tab', { name: 'Recipe' }).click();
  await button('New program').click();
  await editor.pick(editor.page.getByLabel('Add a rule'), 'My lock');
  await button('Run on the sketch').click();
  await expect(editor.page.locator('.bubble[data-grown=true]')).toHaveCount(1);
  await editor.built();
  await button('Run to a rule').click();
  await editor.page.keyboard.type('lock my');
  await expect(editor.page.getByRole('dialog', { name: 'Run to a rule' }).getByRole('option')).toHaveText([
    'My lock1 step',
  ]);
  await editor.press('Enter');
  await expect(step()).toContainText('My lock');
  await button('Matches').click();
  const other = editor.page.getByRole('dialog', { name: 'Matches' }).locator('.row[aria-current=false]');
  const place = await other.innerText();
  await expect(step()).not.toContainText(place);
  await other.click();
  await expect(step()).toContainText(place);
  await editor.built();
  const chosen = await step().innerText();

  await editor.saved();
  await editor.desktop.restart(editor.file);
  await editor.built();
  await button('First step').click();
  await expect(step()).toHaveText(chosen, { useInnerText: true });
  await expect(button('Chosen')).toBeVisible();
  await button('Last step').click();
  await editor.page.getByRole('tab', { name: 'Recipe' }).click();
  await button('My program').first().click();
  await button('Run on the sketch').click();
}

test('lock and key is built from a blank rule, by pointer and keyboard, run in a program, and applied @long', async ({
  editor,
}) => {
  await editor.open(CHAIN);
  const rules = await buildLockAndKey(editor);
  await expect(rules.trial.getByRole('heading')).toHaveText('2 matches');

  await stepThroughInAProgram(editor);
  await editor.page.getByRole('region', { name: 'Workbench' }).getByRole('button', { name: 'My lock' }).click();

  await rules.trial.getByRole('button', { name: 'Ford – Vault' }).click();
  await expect(rules.trial.getByRole('list')).toContainText('The route Ford – Vault: requires → “Brass key”');
  await rules.trial.getByRole('button', { name: 'Apply' }).click();
  await expect(rules.trial.getByRole('heading')).toHaveText('1 match');
  await expect(rules.whyNot).toHaveText('Applied at Ford – Vault.');

  const { items, bubbles, routes, rules: saved } = await editor.saved();
  const hiding = bubbles.find(({ label }) => label === 'Hoard')!;
  expect(items).toMatchObject([{ id: 'brass_key', label: 'Brass key' }]);
  expect(hiding.grants).toEqual(['brass_key']);
  expect(routes).toMatchObject([{ requires: '' }, { requires: 'brass_key' }, { from: 'ford', to: hiding.id }]);
  expect(saved).toMatchObject([
    {
      name: 'My lock',
      match: { where: ['a.depth < b.depth', 'way.onlyWay', 'not way.requires', 'b.kind != "treasure"'] },
      forbid: [{ where: ['c.kind == "treasure"'] }],
    },
  ]);

  await editor.page.getByRole('button', { name: 'Zoom to fit' }).click();
  await editor.click('Camp', 'Ford');
  await expect(rules.whyNot).toHaveText('It matches here, with Camp as a and Ford as b.');
  await editor.click('Vault', 'Ford');
  await expect(rules.whyNot).toContainText('“Requires” of the route Ford – Vault is “Brass key”, and must have none');

  await rules.section('Pattern').getByRole('button', { name: 'Add a condition' }).first().click();
  await editor.page.getByRole('menuitem', { name: 'a, the bubble' }).hover();
  await editor.page.getByRole('group', { name: 'What it is' }).getByRole('menuitem', { name: 'label' }).hover();
  await editor.page.keyboard.type('one way');
  await expect(editor.page.getByRole('menuitem').first()).toHaveAccessibleName('one way');
  await editor.press('Enter');
  await expect(rules.section('Pattern').getByRole('group', { name: 'Condition 5' })).toContainText('way: one way');

  // The inspector's bin comes to lie under the pointer.
  await editor.click('Vault');
  const corner = await centreOf(editor.page.getByRole('button', { name: 'Close the workbench' }));
  await editor.page.mouse.dblclick(...corner, { delay: 100 });
  await expect(editor.inspector).toBeVisible();
  expect((await editor.saved()).bubbles).toHaveLength(4);
  await editor.page.mouse.click(...corner);
  await expect(editor.bubble('Vault')).toHaveCount(0);
});

test('a built-in rule is changed, faulted, reset and carried in a pack', async ({ editor, desktop }) => {
  await editor.open(PAIR);
  const { page } = editor;
  const rules = new RuleEditor(editor);
  await rules.openBuiltIn('Plates', 'Found a craton');
  await expect(rules.trial.getByRole('heading')).toHaveText(/^[1-9]\d* match/);

  await page.getByRole('region', { name: 'Workbench' }).focus();
  await editor.press('Mod+A', 'Mod+X', 'Mod+D', 'Delete', 'ArrowLeft', 'b');
  expect((await editor.saved()).bubbles).toMatchObject(PAIR.bubbles);

  const condition = rules.section('Pattern').getByRole('group', { name: 'Condition 1' });
  const sketchWidth = async () => (await page.locator('#canvas').boundingBox())?.width ?? 0;
  const benchWidth = async () => (await page.getByRole('region', { name: 'Workbench' }).boundingBox())!.width;
  const widthBeside = await sketchWidth();
  await page.getByRole('button', { name: 'Maximise the workbench' }).click();
  await expect.poll(benchWidth).toBeGreaterThan(page.viewportSize()!.width - 10);
  await expect(rules.trial.getByRole('heading')).toBeInViewport();
  await editor.press('Shift+Digit6');
  await expect.poll(sketchWidth).toBeCloseTo(widthBeside, -1);

  await condition.getByLabel('Write as an expression').click();
  await expect(condition.getByRole('textbox')).toBeFocused();
  await editor.press('Mod+A');
  await page.keyboard.type('a.bubbles = 9');
  await expect(condition.getByRole('status')).toHaveText('To compare, write "==".');
  await expect(condition.locator('mark')).toHaveText('=');
  await editor.press('Enter');
  expect((await editor.saved()).rules).toMatchObject([{ id: 'found-craton' }]);

  await condition.getByRole('textbox').fill('a.bubbles > 9');
  await expect(rules.trial.getByRole('heading')).toHaveText('0 matches');
  desktop.willAnswer(desktop.path('mine.craton-pack'), desktop.path('mine.craton-pack'));
  await desktop.menu('File', 'Export pack…');
  await expect(page.getByText('Exported 1 rule')).toBeVisible();
  await page.getByRole('button', { name: 'Reset to built-in' }).click();
  await expect(rules.trial.getByRole('heading')).toHaveText(/^[1-9]\d* match/);

  await desktop.menu('File', 'Import pack…');
  await expect(rules.trial.getByRole('heading')).toHaveText('0 matches');
  await desktop.menu('Edit', 'Undo');
  await expect(rules.trial.getByRole('heading')).toHaveText(/^[1-9]\d* match/);
  expect((await editor.saved()).rules).toEqual([]);
});
