import { afterEach, expect, test, vi } from 'vitest';
import { inSlices } from '../../../renderer/viewport/planet/slices';

afterEach(() => vi.restoreAllMocks());

test('a long loop visits everything in order, and lets other tasks in on the way', async () => {
  const visited: number[] = [];
  vi.spyOn(performance, 'now').mockImplementation(() => visited.length / 100);
  const seenMeanwhile: number[] = [];
  const timer = setInterval(() => seenMeanwhile.push(visited.length));
  await inSlices(10_001, (at) => visited.push(at));
  clearInterval(timer);
  expect(visited).toEqual([...Array(10_001).keys()]);
  expect(seenMeanwhile.some((count) => count > 0 && count < 10_001)).toBe(true);
});
