import { readLegend } from '../shared/formats/diagram/legend';
import { importDiagram, type ImportOptions } from '../shared/formats/importDiagram';
import { checkWritable, isSameFile, readInputFile } from '../shared/node/files';
import type { Problem } from '../shared/project/problem';
import type { Project } from '../shared/project/schema';
import { InputError } from '../shared/text/inputError';

export interface Output<Format> {
  path: string;
  format: Format;
}

export function report(path: string, { severity, message }: Pick<Problem, 'severity' | 'message'>): void {
  console.error(`${severity}: ${path}: ${message}`);
}

/** As the command line gives them, with the legend as the path of its file. */
export type InputOptions = Omit<ImportOptions, 'legend'> & { legend?: string };

export async function readDiagram(path: string, options: InputOptions): Promise<Project> {
  const legend =
    options.legend === undefined ? undefined : readLegend(await readInputFile(options.legend), options.legend);
  const { project, warnings } = await importDiagram(await readInputFile(path), path, { ...options, legend });
  for (const message of warnings) report(path, { severity: 'warning', message });
  return project;
}

/** Checks every output before any work is done, so that a bad one leaves none written. */
export async function planOutputs<Format extends string>(
  input: string,
  paths: readonly string[],
  formats: readonly Format[],
): Promise<Output<Format>[]> {
  const outputs: Output<Format>[] = [];
  for (const path of paths) {
    const format = formats.find((ending) => path.toLowerCase().endsWith(`.${ending}`));
    if (!format) throw new InputError(path, '', `the name of an output must end in one of .${formats.join(', .')}.`);
    // Only a project file holds all that its input did.
    if (format !== 'craton' && (await isSameFile(input, path))) {
      throw new InputError(path, '', 'this output would replace the input. Give it another name.');
    }
    await checkWritable(path);
    outputs.push({ path, format });
  }
  return outputs;
}
