import { SCENE } from '../../../shared/layers/scene';
import { markersOf } from '../../../shared/scene/markers';
import { buildWorld } from '../../shared/world/buildWorld';
import { centreOf, expect, test } from '../editor/editor';
import { tallyGpu } from '../gpuTally';

const GLADE = {
  bubbles: [
    { id: 'camp', label: 'Camp', kind: 'start', x: -70, y: 0, radius: 12 },
    { id: 'glade', label: 'Glade', kind: 'arena', x: 0, y: 0, radius: 26 },
    { id: 'exit', label: 'Exit', kind: 'goal', x: 70, y: 0, radius: 12 },
  ],
  routes: [
    { id: 'in', from: 'camp', to: 'glade' },
    { id: 'out', from: 'glade', to: 'exit' },
  ],
} as const;

test('three wolves, a patrol and a checkpoint are placed by pointer, and hold through a new seed', async ({
  editor,
  context,
}) => {
  await tallyGpu(context, { skipsDrawing: true });
  await editor.open(GLADE, { land: true });
  const { page, inspector } = editor;
  const viewport = page.getByTestId('viewport');
  const drawn = async () => {
    await editor.built();
    await expect(viewport).toHaveAttribute('data-drawn-step', /\d/);
  };
  await drawn();
  await editor.click('Glade');
  for (const key of ['7', 'f']) {
    await editor.press(key);
    await drawn();
  }
  const [x, y] = await centreOf(viewport.locator('canvas'));
  const take = (name: string) => editor.pick(viewport.getByRole('button', { name: 'Place something' }), name);
  const generated = viewport.locator('.entity[data-element*="glade/"]');
  await expect(generated).toHaveCount(3);

  await take('Patrol');
  await page.mouse.click(x - 40, y + 40);
  await page.mouse.click(x, y + 50);
  await page.mouse.dblclick(x + 40, y + 40);
  await inspector.getByRole('button', { name: 'Remove point 2' }).click();
  await take('Enemy');
  await page.mouse.click(x - 40, y - 40);
  await page.mouse.click(x, y - 50);
  await editor.fill({ Kind: 'wolf', Patrol: 'Patrol' });
  await expect(viewport.getByTestId('reference')).toHaveCount(2);
  await page.mouse.click(x + 40, y - 40);
  await take('Checkpoint');
  await page.mouse.click(x + 50, y);
  await editor.press('Escape');
  await page.getByRole('button', { name: 'Wolf' }).first().click();
  await inspector.getByRole('button', { name: 'Edit the type' }).click();
  await page.getByLabel('Field 1 name').fill('species');
  await editor.press('Enter');
  await expect(generated).toHaveCount(0);
  await page.getByRole('navigation', { name: 'Analyses' }).getByRole('button', { name: 'Pacing' }).click();
  await expect(page.locator('.analysis-summary')).toContainText(/3 enemies, at most \d:\d\d since a checkpoint/);

  const project = await editor.saved();
  const [patrol, ...others] = project.entities;
  expect(patrol.points).toHaveLength(1);
  const wolf = { type: 'enemy', bubble: 'glade', fields: { species: 'wolf', patrol: patrol.id } };
  expect(others).toMatchObject([wolf, wolf, wolf, { type: 'checkpoint' }]);
  const world = buildWorld({ ...project, seed: 2 });
  expect(world.report.problems).toEqual([]);
  expect(
    markersOf(world.layer(SCENE), 'entity').flatMap(({ type, position: [x, , y] }) =>
      type === 'spawn' ? [] : { type, x, y },
    ),
  ).toEqual(project.entities.map(({ type, x, y }) => ({ type, x, y })));
});
