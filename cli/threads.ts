import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { JobPool, type Helper } from '../shared';

/** The bundler leaves it beside this file's own bundle. */
const HELPER = 'helper.js';

function startHelper(onDeath: () => void): Helper {
  const worker = new Worker(new URL(HELPER, import.meta.url));
  // An error that nothing listens for would end the whole process.
  worker.on('error', onDeath).on('exit', onDeath);
  const helper = wrap<Helper>(nodeEndpoint(worker));
  // Nothing waits for a helper, so none keeps the process alive.
  worker.unref();
  return helper;
}

export const poolOf = (count: number): JobPool => new JobPool({ count, startHelper, letMessagesIn: setImmediate });
