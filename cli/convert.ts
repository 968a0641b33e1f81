import { basename, dirname } from 'node:path';
import { artProblems, DIAGRAM_FORMATS, exportDiagram, loadArt, writeBundle, type DiagramFormat } from '../shared';
import { keepArtIn } from '../shared/host';
import { artFolderAt, writeFileSafely } from '../shared/node';
import { planOutputs, readDiagram, report, type Input, type InputOptions, type Output } from './files';

export const PROJECT_FORMATS = [...DIAGRAM_FORMATS, 'zip'] as const;

/** A project takes its art with it: into the zip, or into the folder that it is written to. */
export async function writeDiagram(
  { project, readArt }: Input,
  outputs: readonly Output<DiagramFormat | 'zip'>[],
): Promise<void> {
  for (const { path, format } of outputs) {
    const onWarning = (message: string): void => report(path, { severity: 'warning', message });
    const text = await exportDiagram(project, format === 'zip' ? 'craton' : format, onWarning);
    if (format !== 'zip' && format !== 'craton') {
      await writeFileSafely(path, text);
      continue;
    }
    const { art, sources } = await loadArt(project, readArt);
    for (const { message } of artProblems(project, art)) onWarning(message);
    if (format === 'craton') await keepArtIn(artFolderAt(dirname(path)), sources);
    await writeFileSafely(
      path,
      format === 'zip' ? writeBundle(basename(path).replace(/(\.craton)?\.zip$/i, ''), text, sources) : text,
    );
  }
}

export async function convert(input: string, options: InputOptions & { output: string[] }): Promise<void> {
  const outputs = await planOutputs(options.output, PROJECT_FORMATS);
  await writeDiagram(await readDiagram(input, options), outputs);
}
