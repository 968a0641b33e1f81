import type { Memo } from '../cache/memo';
import { lerp } from '../geometry/maths';

/** Heavy work that is a pure function from plain data to plain data, so that any thread can do it. */
export interface JobKind<Input = unknown, Result = unknown> {
  readonly name: string;
  run(input: Input): Result;
}

export interface Job {
  /** A `JobKind`'s name. */
  readonly kind: string;
  readonly input: unknown;
}

/** Jobs that do not depend on each other. Each input is made as it is taken, so that they are never all held at once. */
export interface Jobs {
  readonly jobs: Iterable<Job>;
  readonly jobCount: number;
}

/** A host's answer to `Jobs`, in their order. It may go on filling the list in. The build does whatever it finds undone. */
export type JobResults = readonly unknown[] | undefined;

export interface KeyedInput<Input> {
  /** Changes with anything in the input. */
  readonly key: string;
  input(): Input;
}

/**
 * The result for each input. Those that no earlier build has left in the memo are offered to the host from the first on,
 * while the build works from the last back, so it never waits. The shares that it yields lie between `from` and `to`.
 */
export function* resultsOf<Input, Result>(
  kind: JobKind<Input, Result>,
  wanted: readonly KeyedInput<Input>[],
  memo: Memo,
  [from, to]: readonly [number, number] = [0, 1],
): Generator<Jobs | number, Result[], JobResults> {
  const due = wanted.filter(({ key }) => !memo.has(kind.name, key));
  let left = due.length;
  function* jobs(): Generator<Job> {
    for (let at = 0; at < left; at++) yield { kind: kind.name, input: due[at].input() };
  }
  // The host ran `kind`, so these are its results.
  const answers = ((left > 0 ? yield { jobs: jobs(), jobCount: left } : undefined) ?? []) as Result[];
  while (left > 0) {
    resultOf(kind, due[--left], memo, answers[left]);
    yield lerp(to, from, Math.max(0, left - answers.length) / due.length);
  }
  return wanted.map((each) => resultOf(kind, each, memo));
}

export const resultOf = <Input, Result>(
  kind: JobKind<Input, Result>,
  { key, input }: KeyedInput<Input>,
  memo: Memo,
  answer?: Result,
): Result => memo.recall(kind.name, key, () => answer ?? kind.run(input()));
