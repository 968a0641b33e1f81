import { setFlagsFromString } from 'node:v8';

/**
 * A build has hundreds of functions that are each hot for a moment. Node 20 has no quick optimiser for those, as later
 * ones have, and spends half of a build's CPU on its thorough one. With these, that waits longer and inlines less.
 */
const NODE_20_FLAGS = [
  '--interrupt-budget=250000',
  '--max-inlined-bytecode-size-cumulative=600',
  '--no-turbo-inline-array-builtins',
  '--no-turbo-loop-peeling',
];

/** It holds for the whole process, so the engine leaves it to the command. */
export function easeCompiler(): void {
  if (process.versions.node.startsWith('20.')) for (const flag of NODE_20_FLAGS) setFlagsFromString(flag);
}
