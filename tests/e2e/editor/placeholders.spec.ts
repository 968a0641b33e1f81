import { CRAMPED } from '../../shared/flow/placeholderSketches';
import { expect, test } from './editor';

test('folding gives back the room that unfolding made, even after a reroll', async ({ editor }) => {
  const { bubbles, routes } = CRAMPED.enclosedLeaf(1);
  const centresOf = (all) => all.map(({ id, x, y }) => ({ id, x, y }));
  await editor.open({ bubbles: bubbles.map((each) => (each.program ? { ...each, rooms: 4 } : each)), routes });
  await editor.built();
  await editor.click('keep');
  await editor.press('u');
  expect(centresOf((await editor.saved()).bubbles)).not.toEqual(centresOf(bubbles));
  await editor.inspector.getByRole('button', { name: 'Reroll', exact: true }).click();
  await editor.built();
  await editor.inspector.getByRole('button', { name: 'Fold', exact: true }).click();
  const saved = await editor.saved();
  expect(centresOf(saved.bubbles)).toEqual(centresOf(bubbles));
  expect(saved.overrides).toHaveLength(1);
});
