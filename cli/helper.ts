/** The whole of a helper thread. */
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { parentPort } from 'node:worker_threads';
import { doJob, type Helper } from '../shared';

const help: Helper = (jobs) => Promise.resolve(jobs.map(doJob));

if (parentPort) expose(help, nodeEndpoint(parentPort));
