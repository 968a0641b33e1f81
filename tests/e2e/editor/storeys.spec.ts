import type { Page } from '@playwright/test';
import { SCENE } from '../../../shared/layers/scene';
import { buildWorld } from '../../../shared/world/buildWorld';
import { tallyGpu } from '../gpuTally';
import { expect, test } from './editor';

const WALK_M_PER_MS = 0.0045;
const NEAR_M = 0.35;

/** Steps and sidesteps to a point, by what the minimap shows. It stops early at the goal. */
async function walkTo(page: Page, { x, y }: { x: number; y: number }) {
  for (let step = 0; step < 40 && !(await page.getByText('Goal reached').count()); step++) {
    const transform = await page.locator('.walk-map .player').getAttribute('transform');
    const [atX, atY, deg] = transform!.match(/-?[\d.]+(e-\d+)?/g)!.map(Number);
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of((deg * Math.PI) / 180));
    const [ahead, right] = [(x - atX) * cos + (y - atY) * sin, (y - atY) * cos - (x - atX) * sin];
    if (Math.hypot(ahead, right) < NEAR_M) return;
    const [key, lengthM] =
      Math.abs(right) > NEAR_M / 2 && step % 2 === 0 ? [right > 0 ? 'd' : 'a', right] : [ahead > 0 ? 'w' : 's', ahead];
    await page.keyboard.press(key, { delay: (0.9 * Math.abs(lengthM)) / WALK_M_PER_MS });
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
  await expect(walk.getByRole('listitem')).toHaveText(/key/i);
  for (const point of cornersAlong(stairs)) await walkTo(page, point);
  await expect(walk.getByRole('img', { name: 'Minimap' })).toHaveAttribute('data-storey', '1');
  await expect(walk.locator('.walk-map .gate')).toHaveCount(1);
  for (const point of cornersAlong(door)) await walkTo(page, point);
  await expect(walk).toContainText('Goal reached');
});
