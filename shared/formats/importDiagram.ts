import { readProject, warnOfUnknownFields } from './craton';
import { projectFromDiagram, type Imported } from './diagram';
import { looksLikeDot, readDot } from './dot/readDot';
import { InputError } from './inputError';
import { decodeText } from './text/decodeText';

interface ImportFormat {
  name: string;
  extensions: readonly string[];
  recognises(text: string): boolean;
  read(text: string, fileName: string): Imported | Promise<Imported>;
}

const FORMATS: readonly ImportFormat[] = [
  {
    name: 'Craton projects',
    extensions: ['craton'],
    recognises: (text) => /^\s*\{|"format"\s*:\s*"craton"/.test(text),
    read(text, fileName) {
      const project = readProject(text, fileName);
      return { project, warnings: warnOfUnknownFields(project) };
    },
  },
  {
    name: 'Graphviz DOT',
    extensions: ['dot', 'gv'],
    recognises: looksLikeDot,
    read: async (text, fileName) => projectFromDiagram(await readDot(text, fileName), fileName),
  },
];

export const IMPORT_EXTENSIONS = FORMATS.flatMap(({ extensions }) => extensions);

/**
 * Reads a project or a diagram, and throws an InputError if it cannot. The content decides the format; the file's
 * ending only chooses which reader explains a damaged file. Bubbles may be left without positions: see `placeBubbles`.
 */
export async function importDiagram(bytes: Uint8Array, fileName: string): Promise<Imported> {
  const text = decodeText(bytes, fileName);
  if (text.trim() === '') throw new InputError(fileName, '', 'the file is empty.');
  const format =
    FORMATS.find(({ recognises }) => recognises(text)) ??
    FORMATS.find(({ extensions }) => extensions.some((ending) => fileName.toLowerCase().endsWith(`.${ending}`)));
  if (format) return format.read(text, fileName);
  const known = FORMATS.map(({ name, extensions }) => `${name} (.${extensions.join(', .')})`).join(' and ');
  throw new InputError(fileName, '', `the format is not one that Craton reads. It reads ${known}.`);
}
