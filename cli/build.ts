import type { Problem } from '../shared/analysis/problem';
import { exportWorld } from '../shared/formats/exportWorld';
import { InputError } from '../shared/formats/inputError';
import { writeFileSafely } from '../shared/node/files';
import { placeBubbles } from '../shared/project/placeBubbles';
import type { Project } from '../shared/project/schema';
import { WorldBuilder, type World } from '../shared/world/builder';
import { TooLargeError } from '../shared/world/layout/extent';
import { planOutputs, readDiagram, report } from './files';
import { StageClock } from './stageClock';

export interface BuildOptions {
  output: string[];
  seed?: number;
  timings?: boolean;
}

async function grow(project: Project, clock: StageClock): Promise<World> {
  let stage = 'Place bubbles';
  const steps = new WorldBuilder().build(await placeBubbles(project));
  for (;;) {
    const step = steps.next();
    // A stage announces itself before it works.
    clock.charge(stage);
    if (step.done) return step.value;
    stage = step.value.stage;
  }
}

/** Writes every output, whatever the problems, so that a broken level can be looked at. */
export async function build(input: string, { output, seed, timings }: BuildOptions): Promise<Problem[]> {
  const outputs = await planOutputs(input, output, ['glb', 'json']);
  const project = await readDiagram(input);
  const clock = new StageClock();
  const world = await grow({ ...project, seed: seed ?? project.seed }, clock).catch((error: unknown) => {
    throw error instanceof TooLargeError ? new InputError(input, 'bubbles', error.message) : error;
  });
  for (const { path, format } of outputs) await writeFileSafely(path, await exportWorld(world, format));
  for (const problem of world.report.problems) report(input, problem);
  if (timings) console.error(clock.lines().join('\n'));
  return world.report.problems;
}
