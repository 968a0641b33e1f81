import type { Art } from '../art/art';
import type { JobPool } from '../pipeline/jobPool';
import type { Operator } from '../pipeline/operator';
import type { Progress } from '../pipeline/run';
import { placeBubbles } from '../project/layout/placeBubbles';
import type { Project } from '../project/schema';
import type { World } from './world';
import { WorldBuilder } from './worldBuilder';

export interface BuildOptions {
  /** The files that the project names, from `loadArt`. Without them, stand-ins are built. */
  art?: Art;
  /** The project's stages may name these besides the built-in ones. */
  operators?: readonly Operator[];
  /** One that has built before skips what has not changed since. It has operators of its own. */
  builder?: WorldBuilder;
  /** The id of the level to build, if not the project's first. */
  level?: string;
  /** Other threads, to share the heavy work with. The world is the same. */
  pool?: JobPool;
  /** Is called as each stage begins, and often within long ones. */
  onProgress?: (progress: Progress) => void;
}

/** Lays out any bubbles that have no position, and runs the project's recipe to its end. */
export async function buildWorld(
  project: Project,
  { art, operators, builder = new WorldBuilder(operators), level, pool, onProgress }: BuildOptions = {},
): Promise<World> {
  const build = builder.build(await placeBubbles(project), {}, art, level);
  let next = build.next();
  while (!next.done) {
    onProgress?.(next.value);
    if (pool?.isBusy) await pool.letMessagesIn();
    next = build.next(pool?.take(next.value));
  }
  return next.value;
}
