import type { Page } from '@playwright/test';
import { pathToFileURL } from 'node:url';
import { tallyGpu } from '../gpuTally';
import { centreOf, expect, test } from './editor';

const PLANET = {
  surface: 'planet' as const,
  planet: { tiles: 3000 },
  bubbles: [
    { id: 'port', label: 'Port', kind: 'start', x: -60, y: 0 },
    { id: 'fells', label: 'Fells', kind: 'goal', x: 60, y: 0, biome: 'rock' as const },
  ],
  routes: [{ id: 'road', from: 'port', to: 'fells' }],
};

const inView = (page: Page) => page.getByRole('navigation', { name: 'Levels' }).locator('[aria-current]');

test('goes from a planet into a valley and its dungeon, edits each, saves, reopens and finds all three', async ({
  editor,
  desktop,
}) => {
  await editor.open(PLANET);
  const { page } = editor;
  async function openInto(bubble: string, space: string) {
    await editor.click(bubble);
    await editor.fill({ 'Opens into': 'Empty…' });
    await page.getByRole('button', { name: space, exact: true }).click();
    await expect(editor.inspector.getByRole('button', { name: 'Go into the level' })).toBeVisible();
    await page.mouse.dblclick(...(await editor.centre(bubble)));
    await expect(inView(page)).toHaveText(bubble);
  }
  async function rename(bubble: string, name: string) {
    await editor.click(bubble);
    await editor.fill({ Name: name });
  }
  await rename('Port', 'Harbour');
  await openInto('Fells', 'Land');
  await editor.built();
  await expect(editor.inspector.getByLabel('Theme', { exact: true }).locator(':checked')).toHaveText(
    'Alpine, as its place',
  );
  await expect(editor.inspector.getByLabel('Setting', { exact: true }).locator(':checked')).toHaveText(
    'Valley, as its place',
  );
  await rename('Goal', 'Crypt');
  await openInto('Crypt', 'Rooms');
  await rename('Goal', 'Tomb');

  // Undo leads back to where each edit was made.
  await editor.click('Start');
  await editor.press('Mod+Z', 'Mod+Z');
  await expect(inView(page)).toHaveText('Fells');
  await editor.press('Mod+Shift+Z', 'Mod+Shift+Z');
  await expect(editor.bubble('Tomb')).toBeVisible();

  const { levels } = await editor.saved();
  expect(levels.map(({ id, space, theme }) => [id, space, theme])).toEqual([
    ['fells', 'land', undefined],
    ['crypt', 'rooms', undefined],
  ]);
  await editor.switchTo({}, 'other');
  desktop.willAnswer(editor.file);
  await desktop.menu('File', 'Open…');
  await expect(editor.bubble('Harbour')).toBeVisible();
  await editor.press('Mod+F');
  await page.keyboard.type('Tomb');
  await editor.press('Enter');
  await expect(editor.bubble('Tomb')).toHaveAttribute('data-selected', 'true');
  await page.getByRole('navigation', { name: 'Levels' }).getByRole('button', { name: 'Fells' }).click();
  await expect(editor.bubble('Crypt')).toHaveAttribute('data-selected', 'true');
  await page.getByRole('region', { name: 'Levels' }).getByRole('button', { name: 'level' }).click();
  await expect(editor.bubble('Harbour')).toBeVisible();
});

test('a level that two bubbles open into is left by the one that it was entered by', async ({ editor }) => {
  await editor.sketch({
    bubbles: PLANET.bubbles.map((bubble) => ({ ...bubble, level: 'inn' })),
    levels: [{ id: 'inn', bubbles: [{ id: 'door', label: 'Door', kind: 'start', x: 0, y: 0 }] }],
  });
  await editor.page.mouse.dblclick(...(await editor.centre('Fells')));
  await expect(editor.bubble('Door')).toBeVisible();
  await editor.press('Alt+ArrowUp');
  await expect(editor.bubble('Fells')).toHaveAttribute('data-selected', 'true');
});

test('a gateway names where it leads, and a double click goes through it', async ({ editor, context }) => {
  await tallyGpu(context, { skipsDrawing: true });
  const room = (id: string, label: string) => ({ id, label, kind: 'start', x: 0, y: 0, radius: 5 });
  await editor.open(
    {
      space: 'rooms',
      bubbles: [{ ...room('a', 'Porch'), level: 'b' }],
      levels: [{ id: 'b', label: 'Inn', space: 'rooms', bubbles: [room('c', 'Taproom')] }],
    },
    { land: true },
  );
  const gateway = editor.page.locator('.entity[data-element*=gateway]:has(svg) > circle');
  await editor.built();
  await editor.page.locator('.viewport[data-drawn-step] .marker').first().waitFor();
  const at = await centreOf(gateway);
  await editor.page.mouse.click(...at);
  await expect(editor.inspector.getByLabel('Level', { exact: true }).locator(':checked')).toHaveText('Inn');
  await expect(editor.inspector.getByLabel('Bubble', { exact: true }).locator(':checked')).toHaveText('Taproom');
  await editor.page.mouse.dblclick(...at);
  await expect(inView(editor.page)).toHaveText('Inn');
});

/** The cellar's start is its goal too, so the player has its seal as soon as they come in. */
const SEALED = {
  ...PLANET,
  bubbles: [{ ...PLANET.bubbles[0], level: 'cellar', grants: ['seal'] }, PLANET.bubbles[1]],
  routes: [{ ...PLANET.routes[0], requires: 'seal' }],
  levels: [
    {
      id: 'cellar',
      space: 'rooms' as const,
      bubbles: [{ id: 'stair', kind: 'start', wins: true, x: 0, y: 0, radius: 2.5 }],
    },
  ],
};

test('a campaign is won in the editor and from a file, with an item from a level inside', async ({
  editor,
  desktop,
  context,
}) => {
  async function play(page: Page) {
    const [travel, walk] = ['Travel', 'Walk'].map((name) => page.getByRole('application', { name }));
    await expect(travel.getByRole('button', { name: 'Fells' })).toBeDisabled();
    await expect(travel).toBeFocused();
    await page.keyboard.press('e');
    await expect(walk).toBeFocused({ timeout: 60_000 });
    await page.keyboard.press('r');
    await expect(walk).toContainText('Press E: To Fells');
    await page.keyboard.press('e');
    await expect(travel.getByRole('listitem')).toHaveText('seal');
    await travel.getByRole('button', { name: 'Fells' }).click();
    await expect(page.getByText('Goal reached')).toBeVisible();
  }
  await tallyGpu(context, { skipsDrawing: true });
  await editor.open(SEALED, { land: true });
  await editor.built();
  await editor.page.getByRole('button', { name: 'Walk', exact: true }).click();
  await play(editor.page);

  const file = desktop.path('level.play.html');
  desktop.willAnswer(file);
  await desktop.menu('File', 'Export playable level…');
  await expect(editor.page.getByText('to level.play.html.')).toBeVisible({ timeout: 60_000 });
  await context.setOffline(true);
  const page = await context.newPage();
  await page.goto(pathToFileURL(file).href);
  await play(page);
});
