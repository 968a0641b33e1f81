import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dismissNotice, useNoticeStore } from '../../../renderer/store/noticeStore';
import { inSlices, Runner, type Work } from '../../../renderer/viewport/work';

const COUNT = 10_001;
let visited: number[];
const visitAll = () => inSlices(COUNT, (at) => visited.push(at));

function watchedRunner() {
  const listener = { onEnd: vi.fn(), onFailure: vi.fn() };
  return { runner: new Runner('No picture', listener), ...listener };
}

beforeEach(() => {
  visited = [];
  dismissNotice();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(performance, 'now').mockImplementation(() => visited.length / 100);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('a long loop visits everything in order, over several tasks, and no other work cuts in', () => {
  const { runner, onEnd } = watchedRunner();
  runner.run(visitAll(), ['first']);
  vi.advanceTimersToNextTimer();
  expect(visited.length).toBeGreaterThan(0);
  expect(runner.isDone).toBe(false);
  runner.run(visitAll(), ['second']);
  vi.runAllTimers();
  expect(visited).toEqual([...Array(COUNT).keys()]);
  expect(runner.isDone).toBe(true);
  expect(onEnd).toHaveBeenCalledOnce();
});

test('work with nothing to do is done at once, so a pane that looks again at each end comes to rest', () => {
  const { runner, onEnd } = watchedRunner();
  runner.run(inSlices(0, vi.fn()), []);
  expect(runner.isDone).toBe(true);
  expect(onEnd).not.toHaveBeenCalled();
});

test('cancelled work goes no further', () => {
  const { runner, onEnd } = watchedRunner();
  runner.run(visitAll(), []);
  vi.advanceTimersToNextTimer();
  const reached = visited.length;
  runner.cancel();
  vi.runAllTimers();
  expect(visited).toHaveLength(reached);
  expect(onEnd).not.toHaveBeenCalled();
});

test.each([0, COUNT])('a failure after %i turns is told once, and work resumes when its inputs change', (turns) => {
  function* failing(): Work {
    yield* inSlices(turns, (at) => visited.push(at));
    throw new Error('Out of memory.');
  }
  const { runner, onEnd, onFailure } = watchedRunner();
  onEnd.mockImplementationOnce(() => runner.run(failing(), ['bad']));
  runner.run(failing(), ['bad']);
  vi.runAllTimers();
  const { notice } = useNoticeStore.getState();
  expect(notice).toMatchObject({ severity: 'error', title: 'No picture' });
  expect(notice?.details).toContain('Out of memory.');
  expect(runner.isDone).toBe(false);

  dismissNotice();
  runner.run(failing(), ['bad']);
  vi.runAllTimers();
  expect(useNoticeStore.getState().notice).toBeUndefined();
  expect(onFailure).toHaveBeenCalledOnce();

  onEnd.mockReset();
  runner.run(visitAll(), ['good']);
  vi.runAllTimers();
  expect(visited).toHaveLength(turns + COUNT);
  expect(runner.isDone).toBe(true);
});
