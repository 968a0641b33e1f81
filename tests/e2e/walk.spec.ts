import { pathToFileURL } from 'node:url';
import { centreOf, expect, test } from './editor/editor';
import { tallyGpu } from './gpuTally';

const LOCKED = {
  items: [{ id: 'key', label: 'Brass key', consumable: true }],
  bubbles: [
    { id: 'camp', label: 'Camp', kind: 'start', x: 0, y: 0, radius: 12 },
    { id: 'shed', label: 'Shed', x: 42, y: 0, radius: 12, grants: ['key'] },
    { id: 'vault', label: 'Vault', kind: 'goal', x: 84, y: 0, radius: 12 },
  ],
  routes: [
    { id: 'path', from: 'camp', to: 'shed', width: 10 },
    { id: 'gate', from: 'shed', to: 'vault', width: 10, requires: 'key' },
  ],
};

test('walks from the start, picks up a key and spends it at a gate; then measures and scales', async ({
  editor,
  context,
}) => {
  await tallyGpu(context, { skipsDrawing: true });
  await editor.open(LOCKED, { land: true });
  await editor.built();
  const { page } = editor;
  const walk = page.getByRole('application', { name: 'Walk' });
  await page.getByRole('button', { name: 'Walk', exact: true }).click();
  await expect(walk).toBeFocused();
  await expect(editor.bubble('Camp')).toHaveAttribute('data-emphasis', 'matched');
  const corner = await walk.locator('header').boundingBox();
  await page.getByRole('button', { name: 'Show', exact: true }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Blockout look' }).click();
  await page.keyboard.down('w');
  await expect(walk.getByRole('listitem')).toHaveText('Brass key');
  await expect(walk.getByRole('alert')).toContainText(/Goal reached.*0:\d\d.*\d+ m/);
  await page.keyboard.up('w');
  expect(await walk.locator('header').boundingBox()).toMatchObject({ y: corner!.y, width: corner!.width });
  await expect(walk.getByRole('alert')).toHaveCount(0);
  await expect(walk).toContainText(/Goal reached in 0:\d\d/);
  await expect(walk.getByRole('listitem')).toHaveCount(0);
  await expect(editor.bubble('Vault')).toHaveAttribute('data-emphasis', 'matched');
  await editor.press('Escape');
  await expect(walk).toHaveCount(0);

  await editor.press('m');
  const [x, y] = await centreOf(page.locator('.viewport-stage'));
  await expect(page.getByTestId('viewport')).toHaveAttribute('data-drawn-step', /\d/);
  await page.mouse.click(...(await centreOf(page.locator('.marker').first())));
  await page.mouse.click(x, y + 60);
  await expect(page.locator('.tape')).toContainText(/[1-9]\d*\.\d m across/);
  await editor.press('Mod+K');
  await page.keyboard.type('Scale the whole');
  await editor.press('Enter');
  await page.getByLabel('Percent').fill('150');
  await editor.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await editor.saved()).bubbles.map(({ x }) => x)).toEqual([-21, 42, 105]);
});

/** In a row, from west to east. Each trader wants what lies just beyond, so the player meets each obstacle unable. */
const ROW = [
  { id: 'shed', x: -12, grants: ['boots'] },
  { id: 'camp', x: 0, kind: 'start' as const },
  { id: 'fisher', x: 30, requires: 'shell', grants: ['fins'] },
  { id: 'shore', x: 42, grants: ['shell'] },
  { id: 'smith', x: 76, requires: 'ore', grants: ['hook'] },
  { id: 'brink', x: 88, grants: ['ore'] },
  { id: 'summit', x: 120, kind: 'goal' as const },
];
const LOCKS = ['', 'boots', '', 'fins', '', 'hook'];

test('is stopped by a ledge, by water and by a chasm, and passes each with its ability @long', async ({
  editor,
  context,
}) => {
  test.slow();
  await tallyGpu(context, { skipsDrawing: true });
  const items = [
    { id: 'boots', label: 'Boots', ability: { jumpUpM: 2.4 } },
    { id: 'fins', label: 'Fins', ability: { swims: true } },
    { id: 'hook', label: 'Hook' },
    { id: 'shell', label: 'Shell' },
    { id: 'ore', label: 'Ore' },
  ];
  const bubbles = ROW.map((bubble) => ({ ...bubble, label: bubble.id, y: 0, radius: 4, storey: 0 }));
  const routes = LOCKS.map((requires, at) => ({
    id: `r${at}`,
    from: ROW[at].id,
    to: ROW[at + 1].id,
    requires,
  }));
  await editor.open(
    { space: 'rooms', metrics: { doorWidthM: 3 }, items, bubbles, routes, player: { walkMPerS: 8 } },
    { land: true },
  );
  const { page } = editor;
  await editor.press('Mod+K');
  await page.keyboard.type('Hook');
  await editor.press('Enter');
  await editor.inspector.getByRole('switch', { name: 'Grapples' }).click();
  await editor.built();
  await page.getByRole('button', { name: 'Walk', exact: true }).click();
  const walk = page.getByRole('application', { name: 'Walk' });
  await expect(walk).toBeFocused();
  const go = async (key: string, until: string | RegExp, tapping?: string): Promise<void> => {
    await page.keyboard.down(key);
    await expect(async () => {
      if (tapping) await page.keyboard.press(tapping, { delay: 50 });
      await expect(walk).toContainText(until, { timeout: 100 });
    }).toPass({ intervals: [0], timeout: 40_000 });
    await page.keyboard.up(key);
  };
  const held = walk.getByRole('listitem');

  await go('w', 'Too high: needs Boots', 'Space');
  await go('s', /Boots.*2\.4 m/);
  await go('w', 'Too deep: needs Fins', 'Space');
  await go('w', 'Too deep. Back to');
  await go('s', /Fins.*wim/);
  await go('w', 'Out of reach: needs Hook');
  await go('w', 'You fell. Back to');
  await go('s', /Hook.*at an anchor/);
  await expect(held).toHaveCount(5);
  await go('w', 'Press E to grapple');
  await editor.press('e');
  await go('w', 'Goal reached', 'e');
});

test('a level with two teams asks which to play, in the editor and in the playable page', async ({
  editor,
  desktop,
  context,
}) => {
  await tallyGpu(context, { skipsDrawing: true });
  const start = (team: string, x: number, requires: string) =>
    ({ id: team, label: `${team} base`, kind: 'start', team, x, y: 0, radius: 5, wins: true, requires }) as const;
  await editor.open(
    {
      space: 'rooms',
      items: [{ id: 'cup', label: 'Gold cup' }, { id: 'orb' }],
      bubbles: [
        start('red', -14, 'orb'),
        start('blue', 14, 'cup'),
        { id: 'hall', x: 0, y: 0, radius: 5, grants: ['cup', 'orb'] },
      ],
      routes: ['red', 'blue'].map((team) => ({ id: team, from: team, to: 'hall', team })),
    },
    { land: true },
  );
  await editor.built();
  const { page } = editor;
  const BLUE = /blue base.*Team blue: Return to blue base with Gold cup/;
  await page.getByRole('button', { name: 'Walk', exact: true }).click();
  await page.getByRole('button', { name: /^Team blue.*Gold cup/ }).click();
  await expect(page.getByRole('application', { name: 'Walk' })).toContainText(BLUE);
  await expect(page.getByRole('application', { name: 'Walk' })).toBeFocused();
  await editor.press('Escape');

  desktop.willAnswer(desktop.path('level.play.html'));
  await desktop.menu('File', 'Export playable level…');
  await expect(page.getByText('to level.play.html.')).toBeVisible();
  const played = await context.newPage();
  await played.goto(pathToFileURL(desktop.path('level.play.html')).href);
  for (const [key, shown] of [
    ['1', BLUE],
    ['2', /red base.*Team red/],
  ] as const) {
    await expect(played.getByRole('dialog', { name: 'Choose a team' })).toBeFocused();
    await played.keyboard.press(key);
    await expect(played.getByRole('application', { name: 'Walk' })).toContainText(shown);
    await expect(played.getByRole('application', { name: 'Walk' })).toBeFocused();
    await played.keyboard.press('Escape');
    await played.getByRole('button', { name: 'Start again' }).click();
  }
});
