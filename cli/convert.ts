import { writeProject } from '../shared/formats/craton';
import { leftOutOfDot, writeDot } from '../shared/formats/dot/writeDot';
import { writeFileSafely } from '../shared/node/files';
import { placeBubbles } from '../shared/project/placeBubbles';
import type { Project } from '../shared/project/schema';
import { planOutputs, readDiagram, report, type Output } from './files';

export const DIAGRAM_FORMATS = ['craton', 'dot', 'gv'] as const;

export async function writeDiagram(
  project: Project,
  outputs: readonly Output<(typeof DIAGRAM_FORMATS)[number]>[],
): Promise<void> {
  for (const { path, format } of outputs) {
    if (format === 'craton') {
      await writeFileSafely(path, writeProject(await placeBubbles(project)));
    } else {
      await writeFileSafely(path, writeDot(project));
      for (const message of leftOutOfDot(project)) report(path, { severity: 'warning', message });
    }
  }
}

export async function convert(input: string, outputPaths: readonly string[]): Promise<void> {
  const outputs = await planOutputs(input, outputPaths, DIAGRAM_FORMATS);
  await writeDiagram(await readDiagram(input), outputs);
}
