import { DIAGRAM_FORMATS, exportDiagram, type DiagramFormat, type Project } from '../shared';
import { writeFileSafely } from '../shared/node';
import { planOutputs, readDiagram, report, type InputOptions, type Output } from './files';

export async function writeDiagram(project: Project, outputs: readonly Output<DiagramFormat>[]): Promise<void> {
  for (const { path, format } of outputs) {
    const onWarning = (message: string): void => report(path, { severity: 'warning', message });
    await writeFileSafely(path, await exportDiagram(project, format, onWarning));
  }
}

export async function convert(input: string, options: InputOptions & { output: string[] }): Promise<void> {
  const outputs = await planOutputs(options.output, DIAGRAM_FORMATS);
  await writeDiagram(await readDiagram(input, options), outputs);
}
