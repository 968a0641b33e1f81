import { expect, test } from 'vitest';
import { runOf } from '../../../shared/analysis/run';
import { readTrace } from '../../../shared/formats/readTrace';
import { writeTrace, type PlayTrace, type TraceSample } from '../../../shared/play/playTrace';

/** A sample each second, at 4 m/s: east for 30 s, round a ring in the hall for 40 s, and east again. */
function traceWith(changes: Record<number, Partial<TraceSample>> = {}, wonS?: number): PlayTrace {
  const samples = Array.from({ length: 101 }, (_, timeS): TraceSample => {
    const angle = (Math.PI * (timeS - 30)) / 5;
    const isCircling = timeS >= 30 && timeS < 70;
    const x = isCircling ? 120 + 6.5 * Math.sin(angle) : 4 * (timeS < 30 ? timeS : timeS - 40);
    const at: TraceSample['at'] = [x, 0, isCircling ? 6.5 * (1 - Math.cos(angle)) : 0];
    return { timeS, at, ...(isCircling && { bubble: 'hall' }), ...changes[timeS] };
  });
  return { format: 'craton-trace', version: 1, layout: '', wonS, samples };
}

test('a player who goes in circles is lost there, unless they keep finding things or have won', () => {
  const { losses, staysS, stretches } = runOf(readTrace(writeTrace(traceWith()), 'a.trace.json'));
  expect([...staysS]).toEqual([['bubble:hall', 40]]);
  expect(losses).toMatchObject([{ middle: { bubble: 'hall' } }]);
  expect(Math.abs(losses[0].durationS - 45)).toBeLessThan(6);
  expect(stretches.map(({ isLost }) => isLost)).toEqual([false, true, false]);
  const found = { event: 'found' } as const;
  expect(runOf(traceWith({ 35: found, 50: found, 65: found })).losses).toEqual([]);
  expect(runOf(traceWith({}, 31)).losses).toEqual([]);
});

test('the line breaks where a player is sent back', () => {
  const { setbacks, stretches } = runOf(traceWith({ 10: { event: 'sentBack' } }, 20));
  expect(setbacks.map(({ timeS }) => timeS)).toEqual([9]);
  expect(stretches.map(({ samples }) => [samples[0].timeS, samples.at(-1)!.timeS])).toEqual([
    [0, 9],
    [10, 100],
  ]);
});

test.each([
  ['{"format":"craton"}', 'a.json: this is not the trace of a run.'],
  [writeTrace(traceWith({ 3: { at: [0, NaN, 0] } })), 'a.json, samples[3].at[1]: '],
  [writeTrace(traceWith({ 3: { timeS: 1 } })), 'a.json, samples[3].timeS: '],
])('a file that is no good is refused by its place (%#)', (text, message) => {
  expect(() => readTrace(text, 'a.json')).toThrow(message);
});
