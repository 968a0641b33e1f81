import { readFileSync, writeFileSync } from 'node:fs';
import { expect, PAIR, test } from './editor';

test('a pasted diagram is previewed, given a legend and added, and a dropped one replaces the project', async ({
  editor,
  desktop,
  context,
}) => {
  await editor.sketch(PAIR);
  const { page } = editor;
  const dialog = page.getByRole('dialog');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('flowchart LR\n hall[key] -->|door| crypt --> crypt'));
  await editor.press('Mod+V');
  await expect(dialog.getByRole('status')).toHaveText('2 bubbles, 1 route');
  await expect(dialog.getByRole('list')).toContainText('from a node to itself');
  await dialog.getByLabel('key on nodes').selectOption({ label: 'Holds a new small key' });
  await dialog.getByLabel('door on edges').selectOption({ label: 'Needs key' });
  await dialog.getByRole('switch', { name: 'Treat arrows as two-way' }).click();
  desktop.willAnswer(desktop.path('legend.json'));
  await dialog.getByRole('button', { name: 'Save…' }).click();
  await dialog.getByRole('button', { name: 'Add to the sketch' }).click();
  const { items, routes } = await editor.saved();
  expect(items).toMatchObject([{ id: 'key', consumable: true }]);
  expect(routes[1]).toMatchObject({ oneWay: false, requires: 'key' });
  expect(JSON.parse(readFileSync(desktop.path('legend.json'), 'utf8')).routes).toEqual([
    { mark: 'door', requires: 'key' },
  ]);

  writeFileSync(
    desktop.path('edges.csv'),
    `from;to\n${Array.from({ length: 14 }, (_, at) => `R${at};R${at + 1}\n`).join('')}`,
  );
  const browser = await context.newCDPSession(page);
  const data = { items: [], files: [desktop.path('edges.csv')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  await dialog.getByRole('button', { name: 'Show 15 more' }).click();
  await dialog.getByLabel('R3 on nodes').selectOption({ index: 1 });
  await dialog.getByRole('button', { name: 'Show fewer' }).click();
  await expect(dialog.locator('.mark'), 'A label with a meaning is not folded away').toHaveText([/^R3/]);
  await dialog.getByRole('button', { name: 'Open as a project' }).click();
  await expect(page.locator('.bubble')).toHaveCount(15);
});
