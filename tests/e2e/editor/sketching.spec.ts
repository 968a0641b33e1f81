import { readdirSync, readFileSync } from 'node:fs';
import { nameOfStorey, planOfStorey, stackedAmong, withStoreys } from '../../../shared/drawing/storeys';
import { readProject } from '../../../shared/formats/craton';
import type { Project } from '../../../shared/project/schema';
import { stopGenerator } from '../withoutLand';
import { centreOf, expect, PAIR, test } from './editor';

const named = (project: Project, label: string) => project.bubbles.find((bubble) => bubble.label === label)!;

const routesOf = ({ routes, bubbles }: Project) =>
  routes.map(({ from, to }) => [from, to].map((end) => bubbles.find(({ id }) => id === end)!.label).join(' > ')).sort();

const TRIO = { ...PAIR, bubbles: [...PAIR.bubbles, { id: 'well', label: 'Well', x: 10, y: 90 }] };

test('a drag is one undo, and Escape takes one back before it ends', async ({ editor }) => {
  await editor.sketch(PAIR);
  const before = await editor.saved();
  await editor.drag(await editor.centre('Camp'), await editor.pixel(-90, 50));
  const moved = await editor.saved();
  expect(named(moved, 'Camp').y).toBeCloseTo(50, -1);

  await editor.drag(await editor.centre('Vault'), await editor.pixel(90, -50), () => editor.press('Escape'));
  expect(await editor.saved()).toEqual(moved);

  await editor.drag(await centreOf(editor.page.locator('.knob.resize')), await editor.pixel(90, 30));
  expect(named(await editor.saved(), 'Vault').radius).toBe(30);

  await editor.press('Mod+Z', 'Mod+Z');
  expect(await editor.saved()).toEqual(before);
  await editor.press('Mod+Shift+Z');
  expect(await editor.saved()).toEqual(moved);
});

test('zoomed out, a bubble is dragged by its middle, whatever knobs the selection has', async ({ editor }) => {
  const far = { id: 'far', label: 'Far', x: 5000, y: 0 };
  await editor.sketch({
    bubbles: [...PAIR.bubbles, far],
    routes: [...PAIR.routes, { id: 'trek', from: 'vault', to: 'far' }],
  });
  const { page } = editor;
  expect((await editor.bubble('Far').boundingBox())!.width).toBeLessThan(10);
  async function expectToDragFar() {
    const before = await editor.saved();
    const [x, y] = await editor.centre('Far');
    await editor.drag([x, y], [x, y + 40]);
    const after = await editor.saved();
    expect(named(after, 'Far').y).toBeGreaterThan(named(before, 'Far').y + 100);
    expect(named(after, 'Far').radius).toBe(named(before, 'Far').radius);
    expect(after.routes).toEqual(before.routes);
  }

  await page.mouse.click(...(await editor.pixel(1500, 0)));
  await expect(page.locator('.knob.end[data-end=to]')).toBeVisible();
  await expectToDragFar();
  await expect(editor.bubble('Far')).toHaveAttribute('data-selected', 'true');
  await expectToDragFar();
});

test('finding a bubble in a wide sketch zooms in on it', async ({ editor }) => {
  await editor.sketch({ ...PAIR, bubbles: [...PAIR.bubbles, { id: 'far', label: 'Far shore', x: 5000, y: 0 }] });
  await editor.press('Mod+K');
  await editor.page.getByPlaceholder('Find a command or a place').fill('Far shore');
  await editor.page.getByRole('option', { name: 'Far shore' }).click();
  await expect.poll(async () => (await editor.bubble('Far shore').boundingBox())!.width).toBeGreaterThan(30);
  await expect(editor.bubble('Far shore')).toBeInViewport({ ratio: 1 });
});

test('a level is sketched from the keyboard, and typing sets off no shortcut', async ({ editor }) => {
  await editor.sketch({});
  await editor.press('b');
  await editor.name('Bank', 'Tab');
  await editor.name('Spoon k0b', 'Enter');
  await editor.press('Tab');
  await editor.name('Cave');
  const grown = await editor.saved();
  expect(routesOf(grown)).toEqual(['Bank > Spoon k0b', 'Spoon k0b > Cave']);

  await editor.press('Mod+F');
  await editor.page.getByPlaceholder('Find a place').fill('spoon');
  await editor.press('Enter');
  await expect(editor.inspector.getByRole('heading', { name: 'Spoon k0b' })).toBeVisible();
  await editor.press('ArrowDown', 'Shift+ArrowDown', 'Enter');
  await editor.name('Ford');
  expect(named(await editor.saved(), 'Ford').y).toBeCloseTo(named(grown, 'Spoon k0b').y! + 11);

  await editor.page.getByRole('button', { name: 'Bank – Ford' }).click();
  await editor.press('Shift+L');
  for (const [bubble, action] of [
    ['Cave', 'Make it a goal'],
    ['Bank', 'Put the missing key here'],
  ]) {
    await editor.bubble(bubble).locator('.grip').click({ button: 'right' });
    await editor.page.getByRole('menuitem', { name: action }).click();
  }
  expect(await editor.saved()).toMatchObject({
    bubbles: [{ grants: ['key'] }, {}, { kind: 'goal' }],
    routes: [{ requires: 'key' }, { requires: '' }],
  });

  await editor.click('Ford');
  await editor.press('Mod+K');
  await editor.page.keyboard.type('delete');
  await editor.press('Enter');
  await expect(editor.page.locator('.bubble')).toHaveCount(2);
  await expect(editor.page.locator('.route')).toHaveCount(0);

  await editor.press('?');
  const keys = await editor.page.getByRole('dialog', { name: 'Shortcuts' }).locator('kbd').allTextContents();
  expect(keys).toContain('Tab');
  expect(keys).toEqual([...new Set(keys)]);
});

test('bubbles are duplicated, cut, and pasted in another window with their routes and items', async ({
  editor,
  desktop,
  context,
}) => {
  await editor.sketch({
    ...PAIR,
    items: [{ id: 'key', consumable: true }],
    routes: [{ ...PAIR.routes[0], requires: 'key' }],
  });
  await editor.press('Mod+A', 'Mod+D');
  expect(routesOf(await editor.saved())).toEqual(['Camp > Vault', 'Camp > Vault']);
  await editor.press('Mod+X');
  expect((await editor.saved()).bubbles.map(({ id }) => id)).toEqual(['camp', 'vault']);

  await editor.sketch({});
  await editor.page.evaluate(() => localStorage.clear());
  await editor.press('Mod+V');
  await expect(editor.page.locator('.bubble')).toHaveCount(2);
  const pasted = await editor.saved();
  expect(pasted).toMatchObject({ items: [{ id: 'key', consumable: true }], routes: [{ requires: 'key' }] });
  expect(named(pasted, 'Vault').x! - named(pasted, 'Camp').x!).toBeCloseTo(120);

  // A menu has no event that carries the clipboard.
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.click('Camp');
  await desktop.menu('Edit', 'Cut selection');
  await expect(editor.bubble('Camp')).toHaveCount(0);
  await desktop.menu('Edit', 'Paste into sketch');
  await expect(editor.bubble('Camp')).toHaveCount(1);
});

test('a route is split by a dropped bubble, bent, reconnected and reversed', async ({ editor }) => {
  await editor.sketch(TRIO);
  const { mouse } = editor.page;
  await editor.drag(await editor.centre('Well'), await editor.pixel(0, 1));
  const split = await editor.saved();
  expect(routesOf(split)).toEqual(['Camp > Well', 'Well > Vault']);
  expect(named(split, 'Well').y, 'It snaps into line').toBe(0);
  await editor.press('Mod+Z');
  // Until the undo is drawn, Well still lies where the next click goes.
  const [, backY] = await editor.pixel(10, 90);
  await expect.poll(async () => (await editor.centre('Well'))[1]).toBeCloseTo(backY, -1);
  await expect(editor.page.locator('.react-flow__edge')).toHaveCount(1);

  await mouse.click(...(await editor.pixel(-20, 0)));
  await editor.drag(await centreOf(editor.page.locator('.knob.end[data-end=to]')), await editor.centre('Well'));
  await editor.drag(await centreOf(editor.page.locator('.knob.bend')), await editor.pixel(-60, 80));
  await mouse.click(...(await editor.pixel(-64, 30)), { button: 'right' });
  await editor.page.getByRole('menuitem', { name: 'Reverse' }).click();
  await expect(editor.inspector.getByRole('heading', { name: 'To Camp' })).toBeVisible();
  const changed = await editor.saved();
  expect(routesOf(changed)).toEqual(['Well > Camp']);
  expect(changed.routes[0].waypoints).toEqual([[expect.closeTo(-60, -1), expect.closeTo(80, -1)]]);
});

test('a bubble is dragged into a zone and out again, and a small move keeps it in', async ({ editor }) => {
  await editor.sketch({ ...TRIO, routes: [], bubbles: [...TRIO.bubbles, { id: 'far', label: 'Far', x: 0, y: 220 }] });
  await editor.click('Camp', 'Vault');
  await editor.press('Mod+G');
  await editor.name('Coast');
  const zoneAfterDrag = async (x: number, y: number) => {
    await editor.drag(await editor.centre('Well'), await editor.pixel(x, y));
    const project = await editor.saved();
    return project.zones.find(({ id }) => id === named(project, 'Well').zone)?.label;
  };
  expect(await zoneAfterDrag(0, 20)).toBe('Coast');
  expect(await zoneAfterDrag(0, 60)).toBe('Coast');
  expect(await zoneAfterDrag(90, 170)).toBeUndefined();
});

test('a boxed selection is edited at once, aligned, spread and tidied', async ({ editor }) => {
  await editor.sketch(TRIO);
  await editor.drag(await editor.pixel(-110, -45), await editor.pixel(100, 120));
  await expect(editor.inspector.getByLabel('Kind').locator(':checked')).toHaveText('Mixed');
  await editor.fill({ Kind: 'Arena', Radius: '15' });
  await editor.inspector.getByRole('button', { name: 'Align in a row' }).click();
  await editor.inspector.getByRole('button', { name: 'Distribute across' }).click();
  expect((await editor.saved()).bubbles).toMatchObject(
    [-60, 60, 0].map((x) => ({ x, y: 45, kind: 'arena', radius: 15 })),
  );

  await editor.press('Escape', 'Shift+T');
  await editor.desktop.expectTitle('level • – Craton');
  const [camp, vault, well] = (await editor.saved()).bubbles;
  const apart = (a: typeof camp, b: typeof camp) => Math.hypot(a.x! - b.x!, a.y! - b.y!);
  expect(apart(camp, well) + apart(well, vault), 'The well is off the road').toBeGreaterThan(apart(camp, vault) + 15);
});

test('a drag among 500 bubbles changes only the bubble and its routes on the canvas, and nothing in the outline', async ({
  editor,
}) => {
  const bubbles = Array.from({ length: 500 }, (_, at) => ({
    id: `b${at}`,
    x: (at % 25) * 120,
    y: Math.floor(at / 25) * 120,
  }));
  const routes = bubbles
    .slice(1)
    .map(({ id }, at) => ({ id: `to-${id}`, from: `b${at}`, to: id }))
    .filter((_, at) => at % 25 < 24);
  await editor.sketch({ bubbles, routes });
  const { page } = editor;
  const [x, y] = await centreOf(page.locator('[data-id="bubble:b262"]'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 2, y, { steps: 2 });
  await page.mouse.move(x + 8, y + 8);
  const touched = await page.evaluateHandle(() => {
    const ids = new Set<string>();
    const observer = new MutationObserver((mutations) => {
      for (const { target } of mutations) {
        const owner = (target instanceof Element ? target : target.parentElement)?.closest('[data-id], .row');
        if (owner) ids.add(owner.getAttribute('data-id') ?? 'a row');
      }
    });
    for (const root of document.querySelectorAll('.react-flow__viewport, #library'))
      observer.observe(root, { subtree: true, attributes: true, childList: true, characterData: true });
    return ids;
  });
  await page.mouse.move(x + 8, y - 8, { steps: 6 });
  await expect
    .poll(() => touched.evaluate((ids) => [...ids].sort()))
    .toEqual(['bubble:b262', 'route:to-b262', 'route:to-b263']);
  await expect(page.locator('#library').getByRole('button', { name: 'b262', exact: true })).toBeInViewport();
  expect(await page.locator('#library .row').count()).toBeLessThan(200);
  await page.mouse.up();
  const { y: droppedM } = (await editor.saved()).bubbles[262];
  expect(droppedM, 'The last move is not lost').toBeLessThan(bubbles[262].y);
});

test('the sketch is usable before three.js and the importers have loaded', async ({ page, context }) => {
  await stopGenerator(context);
  await context.route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    if (!/WebGLRenderer|mxCell/.test(await response.text())) await route.fallback();
  });
  await page.goto('/');
  await page.getByRole('button', { name: 'Go to Sunken Temple' }).click();
  await page.locator('.bubble .grip').first().click();
  await page.keyboard.press('Enter');
  await page.keyboard.type('Early\n');
  await expect(page.locator('#library')).toContainText('Early');
  await expect(page.getByTestId('viewport')).toHaveCount(0);
});

test('F6 leads through every pane, even from a canvas where Tab grows a bubble', async ({ editor }) => {
  await editor.open(PAIR, { land: true, world: false });
  const { page } = editor;
  await page.getByTestId('viewport').waitFor();
  await editor.click('Camp');
  await editor.press('Shift+5');
  for (const pane of [
    '#land',
    '#inspector',
    '#problems',
    '.timeline',
    '.status-bar',
    '.top-bar',
    '#library',
    '#canvas',
  ]) {
    await editor.press('F6');
    await expect(page.locator(`${pane} :focus`), pane).toHaveCount(1);
  }
  await editor.press('Tab');
  await editor.name('Ford');
  await editor.click('Camp');
  await editor.press('Shift+F6', 'ArrowRight');
  await expect(page.getByRole('tab', { name: 'Rules' })).toHaveAttribute('aria-selected', 'true');
});

test('the minimap shows while part of the sketch is out of sight', async ({ editor }) => {
  await editor.sketch(PAIR);
  const minimap = editor.page.getByRole('img', { name: 'Minimap' });
  await editor.press('=', '=', '=', '=');
  await expect(minimap).toBeVisible();
  await editor.press('0');
  await expect(minimap).toBeHidden();
});

test('in each example every bubble is named, and no name covers another, a badge or a bubble', async ({ editor }) => {
  await editor.sketch({});
  for (const file of readdirSync('examples').filter((name) => name.endsWith('.craton'))) {
    const project = JSON.parse(readFileSync(`examples/${file}`, 'utf8'));
    await editor.switchTo(project, file.replace('.craton', ''));
    // Where rooms lie over each other, only a single storey has room for every name.
    const drawn = withStoreys(readProject(JSON.stringify(project), file));
    const storeys =
      stackedAmong(drawn.bubbles).size > 0 ? new Set(drawn.bubbles.map(({ storey = 0 }) => storey)) : [undefined];
    for (const storey of storeys) {
      if (storey !== undefined)
        await editor.page.getByRole('button', { name: nameOfStorey(storey), exact: true }).click();
      await expect(editor.page.locator('.bubble .name')).toHaveCount(planOfStorey(drawn, storey).bubbles.length);
      const covering = await editor.page.evaluate(() => {
        const boxesOf = (selector: string) =>
          [...document.querySelectorAll(selector)].map((each) => ({ each, box: each.getBoundingClientRect() }));
        const names = boxesOf('.bubble:not([data-size=large]) .name, .zone-name, .route-label');
        const badges = boxesOf('.react-flow .badge');
        const gap = (low: number, high: number, at: number) => Math.max(low - at, at - high, 0);
        return names
          .filter(
            ({ each, box: a }) =>
              [...names, ...badges].some(
                ({ each: other, box: b }) =>
                  other !== each &&
                  a.left < b.right - 2 &&
                  b.left < a.right - 2 &&
                  a.top < b.bottom - 2 &&
                  b.top < a.bottom - 2,
              ) ||
              boxesOf('.face').some(
                ({ box: b }) =>
                  Math.hypot(gap(a.left, a.right, b.x + b.width / 2), gap(a.top, a.bottom, b.y + b.height / 2)) <
                  b.width / 2 - 2,
              ),
          )
          .map(({ each }) => each.textContent);
      });
      expect(covering, file).toEqual([]);
    }
  }
});

test('a bubble at the edge of the pane is dragged without the view running off', async ({ editor }) => {
  await editor.sketch({ ...PAIR, bubbles: PAIR.bubbles.map((bubble) => ({ ...bubble, x: 8 * bubble.x })) });
  const [[x, y], before] = [await editor.centre('Camp'), await editor.centre('Vault')];
  const frames = async () => {
    for (let frame = 0; frame < 5; frame++) await editor.page.evaluate(() => new Promise(requestAnimationFrame));
  };
  expect(x - (await editor.page.locator('.react-flow').boundingBox())!.x).toBeLessThan(40);
  await editor.page.mouse.move(x, y);
  await frames();
  await editor.drag([x, y], [x, y + 40], frames);
  expect(await editor.centre('Vault')).toEqual(before);
});
