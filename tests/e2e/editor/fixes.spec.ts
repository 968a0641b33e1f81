import { TUNNELS_THAT_CROSS } from '../../shared/world/diagrams';
import { expect, PAIR, test } from './editor';

test('the verdict counts moves and fails on what was not built, and one click mends each', async ({ editor }) => {
  test.slow();
  const [camp, vault] = PAIR.bubbles;
  await editor.open({ ...PAIR, bubbles: [camp, { ...vault, x: -40 }] });
  const { page } = editor;
  const verdict = page.getByTestId('verdict');
  const problems = page.getByRole('region', { name: 'Problems' });
  await editor.built();
  await expect(verdict).toHaveText('The land matches the sketch but for 2 changes');

  await page.getByRole('button', { name: '2 problems' }).click();
  await problems.getByRole('button', { name: 'Accept the moves' }).first().click();
  await expect(verdict).toHaveText('The land matches the sketch');
  const [left, right] = (await editor.saved()).bubbles;
  expect(right.x! - left.x!).toBeGreaterThan(35);
  await editor.press('Mod+Z');
  expect((await editor.saved()).bubbles.map(({ x }) => x)).toEqual([-60, -40]);

  await editor.switchTo(TUNNELS_THAT_CROSS, 'tunnels');
  await expect(verdict).toHaveText('The land does not match the sketch', { timeout: 90_000 });
  await expect(problems).toContainText('was not built as a tunnel');
  await expect(problems, 'no bubble is moved in vain').not.toContainText('from where it was drawn');
  await problems.getByRole('button', { name: 'Accept it as built' }).click();
  await expect(verdict).toHaveText('The land matches the sketch', { timeout: 90_000 });
});
