/** Where art may lie: under the project's folder, in files of the kinds that glTF is made of. */

export const MODEL_ENDINGS = ['glb', 'gltf'] as const;
export const ART_ENDINGS = [...MODEL_ENDINGS, 'bin', 'png', 'jpg', 'jpeg'] as const;

const endsInOneOf = (endings: readonly string[], path: string): boolean =>
  endings.some((ending) => path.toLowerCase().endsWith(`.${ending}`));

/** Windows drops a name's last dots and spaces, and gives a colon a meaning. */
const isPlainName = (name: string): boolean => /^[^\\:\p{Cc}]*[^\\:\p{Cc}. ]$/u.test(name);

/** Whether it is a relative path, with `/` between its names, to a file of art or the backup of one. */
export const isArtPath = (path: string): boolean =>
  path.split('/').every(isPlainName) && endsInOneOf(ART_ENDINGS, path.replace(/\.bak$/, ''));

export const isModelPath = (path: string): boolean => isArtPath(path) && endsInOneOf(MODEL_ENDINGS, path);

export const fileNameOf = (path: string): string => path.replace(/^.*[\\/]/, '');

/** Some makers give a file both endings. */
export const stemOfModel = (path: string): string => fileNameOf(path).replace(/(?<=.)(\.gl(b|tf))+$/i, '');

/** Where an address in a model's file leads, unless that is out of the folder. */
export function pathFrom(model: string, address: string): string | undefined {
  const names = model.split('/').slice(0, -1);
  for (const name of address.split(/[\\/]/)) {
    if (name !== '.' && name !== '..') names.push(name);
    else if (name === '..' && names.pop() === undefined) return undefined;
  }
  return isArtPath(names.join('/')) ? names.join('/') : undefined;
}

/** Gives what a file holds, or nothing if it is not there. */
export type ReadArt = (path: string) => Promise<Uint8Array | undefined>;

/** The art under a project's folder. */
export interface ArtFolder {
  read: ReadArt;
  write(path: string, bytes: Uint8Array): Promise<void>;
}

/** Files or a folder that the designer has chosen. `read` may find more than `paths` lists. */
export interface PickedArt {
  name: string;
  paths: string[];
  read: ReadArt;
}

export const areSameBytes = (one: Uint8Array, other: Uint8Array | undefined): boolean =>
  one.length === other?.length && one.every((byte, at) => byte === other[at]);

/** A different file that lies in the way is kept as a backup, since another project may use it. */
export async function keepArtIn(folder: ArtFolder, sources: Iterable<[string, Uint8Array]>): Promise<void> {
  for (const [path, bytes] of sources) {
    const before = await folder.read(path);
    if (areSameBytes(bytes, before)) continue;
    if (before) await folder.write(`${path}.bak`, before);
    await folder.write(path, bytes);
  }
}
