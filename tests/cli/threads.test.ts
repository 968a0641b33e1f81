import { expect, test, vi } from 'vitest';
import { poolOf } from '../../cli/threads';

test('a thread that dies takes neither the process nor the pool with it', async () => {
  // The thread's script exists only in a bundle, so here it dies as it starts.
  const pool = poolOf(2);
  const jobs = Array.from({ length: 100 }, () => ({ kind: 'tiles', input: {} }));
  const results = pool.take({ jobs, jobCount: jobs.length });
  expect(pool.isBusy).toBe(true);
  await vi.waitUntil(() => !pool.isBusy, { timeout: 10_000 });
  expect(results).toEqual([]);
});
