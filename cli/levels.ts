import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import {
  entrancesTo,
  FIRST_LEVEL,
  InputError,
  levelsOf,
  projectOfLevel,
  refusalOf,
  WORLD_FORMATS,
  type Project,
  type WorldFormat,
} from '../shared';
import { checkWritable, identityOf, writeFileSafely } from '../shared/node';
import { didYouMean, fileStemOf, listSome, quote } from '../shared/text';
import { outputAt, planOutputs, refuseOverlaps, type Output, type Paths } from './files';

export interface LevelOptions {
  level?: string;
  allLevels?: boolean;
  output: string[];
}

/** A level, and what it is written as. */
export interface Order {
  level: string;
  outputs: Output<WorldFormat>[];
}

const INDEX_NAME = 'craton-levels.json';

/** These hold the levels inside their own too. */
const WHOLE_FORMATS: readonly WorldFormat[] = ['play.html', 'doc.html'];

export const placeOfLevel = (input: string, level: string): string =>
  level === FIRST_LEVEL ? input : `${input}, level ${quote(level)}`;

export function requireLevel({ levels }: Project, id: string, input: string): void {
  const ids = levels.map((level) => level.id);
  if (id === FIRST_LEVEL || ids.includes(id)) return;
  const known =
    ids.length > 0
      ? `There ${ids.length > 1 ? 'are' : 'is'} ${listSome(ids.map(quote))}.`
      : 'The project has no further levels.';
  throw new InputError(input, '', `no level is called ${quote(id)}.${didYouMean(id, ids) || ` ${known}`}`);
}

/** By id: a word for each level that is safe in a file's name, and unlike the others in any case of letters. */
function stemsOf(project: Project): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    project.levels.map(({ id }) => {
      const plain = fileStemOf(id);
      let stem = plain;
      for (let copy = 2; taken.has(stem.toLowerCase()); copy++) stem = `${plain}_${copy}`;
      taken.add(stem.toLowerCase());
      return [id, stem];
    }),
  );
}

const endingOf = (path: string): string | undefined =>
  WORLD_FORMATS.find((each) => path.toLowerCase().endsWith(`.${each}`));

const indexPathOf = (orders: readonly Order[]): string =>
  join(dirname(orders.flatMap(({ outputs }) => outputs)[0].path), INDEX_NAME);

/** The outermost part of a path that does not exist yet, or else the path. */
const firstToMake = (path: string): string =>
  dirname(path) === path || existsSync(dirname(path)) ? path : firstToMake(dirname(path));

/** The names that were made up must be as safe to write as those that were given. Their folders need not exist yet. */
async function checkEveryPath(paths: readonly string[], given: Paths): Promise<void> {
  await refuseOverlaps({ ...given, output: paths }, false);
  const taken = new Set<string>();
  for (const path of paths) {
    await checkWritable(firstToMake(path));
    const identity = await identityOf(path);
    if (taken.has(identity)) throw new InputError(path, '', 'two outputs would have this name. Give one another.');
    if (paths.some((other) => resolve(other).startsWith(resolve(path) + sep)))
      throw new InputError(path, '', 'this output would be the folder of another. Give one another name.');
    taken.add(identity);
  }
}

async function makeFoldersOf(paths: readonly string[]): Promise<void> {
  for (const folder of new Set(paths.map(dirname))) {
    await mkdir(folder, { recursive: true }).catch((error: Error) => {
      throw new InputError(folder, '', `this folder cannot be made: ${error.message}.`);
    });
  }
  // Only now can a name be found too long for a new folder.
  for (const path of paths) await checkWritable(path);
}

async function ordersOfAll(project: Project, title: string, given: Paths): Promise<Order[]> {
  const paths = (given.output ?? []).map((path) => (endingOf(path) ? path : join(path, `${title}.glb`)));
  const [first, stems] = [paths.map((path) => outputAt(path, WORLD_FORMATS)), stemsOf(project)];
  const orders = levelsOf(project).map(({ id }) => ({
    level: id,
    outputs: first.flatMap(({ path, format }) => {
      const isFurther = id !== FIRST_LEVEL;
      if (refusalOf(projectOfLevel(project, id), format) || (isFurther && WHOLE_FORMATS.includes(format))) return [];
      const cut = -1 - format.length;
      return { format, path: isFurther ? `${path.slice(0, cut)}-${stems.get(id)}${path.slice(cut)}` : path };
    }),
  }));
  const unused = first.find(
    ({ format }) => !orders.some(({ outputs }) => outputs.some((each) => each.format === format)),
  );
  if (unused) throw new InputError(unused.path, '', refusalOf(project, unused.format)?.message ?? '');
  const written = [...orders.flatMap(({ outputs }) => outputs.map(({ path }) => path)), indexPathOf(orders)];
  await checkEveryPath(written, given);
  await makeFoldersOf(written);
  return orders;
}

/**
 * Checks every output before any work is done. With all levels, an output that has no ending is a folder for GLBs, each further
 * level adds its id to the names, and a level is left out of a format that it cannot be written in.
 */
export async function ordersOf(project: Project, title: string, options: LevelOptions & Paths): Promise<Order[]> {
  const { level = FIRST_LEVEL, allLevels, output } = options;
  if (allLevels) return ordersOfAll(project, title, options);
  const outputs = await planOutputs(output, WORLD_FORMATS);
  for (const { path, format } of outputs) {
    const refusal = refusalOf(projectOfLevel(project, level), format);
    if (refusal) throw new InputError(path, '', refusal.message);
  }
  return [{ level, outputs }];
}

/** Beside the first output: which files hold each level, and how the levels lead to each other. */
export async function writeIndex(project: Project, orders: readonly Order[]): Promise<void> {
  const index = indexPathOf(orders);
  const levels = levelsOf(project).map(({ id, label, surface, bubbles }, at) => ({
    id,
    label,
    surface,
    files: orders[at].outputs.map(({ path }) => relative(dirname(index), path).replaceAll(sep, '/')),
    opens: bubbles.flatMap(({ id: bubble, level }) => (level === undefined ? [] : { bubble, level })),
    exits: entrancesTo(project, id).map(({ host, bubble }) => ({ level: host.id, bubble: bubble.id })),
  }));
  await writeFileSafely(index, `${JSON.stringify({ format: 'craton-levels', levels }, undefined, 2)}\n`);
}
