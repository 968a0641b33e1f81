import { readFileSync, writeFileSync } from 'node:fs';
import { setLandPane, withoutLand } from '../withoutLand';
import { expect, test } from './fixture';

const PROJECT = { format: 'craton', version: 1, bubbles: [{ id: 'camp', label: 'Camp', x: 0, y: 0 }] };
const bubblesIn = (path: string) => JSON.parse(readFileSync(path, 'utf8')).bubbles;

test('a project from the command line is edited, saved on closing, and found again after a restart', async ({
  desktop,
  context,
}) => {
  await withoutLand(context);
  const path = desktop.path('camp.craton');
  writeFileSync(path, JSON.stringify(PROJECT));
  await desktop.launch(path);
  await desktop.expectTitle('camp – Craton');

  await desktop.menu('Sketch', 'Add bubble');
  await desktop.expectTitle('camp • – Craton');
  desktop.willAnswer('Save');
  const page = await desktop.restart();
  expect(bubblesIn(path)).toHaveLength(2);

  await desktop.menu('File', 'Open recent', 'camp.craton');
  await expect(page.locator('.react-flow__node')).toHaveCount(2);

  desktop.willAnswer(desktop.path('copy.craton'));
  await desktop.menu('File', 'Save as…');
  await desktop.expectTitle('copy – Craton');
  expect(readFileSync(desktop.path('copy.craton'))).toEqual(readFileSync(path));
});

test('a diagram is imported, and its world exported, under the content security policy', async ({
  desktop,
  context,
}) => {
  await setLandPane(context, false);
  const page = await desktop.launch();
  writeFileSync(desktop.path('pair.dot'), 'graph { camp -- vault }');
  desktop.willAnswer(desktop.path('pair.dot'), desktop.path('pair.glb'));
  await desktop.menu('File', 'Import diagram…');
  await desktop.page.getByRole('button', { name: 'Open as a project' }).click();
  await expect(page.locator('.react-flow__node')).toHaveCount(2);

  await desktop.menu('File', 'Export GLB…');
  await expect(() => {
    const glb = readFileSync(desktop.path('pair.glb'));
    expect([glb.toString('latin1', 0, 4), glb.readUInt32LE(8)]).toEqual(['glTF', glb.length]);
    expect(glb.includes('vault')).toBe(true);
  }).toPass();
});
