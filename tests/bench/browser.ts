import type { Browser, Page } from '@playwright/test';
import { join } from 'node:path';

/** A folder for traces with profiles, which the browser's performance panel opens. Profiling adds to the times. */
export const TRACES = process.env.CRATON_BENCH_TRACES;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** The thread's CPU time, in microseconds. */
  tdur?: number;
  args: { name?: string };
}

/** The CPU time of each task on the page's main thread during some work, the longest first. */
export async function mainThreadTasksMs(browser: Browser, page: Page, name: string, work: () => Promise<unknown>) {
  const profile = TRACES ? ['disabled-by-default-v8.cpu_profiler'] : [];
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline', ...profile],
    path: TRACES && join(TRACES, `${name}.json`),
  });
  // Starting the profiler is a long task of its own, which is left out.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.evaluate(() => console.timeStamp());
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const main = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const start = traceEvents.find((event) => event.name === 'TimeStamp')!.ts;
  return traceEvents
    .filter((event) => event.name === 'RunTask' && event.ts > start && main.has(threadOf(event)))
    .map(({ tdur = 0 }) => tdur / 1000)
    .sort((a, b) => b - a);
}

/** Objects and buffers that outlast a collection, in the page or in the generator's worker. */
export async function heldMegabytes(browser: Browser, name: 'page' | 'world.worker') {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  const { targetId } = targetInfos.find(
    ({ type, url }) => url.startsWith('http') && (type === name || url.includes(name)),
  )!;
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  const answerers: ((result: Record<string, number>) => void)[] = [];
  session.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result } = JSON.parse(message);
    answerers[id]?.(result);
  });
  const ask = (method: string) =>
    new Promise<Record<string, number>>((resolve, reject) => {
      const message = JSON.stringify({ id: answerers.push(resolve) - 1, method });
      session.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
  // Buffers are freed by the collection after the one that finds them.
  for (let pass = 0; pass < 2; pass++) await ask('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await ask('Runtime.getHeapUsage');
  await session.detach();
  return (usedSize + backingStorageSize) / 2 ** 20;
}
