import { dirname, extname } from 'node:path';
import {
  importDiagram,
  InputError,
  readBundle,
  readLegend,
  readSource,
  type ImportOptions,
  type Problem,
  type Project,
} from '../shared';
import type { ReadArt } from '../shared/host';
import { artFolderAt, checkWritable, identityOf, readInputFile } from '../shared/node';
import { isBundleName } from '../shared/text';

export interface Output<Format> {
  path: string;
  format: Format;
}

export function report(path: string, { severity, message }: Pick<Problem, 'severity' | 'message'>): void {
  console.error(`${severity}: ${path}: ${message}`);
}

/** As the command line gives them, with the legend as the path of its file. */
export type InputOptions = Omit<ImportOptions, 'legend'> & { legend?: string };

/** A project, and the way to the art that came with it. */
export interface Input {
  project: Project;
  readArt: ReadArt;
}

export async function readDiagram(path: string, options: InputOptions): Promise<Input> {
  const legend =
    options.legend === undefined ? undefined : readLegend(await readInputFile(options.legend), options.legend);
  const bytes = await readInputFile(path);
  const bundle = isBundleName(path) ? readBundle({ name: path, bytes }) : undefined;
  const name = bundle ? `${path}, ${bundle.project.name}` : path;
  const { project, warnings } = await importDiagram(bundle?.project.bytes ?? bytes, name, { ...options, legend });
  for (const message of warnings) report(path, { severity: 'warning', message });
  return {
    project,
    readArt: bundle ? (each) => Promise.resolve(bundle.sources.get(each)) : artFolderAt(dirname(path)).read,
  };
}

/** The files that a command was given. */
export interface Paths {
  input?: string;
  legend?: string;
  output?: readonly string[];
}

const endingOf = (path: string): string => extname(path).toLowerCase();

/** Whether the output is the input's own project, written anew. */
const isSameProject = async (input: string, output: string): Promise<boolean> =>
  endingOf(output) === '.craton' && 'project' in (await readSource(await readInputFile(input), input));

/** Refuses an output that would replace an input, or another output. A command that loses nothing `mayRewrite` a project. */
export async function refuseOverlaps({ input, legend, output = [] }: Paths, mayRewrite: boolean): Promise<void> {
  const [ofInput, ofLegend] = await Promise.all([input, legend].map(async (path) => path && identityOf(path)));
  const earlier = new Map<string, string>();
  for (const path of output) {
    const identity = await identityOf(path);
    const refusal = (what: string): InputError =>
      new InputError(path, '', `this output would replace ${what}. Give it another name.`);
    if (identity === ofLegend) throw refusal('the legend');
    if (input && identity === ofInput && !(mayRewrite && (await isSameProject(input, path))))
      throw refusal('the input');
    const twin = earlier.get(identity) ?? path;
    if (endingOf(twin) !== endingOf(path)) throw refusal(`the output ${twin}`);
    earlier.set(identity, path);
  }
}

export function outputAt<Format extends string>(path: string, formats: readonly Format[]): Output<Format> {
  const format = formats.find((ending) => path.toLowerCase().endsWith(`.${ending}`));
  if (!format) throw new InputError(path, '', `the name of an output must end in one of .${formats.join(', .')}.`);
  return { path, format };
}

/** Checks every output before any work is done, so that a bad one leaves none written. */
export async function planOutputs<Format extends string>(
  paths: readonly string[],
  formats: readonly Format[],
): Promise<Output<Format>[]> {
  const outputs = paths.map((path) => outputAt(path, formats));
  for (const path of paths) await checkWritable(path);
  return outputs;
}
