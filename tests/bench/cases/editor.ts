import type { Browser, Page } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { FrameLine } from '../../../renderer/worker/FrameLine';
import { writeProject } from '../../../shared/formats/craton';
import type { Project } from '../../../shared/project/schema';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import type { World } from '../../../shared/world/world';
import { takeGpuTally, tallyGpu } from '../../e2e/gpuTally';
import { lattice } from '../../shared/world/diagrams';
import { heldMegabytes, mainThreadTasksMs, TRACES } from '../browser';
import { median, timeMs, type Case, type Figure } from '../measure';

const PATIENCE_MS = 600_000;
const LONG_TASK_MS = 50;
/** The first example and the maps of regions take less than this, and the land over twice as much. */
const BEFORE_THE_LAND_BYTES = 100e6;
const EDITS = { warming: 20, counted: 200 };

/** Waits by a timer, since a selector is matched again in every frame, on the thread that is being measured. */
const until = (page: Page, ...selectors: string[]) =>
  page.waitForFunction((all) => all.every((each) => document.querySelector(each)), selectors, { polling: 50 });

const drawn = (page: Page) => until(page, '.verdict:not([data-outcome=building])', '.viewport[data-drawn-step]');

async function centreOf(page: Page, selector: string) {
  const { x, y, width, height } = await page.evaluate(
    (each): DOMRect => document.querySelector(each)!.getBoundingClientRect().toJSON(),
    selector,
  );
  return [x + width / 2, y + height / 2] as const;
}

const nodeOf = (bubble: string) => `.react-flow__node[data-id="bubble:${bubble}"]`;

async function drag(page: Page, bubble: string, byX: number, byY: number, steps: number) {
  const [x, y] = await centreOf(page, nodeOf(bubble));
  await page.mouse.move(x, y);
  await page.mouse.down();
  // Far enough not to be a click.
  await page.mouse.move(x + 8, y);
  await page.mouse.move(x + 8 + byX, y + byY, { steps });
  await page.mouse.up();
}

/** Starts the editor on its first example, with every draw counted and skipped. `open` opens the project. */
async function inEditor(
  project: Project,
  work: (browser: Browser, page: Page, open: () => Promise<void>) => Promise<Figure[]>,
) {
  const { openProject, visitEditor, withServedEditor } = await import('../../../build/servedEditor.js');
  const folder = mkdtempSync(join(tmpdir(), 'craton-bench-'));
  const file = join(folder, 'level.craton');
  writeFileSync(file, writeProject(project));
  return withServedEditor(
    async (browser, address) => {
      const context = await browser.newContext({ viewport: { width: 1920, height: 1080 } });
      context.setDefaultTimeout(PATIENCE_MS);
      await tallyGpu(context, { skipsDrawing: true });
      const page = await context.newPage();
      await visitEditor(page, address);
      await drawn(page);
      return work(browser, page, () => openProject(page, file));
    },
    { minify: !TRACES },
  ).finally(() => rmSync(folder, { recursive: true }));
}

export const editor: Case = () =>
  inEditor(lattice(25, 20), async (browser, page, open) => {
    const figures: Figure[] = [];
    async function longestTask(doing: string, work: () => Promise<unknown>) {
      const tasksMs = await mainThreadTasksMs(browser, page, doing, work);
      const long = tasksMs.filter((ms) => ms > LONG_TASK_MS).length;
      const note = `${long} over ${LONG_TASK_MS} ms; next ${tasksMs.slice(1, 5).map(Math.round).join(', ')}`;
      const target = String(LONG_TASK_MS);
      figures.push({ work: `500 bubbles, longest task: ${doing}`, value: tasksMs[0], unit: 'ms of CPU', target, note });
    }

    await longestTask('opening', async () => {
      await open();
      await until(page, nodeOf('b499'));
      for (let frame = 0; frame < 3; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
    });
    if ((await takeGpuTally(page)).uploadedBytes > BEFORE_THE_LAND_BYTES)
      throw new Error('The land came before its tasks could be timed.');
    await longestTask('generating', () => drawn(page));
    const whole = await takeGpuTally(page);

    await longestTask('dragging, all in sight', () => drag(page, 'b262', 1, 3, 30));
    await longestTask('rebuilding', () => drawn(page));
    const moved = await takeGpuTally(page);

    await longestTask('typing', async () => {
      await page.keyboard.press('Enter');
      await until(page, 'input:focus');
      await page.keyboard.type('The hall of the mountain king', { delay: 150 });
      await page.keyboard.press('Enter');
      await drawn(page);
    });

    await page.mouse.move(...(await centreOf(page, nodeOf('b262'))));
    for (let notch = 0; notch < 4; notch++) await page.mouse.wheel(0, -240);
    await page.waitForTimeout(1000);
    await longestTask('dragging, zoomed in', () => drag(page, 'b262', 6, -12, 30));
    await drawn(page);

    // From close by, every kind of prop is in reach.
    await page.keyboard.press('f');
    await drawn(page);
    const { mostDrawCallsInAFrame } = await takeGpuTally(page);
    await page.mouse.move(900, 20, { steps: 20 });
    await page.waitForTimeout(2000);
    const idle = await takeGpuTally(page);
    const drawCalls = Math.max(mostDrawCallsInAFrame, whole.mostDrawCallsInAFrame, moved.mostDrawCallsInAFrame);
    const note = `the whole level is ${Math.round(whole.uploadedBytes / 2 ** 20)} MB`;
    return [
      ...figures,
      { work: '500 bubbles, the busiest frame', value: drawCalls, unit: 'draws', target: '100' },
      { work: '500 bubbles, while nothing changes', value: idle.drawCalls, unit: 'draws', target: '0' },
      { work: '500 bubbles, uploaded after a move', value: moved.uploadedBytes / 2 ** 20, unit: 'MB', note },
    ];
  });

/** What the worker does between having the mesh and having posted it, after a move. */
export const posting: Case = () => {
  const [builder, line] = [new LevelBuilder(), new FrameLine(serialize)];
  const timesMs: number[] = [];
  const post = (land: World) =>
    serialize([line.packReport(land.report), line.pack(land.frameAt(land.report.steps.length - 1))]);
  let project = lattice(10, 10);
  for (const id of ['b0', 'b44', 'b17', 'b72', 'b58', 'b30', 'b85', 'b23']) {
    project = {
      ...project,
      bubbles: project.bubbles.map((each) => (each.id === id ? { ...each, x: each.x! + 10 } : each)),
    };
    Array.from(builder.build(project, { onLand: (land) => timesMs.push(timeMs(() => post(land))) }));
  }
  return [{ work: '100 bubbles, posting the land after a move', value: median(timesMs.slice(1)), unit: 'ms' }];
};

export const editorMemory: Case = () =>
  inEditor(lattice(3, 3), async (browser, page, open) => {
    await open();
    await drawn(page);
    let edit = 0;
    async function heldAfter(edits: number) {
      for (const last = edit + edits; edit < last; edit++) {
        // Each bubble goes round a circle, so that the land is always new and keeps its size.
        const turnRad = 2.4 * Math.floor(edit / 9);
        await drag(page, `b${edit % 9}`, 16 * Math.cos(turnRad), 16 * Math.sin(turnRad), 1);
        await drawn(page);
      }
      const { objects } = await takeGpuTally(page);
      return [await heldMegabytes(browser, 'page'), await heldMegabytes(browser, 'world.worker'), objects];
    }
    const [before, after] = [await heldAfter(EDITS.warming), await heldAfter(EDITS.counted)];
    return ["the page's megabytes", "the worker's megabytes", 'GPU objects'].map((held, at) => ({
      work: `After ${EDITS.counted} edits, ${held}`,
      value: after[at] / before[at],
      unit: 'times',
      target: '1',
      note: `from ${Math.round(before[at])} to ${Math.round(after[at])}`,
    }));
  });
