import { strToU8, unzipSync, zipSync } from 'fflate';
import { fileNameOf, isArtPath } from '../../host/artPaths';
import type { PickedFile } from '../../host/protocol';
import { BYTES_PER_MB, checkFileSize, MAX_BUNDLE_MB } from '../../text/fileSize';
import { InputError } from '../../text/inputError';
import { counted } from '../../text/wording';

/** A project and its art as one file: an ordinary zip of what lies in its folder. */

const MOST_FILES = 5000;
/** Any fixed time will do, so that the same project makes the same bytes. */
const WRITTEN_AT = '2000-01-01T12:00:00';

export function writeBundle(name: string, text: string, sources: ReadonlyMap<string, Uint8Array>): Uint8Array {
  return zipSync({ [`${name}.craton`]: strToU8(text), ...Object.fromEntries(sources) }, { mtime: WRITTEN_AT });
}

export interface Bundle {
  project: PickedFile;
  /** By their paths from the project. */
  sources: Map<string, Uint8Array>;
}

/** A folder that was zipped by hand is read too. Whatever is not art under the project's folder is ignored. */
export function readBundle({ name: fileName, bytes }: PickedFile): Bundle {
  const refusal = (reason: string): InputError => new InputError(fileName, '', reason);
  const tidied = (name: string): string => name.replaceAll('\\', '/');
  const isProject = (name: string): boolean => /(^|\/)[^./][^/]*\.craton$/i.test(name);
  let [count, total] = [0, 0];
  let entries: [string, Uint8Array][];
  try {
    const unzipped = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!isProject(tidied(name)) && !isArtPath(tidied(name))) return false;
        checkFileSize(originalSize, `${fileName}, ${name}`);
        if (++count > MOST_FILES || (total += originalSize) > MAX_BUNDLE_MB * BYTES_PER_MB)
          throw refusal(
            `it holds over ${MOST_FILES} files or ${MAX_BUNDLE_MB} MB. Unzip it, and open the project in it.`,
          );
        return true;
      },
    });
    entries = Object.entries(unzipped).map(([name, content]) => [tidied(name), content]);
  } catch (error) {
    throw error instanceof InputError ? error : refusal('this zip is damaged or cut short.');
  }
  const projects = entries.filter(([name]) => isProject(name));
  if (projects.length !== 1)
    throw refusal(`it holds ${counted(projects.length, '.craton project')}, and must hold one.`);
  const [[path, content]] = projects;
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const art = entries.filter(([name]) => name !== path && name.startsWith(folder));
  return {
    project: { name: fileNameOf(path), bytes: content },
    sources: new Map(art.map(([name, each]) => [name.slice(folder.length), each])),
  };
}
