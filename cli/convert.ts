import { writeSave } from '../shared/formats/craton';
import { DIAGRAM_WRITERS } from '../shared/formats/exportDiagram';
import { writeFileSafely } from '../shared/node/files';
import { placeBubbles } from '../shared/project/placeBubbles';
import type { Project } from '../shared/project/schema';
import { planOutputs, readDiagram, report, type InputOptions, type Output } from './files';

export const DIAGRAM_FORMATS = ['craton', 'dot', 'gv', 'mmd', 'svg'] as const;

export async function writeDiagram(
  project: Project,
  outputs: readonly Output<(typeof DIAGRAM_FORMATS)[number]>[],
): Promise<void> {
  for (const { path, format } of outputs) {
    if (format === 'craton') {
      await writeFileSafely(path, writeSave(await placeBubbles(project), path));
    } else {
      const { write, isDrawn, warningsOf } = DIAGRAM_WRITERS[format];
      await writeFileSafely(path, write(isDrawn ? await placeBubbles(project) : project));
      for (const message of warningsOf?.(project) ?? []) report(path, { severity: 'warning', message });
    }
  }
}

export async function convert(input: string, options: InputOptions & { output: string[] }): Promise<void> {
  const outputs = await planOutputs(options.output, DIAGRAM_FORMATS);
  await writeDiagram(await readDiagram(input, options), outputs);
}
