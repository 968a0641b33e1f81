import { expand as expandSketch } from '../shared/flow/expand';
import { programsFor } from '../shared/flow/rules/library';
import { GoalError } from '../shared/rewrite/errors';
import { InputError } from '../shared/text/inputError';
import { DIAGRAM_FORMATS, writeDiagram } from './convert';
import { planOutputs, readDiagram, type InputOptions } from './files';

export interface ExpandOptions extends InputOptions {
  output: string[];
  program: string;
  seed?: number;
}

export async function expand(input: string, { output, program: name, seed, ...options }: ExpandOptions): Promise<void> {
  const outputs = await planOutputs(output, DIAGRAM_FORMATS);
  const sketch = await readDiagram(input, options);
  const programs = programsFor(sketch);
  const program = programs.find(({ id }) => id === name);
  if (!program) {
    throw new InputError(
      input,
      '--program',
      `no program is called "${name}". There are ${programs.map(({ id }) => id).join(', ')}.`,
    );
  }
  try {
    await writeDiagram(
      await expandSketch({ ...sketch, seed: seed ?? sketch.seed, grownBy: program.id }, program.program),
      outputs,
    );
  } catch (error) {
    if (!(error instanceof GoalError)) throw error;
    throw new InputError(
      input,
      '',
      `"${program.id}" cannot grow this sketch. ${error.message} It is meant for a start and a goal.`,
    );
  }
}
