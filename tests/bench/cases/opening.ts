import type { Browser } from '@playwright/test';
import { tallyGpu } from '../../e2e/gpuTally';
import { median, type Case } from '../measure';

const RELEASE = 'bcfdaf4';
const LOADS = 5;
/** A map of regions may be drawn first, while the timeline has no mesh. The release called a tier a level. */
const MESH_ON_TIMELINE = '.segment:is([data-tier=mesh], [data-level=mesh])';

/** By the page's own clock, in a profile that has nothing cached. */
async function loadMs(browser: Browser, address: string) {
  const context = await browser.newContext({ viewport: { width: 1920, height: 1080 } });
  await tallyGpu(context, { skipsDrawing: true });
  const page = await context.newPage();
  await page.goto(address, { waitUntil: 'commit' });
  const drawnAt = await page.waitForFunction(
    (mesh) => {
      const step = document.querySelector(mesh)?.closest('[role=slider]')?.getAttribute('aria-valuenow');
      return document.querySelector(`.viewport[data-drawn-step="${step}"]`) && performance.now();
    },
    MESH_ON_TIMELINE,
    { polling: 20, timeout: 120_000 },
  );
  const timeMs = Number(await drawnAt.jsonValue());
  await context.close();
  return timeMs;
}

/** Wall time, since the page and its workers run side by side. The two editors take turns. */
export const opening: Case = async () => {
  const { withServedEditor } = await import('../../../build/servedEditor.js');
  const [todayMs, releaseMs]: number[][] = [[], []];
  await withServedEditor((browser, today) =>
    withServedEditor(
      async (_, release) => {
        for (let load = 0; load < LOADS; load++) {
          todayMs.push(await loadMs(browser, today));
          releaseMs.push(await loadMs(browser, release));
        }
      },
      { commit: RELEASE },
    ),
  );
  const [now, then] = [median(todayMs), median(releaseMs)];
  const note = `${Math.round(now)} ms against ${Math.round(then)}`;
  return [
    { work: 'From page load to land, against the release', value: now / then, unit: 'times', target: '0.5', note },
  ];
};
