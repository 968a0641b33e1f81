import { DIAGRAM_FORMATS, growProject } from '../shared';
import { writeDiagram } from './convert';
import { planOutputs, readDiagram, type InputOptions } from './files';

export interface ExpandOptions extends InputOptions {
  output: string[];
  program: string;
  seed?: number;
}

export async function expand(input: string, { output, program, seed, ...options }: ExpandOptions): Promise<void> {
  const outputs = await planOutputs(output, DIAGRAM_FORMATS);
  const sketch = await readDiagram(input, options);
  await writeDiagram(await growProject({ ...sketch, seed: seed ?? sketch.seed }, program), outputs);
}
