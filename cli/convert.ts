import { writeProject } from '../shared/formats/craton';
import { leftOutOf } from '../shared/formats/diagram/leftOut';
import { writeDot } from '../shared/formats/dot/writeDot';
import { writeMermaid } from '../shared/formats/mermaid/writeMermaid';
import { writeFileSafely } from '../shared/node/files';
import { placeBubbles } from '../shared/project/placeBubbles';
import type { Project } from '../shared/project/schema';
import { planOutputs, readDiagram, report, type InputOptions, type Output } from './files';

export const DIAGRAM_FORMATS = ['craton', 'dot', 'gv', 'mmd'] as const;

export async function writeDiagram(
  project: Project,
  outputs: readonly Output<(typeof DIAGRAM_FORMATS)[number]>[],
): Promise<void> {
  for (const { path, format } of outputs) {
    if (format === 'craton') {
      await writeFileSafely(path, writeProject(await placeBubbles(project)));
    } else {
      await writeFileSafely(path, (format === 'mmd' ? writeMermaid : writeDot)(project));
      for (const message of leftOutOf(format === 'mmd' ? 'Mermaid' : 'DOT', project))
        report(path, { severity: 'warning', message });
    }
  }
}

export async function convert(input: string, options: InputOptions & { output: string[] }): Promise<void> {
  const outputs = await planOutputs(input, options.output, DIAGRAM_FORMATS);
  await writeDiagram(await readDiagram(input, options), outputs);
}
