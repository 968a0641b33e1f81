import type { Job } from '../pipeline/jobs';
import { BUILT_IN_RECIPES } from '../surfaces/surfaces';

const KINDS = BUILT_IN_RECIPES.flatMap(({ operators }) => operators.flatMap(({ jobs }) => jobs ?? []));

/** What another thread calls for a job of a built-in operator. */
export function doJob({ kind, input }: Job): unknown {
  const found = KINDS.find(({ name }) => name === kind);
  if (!found) throw new Error(`No operator has jobs of the kind "${kind}".`);
  return found.run(input);
}
