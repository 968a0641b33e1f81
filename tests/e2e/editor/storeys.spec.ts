import type { Page } from '@playwright/test';
import { SCENE } from '../../../shared/layers/scene';
import { buildWorld } from '../../../shared/world/buildWorld';
import { tallyGpu } from '../gpuTally';
import { centreOf, expect, PAIR, test } from './editor';

const PER_MS = { walkM: 0.0045, turnRad: 0.002 };
const NEAR = { m: 0.4, rad: 0.1 };

/** Turns and walks to a point, by what the minimap shows. It stops early at the goal. */
async function walkTo(page: Page, { x, y }: { x: number; y: number }) {
  for (let step = 0; step < 30 && !(await page.getByText('Goal reached').count()); step++) {
    const transform = await page.locator('.walk-map .player').getAttribute('transform');
    const [atX, atY, deg] = transform!.match(/-?[\d.]+(e-\d+)?/g)!.map(Number);
    const [leftM, offRad] = [Math.hypot(x - atX, y - atY), Math.atan2(y - atY, x - atX) - (deg * Math.PI) / 180];
    const turnRad = Math.atan2(Math.sin(offRad), Math.cos(offRad));
    if (leftM < NEAR.m) return;
    if (Math.abs(turnRad) < NEAR.rad + 0.2 / leftM)
      await page.keyboard.press('w', { delay: (0.9 * leftM) / PER_MS.walkM });
    else
      await page.keyboard.press(turnRad > 0 ? 'ArrowRight' : 'ArrowLeft', {
        delay: (0.9 * Math.abs(turnRad)) / PER_MS.turnRad,
      });
  }
}

const cornersAlong = (line: { x: number; y: number }[]) =>
  line.filter((point, at) => {
    const [before, after] = [line[at - 1], line[at + 1]];
    return (
      !before ||
      !after ||
      Math.abs((point.x - before.x) * (after.y - point.y) - (point.y - before.y) * (after.x - point.x)) > 1e-6
    );
  });

test('draws a house of two storeys, and walks up its stairs and through a locked door', async ({ editor, context }) => {
  await tallyGpu(context, { skipsDrawing: true });
  await editor.open({}, { land: true });
  const { page } = editor;
  const storey = (name: string) => page.getByRole('toolbar', { name: 'Storeys' }).getByRole('button', { name });
  const draw = async (name: string, x: number, y: number) => {
    await page.mouse.dblclick(...(await editor.pixel(x, y)));
    await editor.name(name);
  };
  await page.getByRole('group', { name: 'Space of the new level' }).getByRole('button', { name: 'Rooms' }).click();
  await editor.press('Shift+PageUp');
  await draw('Hall', -10, 0);
  await editor.press('Tab');
  await editor.name('Landing');
  await editor.drag(await editor.centre('Landing'), await editor.pixel(14, 0));
  await editor.press('PageUp');
  await expect(storey('Storey 1')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.ghost')).toHaveCount(1);
  await expect(page.getByTitle('Stairs from Hall up to Landing')).toBeVisible();

  // Partly over the hall, whose ghost takes no click.
  await draw('Study', -6, -3);
  await editor.fill({ Kind: 'Goal' });
  await editor.drag(await editor.rim('Landing'), await editor.centre('Study'));
  await editor.press('Shift+L');
  await storey('Ground floor').click();
  await page.mouse.click(...(await editor.centre('Hall')), { button: 'right' });
  await page.getByRole('menuitem', { name: 'Put the missing key here' }).click();
  const house = await editor.saved();
  expect(house.bubbles.map(({ label, storey, radius }) => `${label} ${storey} ${radius}`).sort()).toEqual([
    'Hall 0 6',
    'Landing 1 6',
    'Study 1 6',
  ]);
  await expect(page.getByTestId('verdict')).toHaveText('The level matches the sketch');

  const { walks } = (await buildWorld(house)).layer(SCENE);
  const [stairs, door] = house.routes.map(({ id }) => walks!.find(({ way }) => way === `way:${id}`)!.legs.flat());
  const walk = page.getByRole('application', { name: 'Walk' });
  await page.getByRole('button', { name: 'Walk', exact: true }).click();
  await expect(walk).toBeFocused();
  for (const point of cornersAlong(stairs)) await walkTo(page, point);
  await expect(walk.getByRole('img', { name: 'Minimap' })).toHaveAttribute('data-storey', '1');
  await expect(walk.getByRole('listitem')).toHaveText(/key/i);
  await expect(walk.locator('.walk-map .gate')).toHaveCount(1);
  for (const point of cornersAlong(door)) await walkTo(page, point);
  await expect(walk).toContainText('Goal reached');
});

test('turns land into rooms in one undo, and joins a room to the one over it', async ({ editor }) => {
  await editor.sketch({ bubbles: PAIR.bubbles });
  const { page, inspector } = editor;
  await editor.fill({ Space: 'Rooms' });
  await page.getByRole('alertdialog').getByRole('button', { name: 'Scale' }).click();
  await expect(inspector.getByLabel('Door width')).toBeVisible();
  await expect(inspector.getByLabel('Tiling')).toHaveCount(0);
  await editor.press('Mod+Z');
  await expect(inspector.getByLabel('Tiling')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await editor.press('Mod+Y');

  await editor.click('Vault');
  await expect(inspector.getByLabel('Storey')).toHaveAttribute('placeholder', '0 (auto)');
  await editor.fill({ Storey: '1', 'Centre x': '-12' });
  await editor.bubble('Camp').getByText('Camp').click();
  await editor.drag(await editor.rim('Camp'), await editor.centre('Vault'));
  await editor.fill({ Form: 'Drop (one-way)' });
  const { bubbles, routes } = await editor.saved();
  expect(bubbles).toMatchObject([
    { x: -12, radius: 6 },
    { x: -12, radius: 6, storey: 1 },
  ]);
  expect(routes).toMatchObject([{ from: 'vault', to: 'camp', form: 'drop', oneWay: true }]);
});

test('picks, connects and moves any bubble of a stack by its row', async ({ editor }) => {
  const tower = ['cellar', 'lobby', 'lab', 'roof'].map((id, at) => ({ id, label: id, x: 0, y: 0, storey: at - 1 }));
  const bubbles = [...tower, { id: 'yard', label: 'yard', x: -60, y: 0, storey: 0, radius: 4 }];
  await editor.sketch({ space: 'rooms', bubbles: bubbles.map((bubble) => ({ radius: 6, ...bubble })) });
  const { page, inspector } = editor;
  const name = (id: string) => centreOf(editor.bubble(id).getByText(id));
  const dot = (id: string) => centreOf(editor.bubble(id).getByTitle('Drag to connect'));
  await expect(page.locator('.storey-row')).toHaveText(['−1cellar', '0lobby', '1lab', '2roof']);

  await editor.drag(await dot('lobby'), await name('yard'));
  await editor.drag(await editor.rim('yard'), await name('cellar'));
  await editor.drag(await dot('lobby'), await name('lab'));
  await editor.drag(await centreOf(page.locator('.knob[data-end=to]')), await name('roof'));
  await page.mouse.click(...(await name('lab')));
  await expect(inspector.getByLabel('Storey')).toHaveValue('1');
  await page.mouse.click(...(await centreOf(page.getByTitle('Stairs from lobby up to roof'))));
  await editor.fill({ Form: 'Ladder' });
  const [x, y] = await name('cellar');
  await editor.drag([x, y], [x - 20, y - 120]);

  const saved = await editor.saved();
  expect(saved.routes.map(({ from, to, link }) => [from, to, link].join(' ').trim()).sort()).toEqual([
    'lobby roof ladder',
    'lobby yard',
    'yard cellar',
  ]);
  expect(saved.bubbles.filter((bubble) => bubble.y !== 0)).toMatchObject([{ id: 'cellar' }]);
});

test('a room keeps its storey when its route is reconnected or deleted', async ({ editor }) => {
  const tower = ['hall', 'loft', 'roof'].map((id, at) => ({ id, label: id, x: 0, y: 0, storey: at || undefined }));
  const bubbles = [{ id: 'gate', label: 'gate', kind: 'start', x: -40, y: 0 }, ...tower];
  const routes = [
    { id: 'in', from: 'gate', to: 'hall' },
    { id: 'up', from: 'hall', to: 'loft' },
  ];
  await editor.sketch({ space: 'rooms', bubbles: bubbles.map((bubble) => ({ radius: 6, ...bubble })), routes });
  const { page } = editor;
  const [rows, listed] = [page.locator('.storey-row'), page.locator('#library')];
  await listed.getByRole('button', { name: 'gate – hall' }).click();
  await editor.drag(await centreOf(page.locator('.knob[data-end=to]')), await centreOf(rows.getByText('roof')));
  await expect(listed.getByRole('button', { name: 'gate – roof' })).toBeVisible();
  await expect(rows).toHaveText(['0hall', '1loft', '2roof']);

  await page.keyboard.press('ControlOrMeta+Z');
  await listed.getByRole('button', { name: 'gate – hall' }).click();
  await page.keyboard.press('Delete');
  await expect(listed.getByRole('button', { name: /^gate – / })).toHaveCount(0);
  await expect(rows).toHaveText(['0hall', '1loft', '2roof']);
});
