/** The whole of a helper thread. */
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { parentPort } from 'node:worker_threads';
import { doJob } from '../shared';
import type { Helper } from '../shared/pipeline';

const help: Helper = (jobs) => Promise.resolve(jobs.map(doJob));

if (parentPort) expose(help, nodeEndpoint(parentPort));
