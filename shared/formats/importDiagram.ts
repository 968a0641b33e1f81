import { LIMITS } from '../project/schema';
import { warnOfOtherGenerator } from '../project/stamp';
import { checkFileSize, decodeText } from '../text/decodeText';
import { InputError } from '../text/inputError';
import { readProject, warnOfUnknownFields } from './craton';
import { looksLikeCsv, readCsv } from './csv';
import type { Diagram, ReadOptions } from './diagram/diagram';
import { projectFromDiagram, type Imported, type Meanings } from './diagram/toProject';
import { looksLikeDot, readDot } from './dot/readDot';
import { looksLikeDrawio, readDrawio } from './drawio/readDrawio';
import { diagramInPng, isPng } from './drawio/unpack';
import { looksLikeGraphml, readGraphml } from './graphml';
import { looksLikeMermaid, readMermaid } from './mermaid/readMermaid';

export type ImportOptions = ReadOptions & Meanings;

interface ImportFormat {
  name: string;
  extensions: readonly string[];
  recognises(text: string): boolean;
  /** Finds each node or edge, roughly, so that a file far past the limits is refused before it is parsed. */
  element?: RegExp;
  read(text: string, fileName: string, options: ReadOptions): Diagram | Imported | Promise<Diagram>;
}

const FORMATS: readonly ImportFormat[] = [
  {
    name: 'Craton projects',
    extensions: ['craton'],
    recognises: (text) => /^\s*\{|"format"\s*:\s*"craton"/.test(text),
    read(text, fileName) {
      const project = readProject(text, fileName);
      return { project, warnings: [...warnOfOtherGenerator(project), ...warnOfUnknownFields(project)] };
    },
  },
  { name: 'draw.io', extensions: ['drawio', 'svg', 'png', 'xml'], recognises: looksLikeDrawio, read: readDrawio },
  {
    name: 'GraphML',
    extensions: ['graphml'],
    recognises: looksLikeGraphml,
    element: /<(?:node|edge)\s/g,
    read: readGraphml,
  },
  {
    name: 'Graphviz DOT',
    extensions: ['dot', 'gv'],
    recognises: looksLikeDot,
    element: /->|(?<!-)--(?!-)|^[ \t]*\w+ ?[[;]/gm,
    read: readDot,
  },
  { name: 'Mermaid flowcharts', extensions: ['mmd', 'mermaid', 'md'], recognises: looksLikeMermaid, read: readMermaid },
  {
    name: 'lists of edges',
    extensions: ['csv', 'tsv'],
    recognises: looksLikeCsv,
    element: /^[,;|\t ]*[^,;|\s]/gm,
    read: readCsv,
  },
];

const MOST_ELEMENTS = 50_000;

function isCrowded(text: string, element: RegExp): boolean {
  const found = text.matchAll(element);
  for (let count = 0; count <= MOST_ELEMENTS; count++) if (found.next().done) return false;
  return true;
}

export const IMPORT_EXTENSIONS = FORMATS.flatMap(({ extensions }) => extensions);

export const isImportable = (text: string): boolean => FORMATS.some(({ recognises }) => recognises(text));

/**
 * What a file holds: a project, or a diagram that has still to be given its meaning. Throws an InputError if it cannot be
 * read. The content decides the format; the file's ending only chooses which reader explains a damaged file.
 */
export async function readSource(
  bytes: Uint8Array,
  fileName: string,
  options: ReadOptions = {},
): Promise<Diagram | Imported> {
  checkFileSize(bytes.length, fileName);
  const text = isPng(bytes) ? diagramInPng(bytes, fileName) : decodeText(bytes, fileName);
  if (text.trim() === '') throw new InputError(fileName, '', 'the file is empty.');
  const format =
    FORMATS.find(({ recognises }) => recognises(text)) ??
    FORMATS.find(({ extensions }) => extensions.some((ending) => fileName.toLowerCase().endsWith(`.${ending}`)));
  if (!format) {
    const known = FORMATS.map(({ name, extensions }) => `${name} (.${extensions.join(', .')})`).join(', ');
    throw new InputError(fileName, '', `the format is not one that Craton reads. It reads ${known}.`);
  }
  if (format.element && isCrowded(text, format.element)) {
    const limits = `${LIMITS.bubbles} bubbles and ${LIMITS.routes} routes`;
    throw new InputError(fileName, '', `there are over ${MOST_ELEMENTS} nodes and edges, and the limit is ${limits}.`);
  }
  const source = await format.read(text, fileName, options);
  if ((options.page ?? 1) > 1 && !('pages' in source))
    throw new InputError(fileName, `page ${options.page}`, 'the file has only 1.');
  return source;
}

/** Bubbles may be left without positions: see `placeBubbles`. */
export async function importDiagram(
  bytes: Uint8Array,
  fileName: string,
  options: ImportOptions = {},
): Promise<Imported> {
  const source = await readSource(bytes, fileName, options);
  return 'project' in source ? source : projectFromDiagram(source, fileName, options);
}
