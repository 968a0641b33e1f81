// Opens a project in the real editor, in Chromium, and saves pictures of it.
//
//   node build/shoot.js PROJECT OUT_PREFIX [VIEW…] [--size 1440x900] [--scale 1] [--light] [--quick] [--space SPACE]
//
// PROJECT is a .craton or a DOT file. Each VIEW is saved as OUT_PREFIX-VIEW.png, and is any of these, joined by `+`:
//
//   three-quarter, overhead    the whole level; the first is the default
//   in:LEVEL                   of the level with that id, as are the views after it
//   close:BUBBLE, eye:BUBBLE   a close three-quarter or an eye-level view of the bubble with that id, or with `route.ID` that named route
//   outside, exploded          what is built, with its roofs on or with its storeys pulled apart
//   cut, cut:STOREY            cut away at every storey, or at that one
//   orbit:ACROSS,DOWN          after a drag by so many hundredths of the pane's height
//   zoom:NOTCHES,ACROSS,DOWN   after turning the wheel, with the pointer so many hundredths into the pane
//   blockout                   in the Blockout look
//   select:BUBBLE              leaves that bubble selected, or with `select:object.ID` that object
//   level:LEVEL                the last step of flow, plates, regions or tiles, in place of the finished land
//   step:NUMBER                that step of the timeline, counting from 1
//   overlay:OVERLAY            plates, regions or tiles
//   analysis:TAB               with `window`: pacing, travel or views is open below
//   canvas:OVERLAY             with `window`: the overlay of the canvas that has that name
//   nearer                     with `window`: the canvas is zoomed in two steps
//   stuck                      with `window`: the last move of the first softlock's play
//   workbench:EDITOR           with `window`: the lock-and-key rule, the dungeon program, the seeds, a kit or a theme, with placeholders unfolded
//   start                      with `window`: the start screen
//   bare                       without labels
//   window                     the whole window, in place of the enlarged 3D pane
//
// With VIEW=FILE, OUT_PREFIX is a folder, and the picture is saved there under that name, as PNG or JPEG.
// For example: node build/shoot.js examples/sunken-temple.craton temple window overhead+bare eye:village
// `--quick` leaves Fine detail off, and `--space` sets the project's space. It needs the packages that `npm start` installs.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { fail, fromRoot } from './project.js';
import { openProject, visitEditor, withServedEditor } from './servedEditor.js';

/** @typedef {import('@playwright/test').Page} Page */

const WORDS = [
  'three-quarter',
  'overhead',
  'in',
  'close',
  'eye',
  'outside',
  'exploded',
  'cut',
  'orbit',
  'zoom',
  'blockout',
  'select',
  'level',
  'step',
  'overlay',
  'analysis',
  'canvas',
  'nearer',
  'stuck',
  'workbench',
  'start',
  'bare',
  'window',
];
const SIDE_PANELS = ['library', 'canvas', 'inspector'];
const PATIENCE_MS = 120_000;
const SETTLING_MS = 1500;
const EXAMPLE = /^examples[\\/]([\w-]+)\.craton$/;

/** @param {string} view */
function readView(view) {
  const words = new Map(view.split('+').map((term) => [term.split(':')[0], term.slice(term.indexOf(':') + 1)]));
  const unknown = [...words.keys()].find((word) => !WORDS.includes(word));
  if (unknown !== undefined) fail(`"${unknown}" is not part of a view. The parts are ${WORDS.join(', ')}.`);
  return words;
}

/** @type {(name: string) => string} */
const elementOf = (name) => (name.includes('.') ? name.replace('.', ':') : `bubble:${name}`);

/**
 * Chooses a command or a place from the palette.
 * @param {Page} page
 * @param {string} id
 */
async function choose(page, id) {
  await page.keyboard.press('ControlOrMeta+K');
  await page.locator('[cmdk-item]').first().waitFor();
  const item = page.locator(`[cmdk-item][data-value=${JSON.stringify(id)}]`);
  if ((await item.count()) === 0) throw new Error(`The editor has no "${id}" to choose.`);
  await item.dispatchEvent('click');
  await page.locator('[cmdk-root]').waitFor({ state: 'detached' });
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
}

/** @param {Page} page */
async function waitUntilDrawn(page) {
  const verdict = page.locator('[data-testid=verdict]:not([data-outcome=building])');
  if ((await verdict.getAttribute('data-outcome')) === 'failed') throw new Error('The land could not be built.');
  // A pane hears of a new size only with the next frame.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const step = await page.getByRole('slider', { name: 'Timeline' }).getAttribute('aria-valuenow');
  await page.locator(`[data-testid=viewport][data-drawn-step="${step}"]`).waitFor();
}

/**
 * @param {Page} page
 * @param {string} level
 */
async function goToEndOf(page, level) {
  const segments = page.locator(`.segment[data-tier=${JSON.stringify(level)}]`);
  const box = (await segments.count()) > 0 && (await segments.last().boundingBox());
  if (!box) throw new Error(`The timeline has no level called "${level}".`);
  await page.mouse.click(box.x + box.width + 1, box.y + box.height / 2);
  while ((await segments.last().getAttribute('data-current')) !== 'true') await page.keyboard.press('ArrowLeft');
}

/**
 * @param {Page} page
 * @param {number} number
 */
async function goToStep(page, number) {
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await timeline.press('Home');
  for (let tens = 0; tens < Math.floor((number - 1) / 10); tens++) await timeline.press('PageUp');
  for (let units = 0; units < (number - 1) % 10; units++) await timeline.press('ArrowRight');
}

/**
 * What this opens stays open, so such a view comes last.
 * @param {Page} page
 * @param {Map<string, string>} view
 */
async function showAnalysis(page, view) {
  const tab = view.has('stuck') ? 'problem' : view.get('analysis');
  if (!tab && !view.has('canvas')) return;
  if (tab) {
    await page.getByRole('navigation', { name: 'Analyses' }).getByRole('button', { name: tab }).click();
    await page.locator('.analysis').locator('.plot, table, .finding').first().waitFor();
  }
  if (view.has('canvas')) await page.getByLabel('Canvas overlay').selectOption({ label: view.get('canvas') });
  if (view.has('stuck')) {
    await page.getByRole('button', { name: 'Step through' }).first().click();
    const next = page.getByRole('button', { name: 'Next move' });
    while (await next.isEnabled()) await next.click();
  }
  await choose(page, 'canvas.fit');
  await page.waitForTimeout(SETTLING_MS);
}

/**
 * @param {Page} page
 * @param {string} editor
 */
async function showWorkbench(page, editor) {
  for (const fold of await page.locator('.fold[aria-label^=Unfold]').all()) await fold.click();
  if (editor === 'kit') {
    await choose(page, 'kit.show');
    await page.getByRole('button', { name: /^Terrace corner ×/ }).click();
  } else if (editor === 'theme') {
    await page.getByRole('button', { name: /^Edit “/ }).click();
    return waitUntilDrawn(page);
  } else if (editor === 'seeds') {
    await choose(page, 'growth.seeds');
    await page.getByRole('button', { name: /^Try \d+ more/ }).waitFor();
  } else {
    await page.getByRole('tab', { name: editor === 'rule' ? 'Rules' : 'Recipe' }).click();
    await page
      .locator('#library')
      .getByText(editor === 'rule' ? 'Lock and key' : 'Dungeon', { exact: true })
      .click();
    if (editor === 'rule') await page.getByRole('button', { name: 'Edit rule' }).click();
  }
  await page.waitForTimeout(SETTLING_MS);
  await choose(page, 'canvas.fit');
  await page.waitForTimeout(SETTLING_MS);
}

/**
 * What it chooses lasts until a later view chooses otherwise.
 * @param {Page} page
 * @param {Map<string, string>} view
 */
async function seeInside(page, view) {
  const way = ['outside', 'cut', 'exploded'].find((word) => view.has(word));
  if (!way) return;
  await choose(page, 'storey.all');
  const storey = Number(view.get('cut'));
  // From all storeys, the first step is to the ground floor.
  for (let step = 0; step <= Math.abs(storey); step++) await choose(page, storey < 0 ? 'storey.below' : 'storey.above');
  await choose(page, `viewport.${way}`);
}

/**
 * @param {Page} page
 * @param {Map<string, string>} view
 */
async function moveCamera(page, view) {
  const [orbit, zoom] = ['orbit', 'zoom'].map((word) => view.get(word)?.split(',').map(Number));
  const pane = await page.locator('.viewport-stage').boundingBox();
  if (!pane) return;
  if (orbit) {
    const [x, y] = [pane.x + pane.height / 4, pane.y + pane.height / 4];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + (orbit[0] * pane.height) / 100, y + (orbit[1] * pane.height) / 100, { steps: 2 });
    await page.mouse.up();
    await waitUntilDrawn(page);
  }
  if (zoom) {
    const [notches, across = 50, down = 50] = zoom;
    await page.mouse.move(pane.x + (across * pane.width) / 100, pane.y + (down * pane.height) / 100);
    await page.mouse.wheel(0, -100 * notches);
    await waitUntilDrawn(page);
  }
}

/**
 * A copy of a project or a diagram in another space, which lasts until the script ends.
 * @param {string} path
 * @param {string} wanted
 */
async function inSpace(path, wanted) {
  // Its packages are found from there.
  const outDir = fromRoot('node_modules/.cache/shoot');
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: fromRoot('shared/index.ts'),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'index.mjs', codeSplitting: false } },
    },
  });
  /** @type {typeof import('../shared')} */
  const engine = await import(pathToFileURL(join(outDir, 'index.mjs')).href);
  const space = engine.SPACES.find((each) => each === wanted) ?? fail(`The spaces are ${engine.SPACES.join(', ')}.`);
  const { project } = await engine.importDiagram(readFileSync(path), path, { space });
  const folder = mkdtempSync(join(tmpdir(), 'craton-shoot-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const copy = join(folder, `${parse(path).name}.craton`);
  writeFileSync(copy, JSON.stringify({ ...project, space }));
  return copy;
}

/**
 * Sets the view up, saves it, and undoes whatever would show in the next.
 * @param {Page} page
 * @param {Map<string, string>} view
 * @param {string} path
 */
async function shoot(page, view, path) {
  const [level, overlay, subject, selected] = [
    view.get('level'),
    view.get('overlay'),
    view.get('close') ?? view.get('eye'),
    view.get('select'),
  ];
  const toggles = [
    ...(view.has('window') ? SIDE_PANELS.map((panel) => `panel.${panel}`) : []),
    ...(view.has('bare') ? ['viewport.labels'] : []),
    ...(view.has('blockout') ? ['viewport.blockout'] : []),
    ...(overlay ? [`viewport.${overlay}`] : []),
  ];
  if (view.has('in')) {
    await choose(page, `level ${view.get('in')}`);
    await page.waitForTimeout(SETTLING_MS);
  }
  await waitUntilDrawn(page);
  for (const id of toggles) await choose(page, id);
  await seeInside(page, view);
  if (level) await goToEndOf(page, level);
  if (view.has('step')) await goToStep(page, Number(view.get('step')));
  await waitUntilDrawn(page);
  if (subject) await choose(page, elementOf(subject));
  await page.keyboard.press(view.has('eye') ? '9' : view.has('overhead') ? '7' : '8');
  await waitUntilDrawn(page);
  if (view.has('close')) await page.keyboard.press('F');
  await waitUntilDrawn(page);
  await moveCamera(page, view);
  await (selected ? choose(page, elementOf(selected)) : page.keyboard.press('Escape'));
  await showAnalysis(page, view);
  if (view.has('nearer')) for (let step = 0; step < 2; step++) await choose(page, 'canvas.zoomIn');
  if (view.has('workbench')) await showWorkbench(page, view.get('workbench') ?? '');
  await page.mouse.move(0, 0);
  if (!view.has('workbench')) await waitUntilDrawn(page);
  if (view.has('start')) await choose(page, 'file.start');
  const style = view.has('window') ? '' : '.brush-bar, .inside-switch { display: none }';
  await (view.has('window') ? page : page.locator('.viewport-stage')).screenshot({ path, style });
  console.log(path);
  if (view.has('start')) await page.keyboard.press('Escape');
  await page.keyboard.press('End');
  for (const id of toggles) await choose(page, id);
}

const {
  values: options,
  positionals: [project, prefix, ...named],
} = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '1440x900' },
    scale: { type: 'string', default: '1' },
    light: { type: 'boolean' },
    space: { type: 'string' },
    quick: { type: 'boolean' },
  },
});
if (!project || !prefix)
  fail('Usage: node build/shoot.js PROJECT OUT_PREFIX [VIEW…]. The top of that file lists the views.');
if (!existsSync(project)) fail(`There is no file at ${project}.`);
const views = (named.length > 0 ? named : ['three-quarter']).map((text) => {
  const [view, file] = text.split('=');
  return { words: readView(view), path: file ? join(prefix, file) : `${prefix}-${view.replace(/\W+/g, '-')}.png` };
});
const [width, height] = options.size.split('x').map(Number);

await withServedEditor(async (browser, address) => {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: Number(options.scale),
    colorScheme: options.light ? 'light' : 'dark',
  });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  await page.addInitScript((isFine) => {
    const remember = (/** @type {string} */ key, /** @type {object} */ state) =>
      localStorage.setItem(key, JSON.stringify({ state, version: 0 }));
    remember('craton.viewport', { isFine });
    remember('craton.layout', { open: { land: true } });
  }, !options.quick);
  await visitEditor(page, address);
  // An example that is opened as one has its proper name.
  const example = EXAMPLE.exec(relative(fromRoot(''), project))?.[1];
  if (example && !options.space) {
    await choose(page, `file.example.${example}.craton`);
    await page.waitForFunction((name) => document.title.toLowerCase().includes(name), example.replaceAll('-', ' '));
  } else await openProject(page, options.space ? await inSpace(project, options.space) : project);
  for (const { path, words } of views) await shoot(page, words, path);
}).catch((error) => fail(error instanceof Error ? error.message : String(error)));
