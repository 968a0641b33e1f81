import { writeProject } from '../shared/formats/craton';
import { leftOutOfDot, writeDot } from '../shared/formats/dot/writeDot';
import { writeFileSafely } from '../shared/node/files';
import { placeBubbles } from '../shared/project/placeBubbles';
import { planOutputs, readDiagram, report } from './files';

export async function convert(input: string, outputPaths: readonly string[]): Promise<void> {
  const outputs = await planOutputs(input, outputPaths, ['craton', 'dot', 'gv']);
  const project = await readDiagram(input);
  for (const { path, format } of outputs) {
    if (format === 'craton') {
      await writeFileSafely(path, writeProject(await placeBubbles(project)));
    } else {
      await writeFileSafely(path, writeDot(project));
      for (const message of leftOutOfDot(project)) report(path, { severity: 'warning', message });
    }
  }
}
