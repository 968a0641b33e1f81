import type { Locator } from '@playwright/test';
import { centreOf, expect, type Editor, type Pixel } from '../editor/editor';

/** The rule editor, as a designer meets it. */
export class RuleEditor {
  constructor(private readonly editor: Editor) {}

  section(name: string) {
    return this.editor.page.getByRole('region', { name: 'Workbench' }).getByRole('region', { name, exact: true });
  }

  get trial() {
    return this.section('Trial');
  }

  get whyNot() {
    return this.trial.getByRole('status');
  }

  async openBuiltIn(set: string, name: string) {
    const { page } = this.editor;
    await page.getByRole('tab', { name: 'Rules' }).click();
    await page.getByLabel('Set of rules').selectOption({ label: set });
    await page
      .locator('.rule-card')
      .filter({ has: page.getByText(name, { exact: true }) })
      .click();
    await page.getByRole('button', { name: 'Edit rule' }).click();
  }

  /** Opens a picker, and goes down its menus. */
  async choose(within: Locator, picker: string, ...path: string[]) {
    const menus = this.editor.page.getByRole('menu');
    await within.getByRole('button', { name: picker, exact: true }).click();
    for (const [depth, name] of path.entries())
      await menus.nth(depth).getByRole('menuitem', { name, exact: true }).click();
    await expect(menus).toHaveCount(0);
  }

  async type(field: Locator, text: string) {
    await field.focus();
    await this.editor.page.keyboard.type(text);
    await this.editor.press('Enter');
  }

  node(half: 'pattern' | 'replacement', name: string) {
    return this.editor.page.getByTestId(half).locator(`.figure-node[data-name=${name}]`);
  }

  async rim(half: 'pattern' | 'replacement', name: string): Promise<Pixel> {
    const { x, y, width } = (await this.node(half, name).boundingBox())!;
    return [x + width / 2, y - 2];
  }
}

const group = (within: Locator, name: string) => within.getByRole('group', { name, exact: true });

/**
 * Builds "My lock" from a blank rule. It locks a free route that has no way round it, and hangs a treasure "Hoard" with
 * a fresh "Brass key" on the near end, unless that has a treasure beside it already. The editor stays open.
 */
export async function buildLockAndKey(editor: Editor): Promise<RuleEditor> {
  const { page } = editor;
  const rules = new RuleEditor(editor);
  const [pattern, replacement] = [rules.section('Pattern'), rules.section('Replacement')];
  await page.getByRole('tab', { name: 'Rules' }).click();
  await rules.choose(page.locator('body'), 'New rule', 'A rule for flow');
  await rules.type(page.getByLabel('Name of the rule'), 'My lock');

  await rules.section('Find').getByRole('button', { name: 'Add bubble' }).click();
  await expect(rules.node('pattern', 'b')).toHaveText(/^2/);
  await expect(rules.node('replacement', 'b')).toHaveText(/^2/);
  await editor.drag(await rules.rim('pattern', 'a'), await centreOf(rules.node('pattern', 'b')));

  await rules.choose(pattern, 'Add a condition', 'a, the bubble', 'depth');
  await rules.choose(group(pattern, 'Condition 1'), 'Comparison', 'below');
  await rules.choose(group(pattern, 'Condition 1'), 'Value', 'b’s depth');
  await rules.choose(pattern, 'Add a condition', 'way, the route', 'only way');
  await rules.choose(pattern, 'Add a condition', 'Other', 'An expression…');
  await expect(group(pattern, 'Condition 3').getByRole('textbox')).toBeFocused();
  await page.keyboard.type('not way.req');
  await editor.press('Enter', 'Enter');
  await rules.choose(pattern, 'Add a condition', 'b, the bubble', 'kind');
  await rules.choose(group(pattern, 'Condition 4'), 'Comparison', 'is not');
  await rules.choose(group(pattern, 'Condition 4'), 'Value', 'treasure');

  await rules.choose(rules.section('Find'), 'Forbid', 'Another bubble joined to a');
  const forbidden = rules.section('Forbidden context 1');
  await rules.choose(forbidden, 'Add a condition', 'c, the bubble', 'kind');
  await rules.choose(group(forbidden, 'Condition 1'), 'Value', 'treasure');

  await rules.section('Make').getByRole('button', { name: 'Add fresh item' }).press('Enter');
  await rules.type(group(replacement, 'key').getByLabel('Value, typed'), 'Brass key');
  await rules.section('Make').getByRole('button', { name: 'Add bubble' }).click();
  await rules.type(group(replacement, 'd').getByLabel('Name', { exact: true }), 'hiding');
  await editor.drag(await rules.rim('replacement', 'a'), await centreOf(rules.node('replacement', 'hiding')));
  await expect(group(replacement, 'path').locator('.role')).toBeInViewport({ ratio: 0.9 });
  const hiding = group(replacement, 'hiding');
  await rules.type(group(hiding, 'Change of label').getByLabel('Value, typed'), 'Hoard');
  await rules.choose(hiding, 'Change hiding', 'kind');
  await rules.choose(group(hiding, 'Change of kind'), 'Value', 'treasure');
  await rules.choose(hiding, 'Change hiding', 'grants');
  await expect(group(hiding, 'Change of grants')).toContainText('the fresh key');
  await rules.choose(replacement, 'Change way', 'requires');
  await expect(group(replacement, 'Change of requires')).toContainText('the fresh key');
  return rules;
}
