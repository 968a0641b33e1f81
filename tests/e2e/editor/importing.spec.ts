import { readFileSync, writeFileSync } from 'node:fs';
import { writeSvg } from '../../../shared/formats/svg';
import { createProject } from '../../../shared/project/schema';
import { element, scene } from '../../shared/formats/diagrams/diagramFiles';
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
  async function drop(name: string) {
    const data = { items: [], files: [desktop.path(name)], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await browser.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data });
  }
  await drop('edges.csv');
  await dialog.getByRole('button', { name: 'Show 15 more' }).click();
  await dialog.getByLabel('R3 on nodes').selectOption({ index: 1 });
  await dialog.getByRole('button', { name: 'Show fewer' }).click();
  await expect(dialog.locator('.mark'), 'A label with a meaning is not folded away').toHaveText([/^R3/]);
  await dialog.getByRole('button', { name: 'Open as a project' }).click();
  await expect(page.locator('.bubble')).toHaveCount(15);

  // The project is now unsaved, so to replace it asks first.
  const cards = ['Café', 'Mill'].map((text, at) => element(`c${at}`, 'text', [200 * at, 0], { text }));
  const canvas = { nodes: cards, edges: [{ fromNode: 'c0', toNode: 'c1' }] };
  writeFileSync(desktop.path('map.canvas'), JSON.stringify(canvas), 'latin1');
  await drop('map.canvas');
  await expect(dialog.locator('.thumbnail text')).toHaveText(['Café', 'Mill']);
  const twoWay = dialog.getByRole('switch', { name: 'Treat arrows as two-way' });
  await twoWay.click();
  await dialog.getByRole('button', { name: 'Open as a project' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(twoWay, 'The import dialog is still there, as it was set').toBeChecked();
  await dialog.getByRole('button', { name: 'Open as a project' }).click();
  await expect(page.getByRole('alertdialog').locator(':focus')).toBeVisible();
  await editor.press('Escape');
  await dialog.getByRole('button', { name: 'Open as a project' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Don’t save' }).click();
  await expect(page.locator('.bubble')).toHaveCount(2);

  const bent = {
    points: [
      [0, 0],
      [150, 300],
      [300, 0],
    ],
    startBinding: { elementId: 'x1' },
    endBinding: { elementId: 'x2Vd7kQ0pLm3Zt9aHw1Bc' },
  };
  const shapes = scene(
    element('x1', 'ellipse', [0, 0], { label: { text: 'Ford' } }),
    element('x2Vd7kQ0pLm3Zt9aHw1Bc', 'ellipse', [300, 0]),
    element('x3', 'arrow', [50, 50], bent),
    element('x4', 'arrow', [0, 0], { ...bent, endBinding: bent.startBinding }),
    element('x5', 'text', [150, -100], { text: 'Too easy?' }),
  );
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    shapes.replace('excalidraw', 'excalidraw/clipboard'),
  );
  await editor.press('Mod+V');
  await expect(dialog.getByRole('status')).toHaveText('2 bubbles, 1 route, 1 sticky note');
  await expect(dialog.locator('.thumbnail path[stroke="var(--route)"]'), 'It bends').toHaveAttribute(
    'd',
    /(L[^L]+){8}/,
  );
  await expect(dialog, 'No id is shown').not.toContainText(/x\d/);
  await dialog.getByRole('button', { name: 'Add to the sketch' }).click();
  await expect(page.locator('.sticky-note')).toHaveText('Too easy?');
  await expect(editor.bubble('Unnamed place')).toBeVisible();
});

test('long labels are wrapped in the diagram’s SVG, and lie inside it', async ({ page }) => {
  const label = 'The ferryman will cross only when the lamp on the far bank has been lit again';
  const project = createProject({
    zones: [{ id: 'shore', label }],
    bubbles: [
      { id: 'a', label, x: 0, y: 0, zone: 'shore' },
      { id: 'b', label: 'W'.repeat(40), x: 90, y: 0 },
    ],
    routes: [{ id: 'ferry', from: 'a', to: 'b', label }],
  });
  await page.setContent(writeSvg(project));
  const picture = (await page.locator('svg').boundingBox())!;
  for (const text of await page.locator('text').all()) {
    const { x, y, width, height } = (await text.boundingBox())!;
    const margins = [
      x - picture.x,
      y - picture.y,
      picture.x + picture.width - x - width,
      picture.y + picture.height - y - height,
    ];
    expect(Math.min(...margins)).toBeGreaterThan(0);
  }
  await expect(page.locator('text:has(tspan)')).toHaveText([label, label.toUpperCase(), label, 'W'.repeat(40)]);
});
