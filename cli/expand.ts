import { growProject } from '../shared';
import { PROJECT_FORMATS, writeDiagram } from './convert';
import { planOutputs, readDiagram, type InputOptions } from './files';

export interface ExpandOptions extends InputOptions {
  output: string[];
  program: string;
  seed?: number;
}

export async function expand(input: string, { output, program, seed, ...options }: ExpandOptions): Promise<void> {
  const outputs = await planOutputs(output, PROJECT_FORMATS);
  const { project: sketch, readArt } = await readDiagram(input, options);
  await writeDiagram(
    { project: await growProject({ ...sketch, seed: seed ?? sketch.seed }, program), readArt },
    outputs,
  );
}
