import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { exportWorld } from '../../../shared/formats/exportWorld';
import type { Project } from '../../../shared/project/schema';
import { TIERS } from '../../../shared/rewrite/scope';
import { buildWorld } from '../../shared/world/buildWorld';
import { centreOf, expect, PAIR, test, type Editor } from './editor';

const digest = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

async function exported({ desktop, page }: Editor): Promise<Uint8Array> {
  const path = desktop.path('world.glb');
  writeFileSync(path, '');
  desktop.willAnswer(path);
  await desktop.menu('File', 'Export GLB…');
  await page.getByRole('alert').filter({ hasText: 'Exported' }).getByRole('button').click();
  return readFileSync(path);
}

const timelineOf = ({ page }: Editor) => page.getByRole('slider', { name: 'Timeline' });
const stepOf = async (editor: Editor) => Number(await timelineOf(editor).getAttribute('aria-valuenow'));

async function scrubToEndOf(editor: Editor, level: string) {
  const { x, y, width, height } = (await timelineOf(editor).locator(`[data-tier=${level}]`).last().boundingBox())!;
  await editor.page.mouse.click(x + width - 1, y + height / 2);
}

test('a sketch is drawn, grown by a rule, stepped through, saved, and found again', async ({ editor, desktop }) => {
  test.slow();
  await editor.open({});
  const { page } = editor;
  await page.mouse.dblclick(...(await editor.pixel(-80, -30)));
  await editor.name('Camp');
  await page.mouse.dblclick(...(await editor.pixel(0, 20)));
  await editor.name('Ford');
  await editor.drag(await editor.rim('Camp'), await editor.centre('Ford'));
  await editor.drag(await editor.rim('Ford'), await editor.pixel(80, -30));
  await editor.name('Vault');
  await expect(page.locator('.route')).toHaveCount(2);

  await page.getByRole('tab', { name: 'Rules' }).click();
  await page.getByRole('button', { name: /Lock and key 2 matches/ }).click();
  const match = page.getByRole('button', { name: 'Ford – Vault' });
  await match.hover();
  await expect(page.locator('.bubble[data-emphasis=matched]')).toHaveText(['Ford', 'Vault']);
  await match.click();
  await expect(page.locator('.bubble')).toHaveCount(4);
  await editor.built();

  const last = await stepOf(editor);
  await page.getByRole('button', { name: 'Step back' }).click();
  await expect(page.getByTestId('step')).toContainText(`${last} of ${last + 1}`);
  await page.getByRole('button', { name: 'Step forward' }).click();
  await expect(page.getByTestId('step')).toContainText(`${last + 1} of ${last + 1}`);

  await page.getByRole('button', { name: '3D view' }).click();
  const pictures = new Set<string>();
  for (const level of TIERS) {
    await scrubToEndOf(editor, level);
    const viewport = page.getByTestId('viewport');
    await expect(viewport).toHaveAttribute('data-drawn-step', String(await stepOf(editor)), { timeout: 60_000 });
    pictures.add(digest(await viewport.locator('canvas').screenshot()));
  }
  expect(pictures.size).toBe(TIERS.length);

  const project = await editor.saved();
  expect(project.routes.filter(({ requires }) => requires === project.items[0].id)).toHaveLength(1);
  await expect(page.getByTestId('verdict')).toHaveAttribute('data-outcome', buildWorld(project).report.promise);
  await desktop.restart();
  desktop.willAnswer(editor.file);
  await desktop.menu('File', 'Open…');
  await expect(editor.page.locator('.bubble')).toHaveCount(4);
  expect(await editor.saved()).toEqual(project);
});

test('the worker, with a warm cache and a dropped build behind it, makes the bytes that Node makes', async ({
  editor,
}) => {
  test.slow();
  await editor.open({
    items: [{ id: 'key' }],
    bubbles: [...PAIR.bubbles, { id: 'hermit', label: 'Hermit', x: -60, y: 90, grants: ['key'] }],
    routes: [
      { ...PAIR.routes[0], requires: 'key' },
      { id: 'path', from: 'camp', to: 'hermit' },
    ],
    sightlines: [{ id: 'view', from: 'camp', to: 'vault' }],
  });
  await editor.built();
  await editor.click('Hermit');
  await editor.press('Shift+N');
  // Until the build is under way or, on a very quick machine, over.
  await editor.page.waitForFunction(() => document.querySelector('progress')?.value !== 0);
  await expect(editor.page.getByTestId('step'), 'The old world stays').toBeVisible();
  await editor.press('Mod+Z', 'Shift+ArrowUp');
  const project = await editor.saved();
  await editor.built();
  expect(digest(await exported(editor))).toBe(digest(await exportWorld(buildWorld(project), 'glb')));
});

test('the timeline plays, and a rule’s step is named, lit, and traced from what it made', async ({ editor }) => {
  await editor.open(PAIR);
  await editor.built();
  const { page } = editor;
  await editor.press('k');
  await expect(page.getByRole('tab', { name: 'Plates' })).toHaveAttribute('aria-selected', 'true');
  await editor.press('End');

  const { steps } = buildWorld(await editor.saved()).report;
  const index = steps.findIndex(({ rule, changed }) => rule && changed.some((id) => id.startsWith('plate:')));
  const plate = page.getByTestId(`rf__node-${steps[index].changed.find((id) => id.startsWith('plate:'))}`);
  await editor.press('Home', ...Array<string>(index).fill('.'));
  await expect(page.getByTestId('step')).toContainText(steps[index].name);
  await expect(plate.locator('.derived-node')).toHaveAttribute('data-emphasis', 'changed');

  await page.mouse.click(...(await centreOf(plate.locator('.dot'))));
  await editor.press('.');
  await editor.inspector.getByRole('button', { name: `${steps[index].name} step ${index + 1}` }).click();
  expect(await stepOf(editor)).toBe(index);
});

test('a pinned ground outlasts a reroll of the rest, and undo takes both back', async ({ editor }) => {
  const outlineOf = (project: Project, bubble: string) => {
    const world = buildWorld(project);
    const { graph, picture } = world.frameAt(world.report.steps.length - 1);
    const ground = graph.nodes.find(({ attributes }) => attributes.parent === bubble && attributes.role === 'ground')!;
    return picture.floors!.find(({ element }) => element === ground.id)!.points.filter((_, at) => at % 3 !== 1);
  };
  await editor.open(PAIR);
  const before = await editor.saved();
  await editor.click('Camp');
  await editor.inspector.getByRole('button', { name: 'Pin this, reroll the rest' }).click();
  await expect(editor.bubble('Camp').getByTitle('Pinned')).toBeVisible();
  const after = await editor.saved();
  expect(outlineOf(after, 'bubble:camp')).toEqual(outlineOf(before, 'bubble:camp'));
  expect(outlineOf(after, 'bubble:vault')).not.toEqual(outlineOf(before, 'bubble:vault'));

  await editor.press('p');
  expect(await editor.saved()).toEqual({ ...before, seed: after.seed });
  await editor.press('Mod+Z', 'Mod+Z');
  expect(await editor.saved()).toEqual(before);
});

test('a barrier’s form is chosen by hand, and a rule is switched off', async ({ editor }) => {
  await editor.open({ bubbles: [PAIR.bubbles[0], { ...PAIR.bubbles[1], x: 30 }] });
  await editor.built();
  await editor.click('Camp');
  await editor.inspector
    .getByRole('region', { name: 'Barriers' })
    .getByRole('button', { name: 'Camp | Vault' })
    .click();
  await expect(editor.page.getByRole('tab', { name: 'Regions' })).toHaveAttribute('aria-selected', 'true');
  await editor.fill({ Form: 'River' });
  await editor.page.getByRole('tab', { name: 'Recipe' }).click();
  await editor.page.getByRole('switch', { name: 'Weld plates' }).click();

  const world = buildWorld(await editor.saved());
  const barriers = world
    .finalGraph()
    .nodesOfType('region')
    .filter(({ attributes }) => attributes.role === 'barrier');
  expect(barriers).toMatchObject([{ attributes: { form: 'river' } }]);
  expect(world.project.rulesOff).toEqual(['weld-plates']);
});

test('an override whose target is gone is listed as a problem until it is removed', async ({ editor }) => {
  await editor.open({ ...PAIR, overrides: [{ target: 'bubble:gone', seed: 3 }] });
  await editor.page.getByRole('button', { name: '1 problem' }).click();
  await editor.page.getByRole('region', { name: 'Problems' }).getByRole('button', { name: /gone/ }).click();
  await editor.inspector.getByRole('button', { name: 'Leave it to the rules' }).click();
  await expect(editor.page.getByRole('button', { name: 'No problems' })).toBeVisible();
});

test('the plates open with their whole map in the pane', async ({ editor }) => {
  await editor.open(PAIR, { land: true });
  await editor.built();
  await editor.page.getByRole('tab', { name: 'Plates', exact: true }).click();
  const areas = editor.page.locator('.areas path');
  await expect(areas.first()).toBeVisible();
  for (const area of await areas.all()) await expect(area).toBeInViewport({ ratio: 0.999 });
});

test('with cores to spare, a helper worker does some of a build', async ({ editor, context }) => {
  // Runs before the generator, and tells of each helper's answer that holds results.
  const spy = `Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 });
    self.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener('message', ({ data }) => data.value?.[0] && console.log('helped'));
      }
    };`;
  await context.route('**/world.worker*', async (route) =>
    route.fulfill({ contentType: 'text/javascript', body: spy + (await (await route.fetch()).text()) }),
  );
  const helped = context.waitForEvent('console', { predicate: (said) => said.text() === 'helped', timeout: 90_000 });
  await editor.open({ ...PAIR, bubbles: PAIR.bubbles.map((bubble, at) => ({ ...bubble, x: 900 * at })) });
  await helped;
  await expect(editor.page.getByTestId('verdict')).toHaveAttribute('data-outcome', 'kept', { timeout: 90_000 });
});
