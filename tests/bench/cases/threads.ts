import { existsSync, readFileSync } from 'node:fs';
import { poolOf } from '../../../cli/threads';
import { fingerprint } from '../../../shared/cache/fingerprint';
import { SCENE } from '../../../shared/layers/scene';
import { buildWorld } from '../../../shared/world/buildWorld';
import { lattice } from '../../shared/world/diagrams';
import { inFreshProcess, type Case, type Figure } from '../measure';

/** Only Linux tells. */
const SCHEDULE = '/proc/thread-self/schedstat';
const ownThreadMs = () => (existsSync(SCHEDULE) ? parseInt(readFileSync(SCHEDULE, 'utf8')) / 1e6 : NaN);

/** The build's thread never waits, so its CPU time is about what the wall time would be with cores to spare. */
async function timesOn(count: number): Promise<Figure[]> {
  const [startMs, ownStartMs] = [performance.now(), ownThreadMs()];
  const world = await buildWorld(lattice(10, 10), { pool: poolOf(count) });
  const [wallMs, ownMs] = [performance.now() - startMs, ownThreadMs() - ownStartMs];
  const note = fingerprint(world.layer(SCENE), world.report.problems);
  return [
    { work: 'wall time', value: wallMs, unit: 'ms', note },
    { work: 'its own thread', value: ownMs, unit: 'ms' },
  ];
}

/** Each build has a fresh process, to which the count of threads is passed. */
export const threads: Case = async () => {
  const asked = process.argv.at(3);
  if (asked) return timesOn(Number(asked));
  const alone = await inFreshProcess('threads', '1');
  const figures: Figure[] = [];
  for (const count of [2, 4]) {
    const helped = await inFreshProcess('threads', String(count));
    if (helped[0].note !== alone[0].note) throw new Error(`${count} threads built another level.`);
    for (const [at, { work, value }] of helped.entries())
      figures.push({
        work: `100 bubbles, ${count} threads against 1: ${work}`,
        value: value! / alone[at].value!,
        unit: 'times',
        target: '0.65',
      });
  }
  return figures;
};
