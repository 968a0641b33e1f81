import { existsSync } from 'node:fs';
import { mkdir, readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { isArtPath, isModelPath, stemOfModel, type ArtFolder, type PickedArt } from '../host/artPaths';
import { InputError } from '../text/inputError';
import { destinationOf, readInputFile, writeFileSafely } from './files';

/** More than any kit has, and few enough that choosing a whole disk by mistake ends soon. */
const MOST_LISTED = 20_000;

/** Throws unless the path is that of art and stays in the folder, even through symbolic links. */
async function within(folder: string, path: string): Promise<string> {
  const refusal = new InputError(path, '', 'art must lie inside the folder, and this path leads out of it.');
  if (!isArtPath(path)) throw refusal;
  let known = await destinationOf(join(folder, path));
  while (!existsSync(known)) known = dirname(known);
  if (!join(await realpath(known), sep).startsWith(join(await realpath(folder), sep))) throw refusal;
  return join(folder, path);
}

export const artFolderAt = (folder: string): ArtFolder => ({
  async read(path) {
    return isArtPath(path) && !existsSync(join(folder, path)) ? undefined : readInputFile(await within(folder, path));
  },
  async write(path, bytes) {
    const target = await within(folder, path);
    await mkdir(dirname(target), { recursive: true });
    await writeFileSafely(target, bytes);
  },
});

async function artUnder(folder: string): Promise<string[]> {
  const [folders, paths] = [[''], [] as string[]];
  for (const inner of folders) {
    for (const entry of await readdir(join(folder, inner), { withFileTypes: true })) {
      if (!entry.isDirectory()) paths.push(inner + entry.name);
      else if (!entry.name.startsWith('.')) folders.push(`${inner}${entry.name}/`);
    }
    if (paths.length + folders.length > MOST_LISTED)
      throw new InputError(folder, '', `it holds over ${MOST_LISTED} files. Choose a folder inside it.`);
  }
  return paths.filter(isArtPath);
}

/** One folder, or some files of one. */
export async function artAt(paths: readonly string[]): Promise<PickedArt> {
  const [first] = paths;
  const isFolder = (await stat(first).catch(() => undefined))?.isDirectory();
  if (isFolder) return { name: basename(resolve(first)), paths: await artUnder(first), read: artFolderAt(first).read };
  // A file that was named may be a link to anywhere. What it refers to may not.
  const named = new Map(paths.map((path) => [basename(path), path]));
  return {
    name: stemOfModel([...named.keys()].find(isModelPath) ?? first),
    paths: [...named.keys()],
    read(path) {
      const own = named.get(path);
      return own === undefined ? artFolderAt(dirname(first)).read(path) : readInputFile(own);
    },
  };
}
