/** The goals of a `retry` that have a plain form, in which the editor shows them and errors name them. */
import type { Expression } from './rule';

export const FACTS: ReadonlyMap<Expression, string> = new Map([
  ['level.isSound', 'It can be won, with no softlock and nothing out of reach'],
  ['level.gatesGoal', 'A lock stands before the goal'],
]);

export const COUNTS: ReadonlyMap<string, string> = new Map([
  ['bubbles', 'Bubbles'],
  ['loops', 'Loops'],
  ['locks', 'Locks'],
]);

interface Range {
  count: string;
  least?: number;
  most?: number;
}

export const goalOf = ({ count, least, most }: Range): Expression =>
  [
    ...(least !== undefined || most === undefined ? [`level.${count} >= ${least ?? 0}`] : []),
    ...(most !== undefined ? [`level.${count} <= ${most}`] : []),
  ].join(' and ');

export function rangeIn(goal: Expression): Range | undefined {
  const number = (sign: string): number | undefined => {
    const digits = new RegExp(`${sign} (\\d+)`).exec(goal)?.[1];
    return digits === undefined ? undefined : Number(digits);
  };
  const ranges = [...COUNTS.keys()].map((count) => ({ count, least: number('>='), most: number('<=') }));
  return ranges.find((range) => goalOf(range) === goal);
}

/** A goal without a plain form is given as it was written. */
export function goalInWords(goal: Expression): string {
  const range = rangeIn(goal);
  if (!range) return FACTS.get(goal) ?? goal;
  const { count, least, most } = range;
  const bounds =
    most === undefined ? `at least ${least}` : least === undefined ? `at most ${most}` : `from ${least} to ${most}`;
  return `${COUNTS.get(count)} ${bounds}`;
}
