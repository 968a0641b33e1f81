import { warnOfOtherGenerator } from '../grammar/stamp';
import { decodeText } from '../text/decodeText';
import { checkFileSize } from '../text/fileSize';
import { InputError } from '../text/inputError';
import { occursOver } from '../text/occursOver';
import { readProject, warnOfUnknownFields } from './craton';
import { looksLikeCsv, readCsv } from './csv';
import type { Diagram, ReadOptions } from './diagram/diagram';
import { checkLength, MOST_ELEMENTS, tooMany } from './diagram/tally';
import { projectFromDiagram, type Imported, type Meanings } from './diagram/toProject';
import { inflated, isGzip, isPng, orDamaged } from './diagram/unpack';
import { looksLikeDot, readDot } from './dot/readDot';
import { drawioInPng } from './drawio/pages';
import { looksLikeDrawio, readDrawio } from './drawio/readDrawio';
import { readExcalidraw } from './excalidraw/readExcalidraw';
import { excalidrawInPng, looksLikeExcalidraw } from './excalidraw/scene';
import { looksLikeGraphml, readGraphml } from './graphml/readGraphml';
import { looksLikeJsonCanvas, readJsonCanvas } from './jsonCanvas';
import { looksLikeMermaid, readMermaid } from './mermaid/readMermaid';

export type ImportOptions = ReadOptions & Meanings;

interface ImportFormat {
  name: string;
  extensions: readonly string[];
  recognises(text: string): boolean;
  /** Finds each node or edge, roughly, so that a file far past the limits is refused before it is parsed. */
  element?: RegExp;
  /** Where it is less than any file may be. */
  mostMb?: number;
  read(text: string, fileName: string, options: ReadOptions): Diagram | Imported | Promise<Diagram>;
}

const FORMATS: readonly ImportFormat[] = [
  {
    name: 'Craton projects',
    extensions: ['craton'],
    recognises: (text) => /"format"\s*:\s*"craton"/.test(text) || (/^\s*\{/.test(text) && /"bubbles"\s*:/.test(text)),
    read(text, fileName, { space }) {
      const project = readProject(text, fileName, space);
      return { project, warnings: [...warnOfOtherGenerator(project), ...warnOfUnknownFields(project)] };
    },
  },
  { name: 'draw.io', extensions: ['drawio'], recognises: looksLikeDrawio, read: readDrawio },
  {
    name: 'Excalidraw',
    extensions: ['excalidraw'],
    recognises: looksLikeExcalidraw,
    read: readExcalidraw,
  },
  {
    name: 'JSON Canvas',
    extensions: ['canvas'],
    recognises: looksLikeJsonCanvas,
    mostMb: 4,
    read: readJsonCanvas,
  },
  {
    name: 'GraphML',
    extensions: ['graphml', 'graphmlz'],
    recognises: looksLikeGraphml,
    element: /<(?:node|edge)\s/g,
    read: readGraphml,
  },
  { name: 'Graphviz DOT', extensions: ['dot', 'gv'], recognises: looksLikeDot, mostMb: 4, read: readDot },
  { name: 'Mermaid flowcharts', extensions: ['mmd', 'mermaid'], recognises: looksLikeMermaid, read: readMermaid },
  {
    name: 'lists of edges',
    extensions: ['csv', 'tsv'],
    recognises: looksLikeCsv,
    element: /^[,;|\t ]*[^,;|\s]/gm,
    mostMb: 4,
    read: readCsv,
  },
];

/** Endings that say nothing of the format, since such a file may hold one of several, or none. */
const HOLDERS = ['md', 'svg', 'png', 'xml', 'json'];

export const IMPORT_EXTENSIONS = [...FORMATS.flatMap(({ extensions }) => extensions), ...HOLDERS];

const KNOWN_FORMATS = `The formats are ${FORMATS.map(({ name, extensions }) => `${name} (.${extensions.join(', .')})`).join(', ')}.`;
const EMPTY_PICTURE =
  'this picture holds no diagram. Export it from draw.io with "Include a copy of my diagram", or from Excalidraw with "Embed scene".';

export const isImportable = (text: string): boolean => FORMATS.some(({ recognises }) => recognises(text));

function textIn(bytes: Uint8Array, fileName: string): string {
  checkFileSize(bytes.length, fileName);
  if (isGzip(bytes)) return orDamaged(fileName, '', () => inflated(bytes, fileName));
  if (!isPng(bytes)) return decodeText(bytes, fileName, KNOWN_FORMATS);
  const text = drawioInPng(bytes, fileName) ?? excalidrawInPng(bytes, fileName);
  if (text === undefined) throw new InputError(fileName, '', `${EMPTY_PICTURE} ${KNOWN_FORMATS}`);
  return text;
}

/** The content decides. The file's ending only settles a doubt, or chooses which reader explains a damaged file. */
function formatOf(text: string, fileName: string): ImportFormat {
  const named = FORMATS.filter(({ extensions }) =>
    extensions.some((end) => fileName.toLowerCase().endsWith(`.${end}`)),
  );
  const format = [...named, ...FORMATS].find(({ recognises }) => recognises(text)) ?? named.at(0);
  if (format) return format;
  const cause = /\.svg$/i.test(fileName) ? EMPTY_PICTURE : 'the format is not one that Craton reads.';
  throw new InputError(fileName, '', `${cause} ${KNOWN_FORMATS}`);
}

/** What a file holds: a project, or a diagram that has still to be given its meaning. Throws an InputError if it cannot be read. */
export async function readSource(
  bytes: Uint8Array,
  fileName: string,
  options: ReadOptions = {},
): Promise<Diagram | Imported> {
  const text = textIn(bytes, fileName);
  if (text.trim() === '') throw new InputError(fileName, '', 'the file is empty.');
  const format = formatOf(text, fileName);
  if (format.mostMb) checkLength(text, format.mostMb, format.name, fileName);
  if (format.element && occursOver(MOST_ELEMENTS, format.element, text))
    throw tooMany(fileName, MOST_ELEMENTS, 'nodes and edges');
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
