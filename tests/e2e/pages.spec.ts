import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from './editor/editor';
import { takeGpuTally, tallyGpu } from './gpuTally';

const hostile = (where: string) => `${where}</script></title><img src=x onerror="harm()">'&amp;<!--`;

const LEVEL = {
  zones: [{ id: 'coast', label: hostile('Zone'), notes: hostile('Zone note') }],
  items: [{ id: 'key', label: hostile('Key') }],
  bubbles: [
    { id: 'camp', label: 'Camp', kind: 'start', x: 0, y: 0, radius: 12, zone: 'coast', grants: ['key'] },
    {
      id: hostile('id'),
      label: hostile('Vault'),
      kind: 'goal',
      x: 42,
      y: 0,
      radius: 12,
      notes: hostile('Note'),
      tags: [hostile('Tag')],
      properties: { [hostile('Name')]: hostile('Value') },
    },
  ],
  routes: [{ id: 'gate', from: 'camp', to: hostile('id'), width: 10, requires: 'key', label: hostile('Route') }],
};

test('a level is won from a file with no network, its trace comes back, and its document keeps text as text', async ({
  editor,
  desktop,
  context,
}) => {
  await tallyGpu(context, { skipsDrawing: true });
  await editor.open(LEVEL, { land: true });
  await editor.built();
  async function exported(item: string, name: string) {
    desktop.willAnswer(desktop.path(name));
    await desktop.menu('File', item);
    await expect(editor.page.getByText(`to ${name}.`)).toBeVisible();
    return pathToFileURL(desktop.path(name)).href;
  }
  const playable = await exported('Export playable level…', 'level.play.html');
  const document = await exported('Export design document…', 'level.doc.html');

  await context.setOffline(true);
  const [page, asked] = [await context.newPage(), [] as string[]];
  page.on('request', (request) => void (/^(data|blob):/.test(request.url()) || asked.push(request.url())));
  await page.goto(playable);
  const walk = page.getByRole('application', { name: 'Walk' });
  await expect(walk).toBeFocused();
  await page.keyboard.press('r');
  await expect(walk.getByRole('listitem')).toHaveText(hostile('Key'));
  await page.keyboard.press('Escape');
  await page.getByRole('dialog', { name: 'Paused' }).getByRole('button', { name: 'Walk on' }).click();
  await expect(walk).toBeFocused();
  await page.keyboard.down('Shift');
  await page.keyboard.down('w');
  const end = page.getByRole('dialog', { name: 'Goal reached' });
  await expect(end).toContainText(/0:\d\d · \d\d m walked/);
  expect((await takeGpuTally(page)).drawCalls).toBeGreaterThan(100);
  const saving = page.waitForEvent('download');
  await end.getByRole('button', { name: 'Save a trace' }).click();
  const trace = desktop.path((await saving).suggestedFilename());
  await (await saving).saveAs(trace);
  expect(JSON.parse(readFileSync(trace, 'utf8')).samples.at(-1).at[0]).toBeGreaterThan(30);

  await page.goto(document);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Diagram',
    'Map',
    'Critical path and pacing',
    'Locks and keys',
    'Places',
    'Entities and assets',
  ]);
  for (const where of ['Zone', 'Zone note', 'Key', 'Vault', 'Note', 'Tag', 'Name', 'Value', 'Route'])
    await expect(page.locator('body')).toContainText(hostile(where));
  await expect(page.locator('script, [onerror], img:not([src^="data:image/png"])')).toHaveCount(0);
  await expect(page.getByRole('img', { name: hostile('Vault'), exact: true })).toHaveJSProperty('naturalWidth', 560);
  expect(asked).toEqual([playable, document]);
  await page.close();
  await context.setOffline(false);

  desktop.willAnswer(trace);
  await desktop.menu('File', 'Open the trace of a run…');
  const caption = editor.page.getByRole('status', { name: 'Overlay' }).locator('p');
  await expect(caption).toHaveText(/^Won in 0:\d\d, never lost\.$/);
  await expect(editor.page.locator('.halo-text')).toHaveText([/^0:\d\d$/, /^0:\d\d$/]);
  await expect(editor.page.locator('.marker').first()).toContainText(/0:\d\d Camp/);
  const [line, camp] = [await editor.page.locator('.run path').first().boundingBox(), await editor.centre('Camp')];
  expect(line!.x + line!.width).toBeGreaterThan(camp[0] + (await editor.bubble('Camp').boundingBox())!.width);
  await editor.drag(camp, [camp[0], camp[1] + 40]);
  await expect(caption).toContainText('another version of the level');
});
