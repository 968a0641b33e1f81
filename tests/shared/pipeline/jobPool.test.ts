import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Memo } from '../../../shared/cache/memo';
import { JobPool, type Helper } from '../../../shared/pipeline/jobPool';
import { resultsOf } from '../../../shared/pipeline/jobs';

const NUMBERS = Array.from({ length: 200 }, (_, at) => at + 1);
const SQUARES = NUMBERS.map((number) => number * number);

const sound: Helper = (jobs) => setImmediate(jobs.map(({ input }) => Number(input) ** 2));
const silent: Helper = () => new Promise(() => undefined);
const failing: Helper = () => Promise.reject(new Error('Out of memory.'));

async function squaresWith(helpers: (Helper | undefined)[], numbers = NUMBERS) {
  const unstarted = [...helpers];
  const pool = new JobPool({
    count: helpers.length + 1,
    startHelper() {
      const helper = unstarted.pop();
      if (!helper) throw new Error('The system has no more threads.');
      return helper;
    },
    letMessagesIn: setImmediate,
  });
  let ownCount = 0;
  const run = (number: number) => (ownCount++, number * number);
  const wanted = numbers.map((number) => ({ key: String(number), input: () => number }));
  const work = resultsOf({ name: 'square', run }, wanted, new Memo());
  let next = work.next();
  while (!next.done) {
    if (pool.isBusy) await pool.letMessagesIn();
    next = work.next(typeof next.value === 'number' ? undefined : pool.take(next.value));
  }
  return { results: next.value, ownCount, unstarted };
}

test('helpers take most of the jobs, and the results keep their order', async () => {
  const { results, ownCount } = await squaresWith([sound, sound]);
  expect(results).toEqual(SQUARES);
  expect(ownCount).toBeLessThan(NUMBERS.length / 2);
});

test('the build does the jobs of a helper that cannot start, fails or never answers', async () => {
  expect((await squaresWith([undefined, silent, failing, sound])).results).toEqual(SQUARES);
});

test('no thread is started for a few jobs', async () => {
  expect(await squaresWith([sound], [2, 3])).toEqual({ results: [4, 9], ownCount: 2, unstarted: [sound] });
});
