import { SCENE } from '../../../shared/layers/scene';
import { traitsOf } from '../../../shared/scene/models/catalogue';
import { thingsIn } from '../../../shared/scene/things';
import { buildWorld } from '../../shared/world/buildWorld';
import { centreOf, expect, test, type Pixel } from '../editor/editor';
import { tallyGpu } from '../gpuTally';

const GLADE = {
  bubbles: [
    { id: 'camp', label: 'Camp', kind: 'start', x: -90, y: 0 },
    { id: 'glade', label: 'Glade', kind: 'arena', x: 0, y: 0, radius: 26, biome: 'forest' },
  ],
  routes: [{ id: 'road', from: 'camp', to: 'glade' }],
} as const;

test('things are placed, picked, moved, turned, swapped and erased by pointer, and stay so @long', async ({
  editor,
  desktop,
}) => {
  await editor.open(GLADE, { land: true });
  const { page, inspector } = editor;
  const viewport = page.getByTestId('viewport');
  const drawn = async () => {
    await editor.built();
    await expect(viewport).toHaveAttribute('data-drawn-step', /\d/);
  };
  const handle = (name: string) => centreOf(viewport.locator(`[data-handle="${name}"]`));
  await drawn();
  await editor.click('Glade');
  await editor.press('7');
  await drawn();
  await editor.press('f');
  await drawn();
  const [x, y] = await centreOf(viewport.locator('canvas'));

  await editor.press('i');
  await expect(page.locator('img.thumbnail').first()).toBeVisible();
  await page.keyboard.type('tower');
  await editor.press('Enter');
  await page.mouse.move(x + 25, y - 40);
  await page.mouse.dblclick(x + 25, y - 40);
  await editor.press('Escape');
  await editor.fill({ x: '5', y: '-6' });
  expect((await editor.saved()).objects).toMatchObject([{ model: 'tower', x: 5, y: -6, bubble: 'glade' }]);
  await drawn();

  // Two typed places give the scale of the overhead view.
  const towerPx = await handle('Move');
  await editor.fill({ x: '15' });
  const pxPerM = ((await handle('Move'))[0] - towerPx[0]) / 10;
  await editor.press('Tab');
  await page.mouse.click(...(await handle('Move')));
  await editor.press('Mod+Z');
  const pixelOf = (east: number, south: number): Pixel => [
    towerPx[0] + (east - 5) * pxPerM,
    towerPx[1] + (south + 6) * pxPerM,
  ];
  await drawn();

  const things = buildWorld(await editor.saved())
    .layer(SCENE)
    .parts.flatMap(thingsIn);
  const trees = things.filter(({ model }) => traitsOf(model).isTree);
  const shade = ({ x, z }) => Math.min(...trees.map((tree) => Math.hypot(tree.x - x, tree.z - z)));
  const [cover] = things.filter(({ model }) => model === 'wall').sort((one, other) => shade(other) - shade(one));
  await editor.press('Escape');
  await page.mouse.click(...pixelOf(cover.x, cover.z));
  await expect(inspector.getByRole('heading', { name: 'Wall' })).toBeVisible();
  await editor.drag(await handle('Move'), pixelOf(0, 20), () => editor.press('Escape'));
  expect((await editor.saved()).objects).toHaveLength(1);
  await editor.press('g');
  await editor.drag(await handle('Move'), pixelOf(-7, 7));
  const [foot, ring] = [await handle('Move'), (await viewport.locator('[data-handle=Turn] .casing').boundingBox())!];
  const reach = ring.width / 2 / Math.SQRT2 - 1;
  await editor.drag([foot[0] - reach, foot[1] - reach], [foot[0] - reach, foot[1] + reach]);
  const moved = (await editor.saved()).objects[1];
  expect(moved).toMatchObject({ id: cover.element.slice('object:'.length), model: 'wall', x: -7, y: 7 });
  expect(Math.cos((moved.turn * Math.PI) / 180 - cover.turn - Math.PI / 2)).toBeGreaterThan(0.97);
  await editor.pick(inspector.getByLabel('Model'), 'Stairs');
  await editor.press('Mod+D');
  expect((await editor.saved()).objects.map(({ model }) => model)).toEqual(['tower', 'stairs', 'stairs']);
  await editor.press('Delete');

  await desktop.menu('World', 'Brush', 'Erase trees and stones');
  await expect(viewport.getByLabel('Brush radius')).toBeVisible();
  await editor.drag([x - 60, y + 60], [x + 60, y + 60]);
  const project = await editor.saved();
  expect([project.objects.length, project.strokes.map(({ brush }) => brush)]).toEqual([2, ['weed']]);

  // From the side, the upward arrow must not lie over the body.
  await editor.press('Escape');
  await page.getByRole('button', { name: 'Tower', exact: true }).click();
  await editor.press('8');
  await drawn();
  await editor.press('f');
  await drawn();
  const [footX, footY] = await handle('Move');
  await editor.drag([footX, footY - 17], [footX + 30, footY - 10], async () => {
    await expect(inspector.getByLabel('x', { exact: true })).not.toHaveValue('5');
    await expect(inspector.getByLabel('Lift')).toHaveValue('0');
    await editor.press('Escape');
  });

  await desktop.restart(editor.file);
  await editor.page.getByRole('button', { name: 'Tower', exact: true }).click();
  await expect(editor.inspector.getByLabel('x', { exact: true })).toHaveValue('5');
});

test('a door is picked, turned, swapped, copied and deleted, and a box picks several things', async ({
  editor,
  context,
}) => {
  await tallyGpu(context, { skipsDrawing: true });
  await editor.open(
    {
      space: 'rooms',
      items: [{ id: 'key' }],
      bubbles: [
        { id: 'hall', label: 'Hall', kind: 'start', x: 0, y: 0, radius: 6, grants: ['key'] },
        { id: 'vault', label: 'Vault', kind: 'goal', x: 0, y: -20, radius: 6 },
      ],
      routes: [{ id: 'way', from: 'hall', to: 'vault', requires: 'key' }],
    },
    { land: true },
  );
  const { page, inspector } = editor;
  const viewport = page.getByTestId('viewport');
  const drawn = async () => {
    await editor.built();
    await expect(viewport).toHaveAttribute('data-drawn-step', /\d/);
  };
  const handle = (name: string) => centreOf(viewport.locator(`[data-handle="${name}"]`));
  await drawn();
  await page.getByText('Hall – Vault').first().click();
  const [x, y] = await handle('Slide the gate');
  await editor.press('Escape');
  await page.mouse.click(x, y - 9);
  await expect(inspector.getByRole('heading', { name: 'Wooden door' })).toBeVisible();

  const ring = (await viewport.locator('[data-handle=Turn] .casing').boundingBox())!;
  await editor.drag([ring.x + 3, y], [x, ring.y + 3]);
  await expect(viewport.getByRole('button', { name: 'Not closed' })).toBeVisible();
  await editor.press('Mod+Z');
  await editor.pick(inspector.getByLabel('Model'), 'Portcullis');
  const knob = await handle('Scale');
  await editor.drag(knob, [x + 1.2 * (knob[0] - x), y + 1.2 * (knob[1] - y)]);
  await drawn();
  await editor.press('Mod+D');
  const [door, copy] = (await editor.saved()).objects;
  expect(door).toMatchObject({ id: 'way/gate', model: 'portcullis', scale: expect.closeTo(1.2, 0.5) });
  expect([copy.model, copy.anchor, copy.size?.[1]]).toEqual(['portcullis', undefined, 2.5]);
  await drawn();
  await expect(page.getByRole('button', { name: 'No problems' })).toBeVisible();
  await editor.press('Mod+D');
  await drawn();

  await editor.press('Escape');
  await page.keyboard.down('Shift');
  await editor.drag([x - 12, y - 16], [x + 120, y + 32]);
  await page.keyboard.up('Shift');
  await expect(inspector.getByRole('heading', { name: /\d selected/ })).toBeVisible();
  await editor.press('Delete');
  expect(await editor.saved()).toMatchObject({ objects: [{ id: 'way/gate' }], routes: [{ requires: 'key' }] });
  await drawn();
  await page.mouse.click(x, y - 9);
  await expect(inspector.getByLabel('Model')).toBeVisible();
  await editor.press('Delete');
  expect(await editor.saved()).toMatchObject({ objects: [], routes: [{ requires: '' }] });
});
