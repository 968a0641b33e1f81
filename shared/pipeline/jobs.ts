import type { Memo } from '../cache/memo';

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
}

/** A host's answer to `Jobs`, in their order. Without one, the build does them itself. */
export type JobResults = readonly unknown[] | undefined;

export interface KeyedInput<Input> {
  /** Changes with anything in the input. */
  readonly key: string;
  input(): Input;
}

/** The result for each input. Those that no earlier build has left in the memo are offered to the host. */
export function* resultsOf<Input, Result>(
  kind: JobKind<Input, Result>,
  wanted: readonly KeyedInput<Input>[],
  memo: Memo,
): Generator<Jobs | number, Result[], JobResults> {
  const due = wanted.filter(({ key }) => !memo.has(kind.name, key));
  function* jobs(): Generator<Job> {
    for (const { input } of due) yield { kind: kind.name, input: input() };
  }
  // The host ran `kind`, so these are its results.
  const answers = (due.length > 0 ? yield { jobs: jobs() } : undefined) as Result[] | undefined;
  const answered = new Map(answers?.map((result, at) => [due[at].key, result]));
  const results: Result[] = [];
  for (const { key, input } of wanted) {
    results.push(memo.recall(kind.name, key, () => answered.get(key) ?? kind.run(input())));
    yield results.length / wanted.length;
  }
  return results;
}
