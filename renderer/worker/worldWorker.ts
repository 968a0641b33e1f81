/** It imports nothing, so that the worker can load while the page does. */

const start = (): Worker => new Worker(new URL('./world.worker.ts', import.meta.url), { type: 'module' });

let early: Worker | undefined;

export function startWorldWorkerEarly(): void {
  early = start();
  // Whoever took it would wait for ever on one that has failed already.
  early.addEventListener('error', () => (early = undefined));
}

/** One that nobody has used. */
export function takeWorldWorker(): Worker {
  const worker = early ?? start();
  early = undefined;
  return worker;
}
