import { expose } from 'comlink';
import type { Helper } from '../../shared/pipeline';
import { doJob } from '../../shared/world';

const help: Helper = (jobs) => Promise.resolve(jobs.map(doJob));

expose(help);
