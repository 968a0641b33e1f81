import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { decodeHTMLStrict } from 'entities/decode';
import { InputError } from './inputError';
import { occursOver } from './occursOver';

export type { XmlElement };

const MOST_XML_DEPTH = 100;
/** yEd Live, the wordiest, needs a quarter of this for the largest level. */
const MOST_XML_TAGS = 800_000;

/** Without its namespace's prefix, which a file is free to choose. */
export const tagOf = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);

export const childrenOf = (parent: XmlElement | undefined, name?: string): XmlElement[] =>
  (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || tagOf(child) === name),
  );

export const descendantsOf = (parent: XmlElement, name: string): XmlElement[] =>
  childrenOf(parent).flatMap((child) => (tagOf(child) === name ? [child] : descendantsOf(child, name)));

/** No entity that the file declares is expanded, so a small file cannot unfold into a large one. */
export function readXml(text: string, fileName: string): XmlElement {
  if (occursOver(MOST_XML_TAGS, /<[^/]/g, text))
    throw new InputError(fileName, '', `there are over ${MOST_XML_TAGS} XML elements, which is the limit.`);
  const tooDeep = new InputError(fileName, '', `elements lie more than ${MOST_XML_DEPTH} deep.`);
  try {
    const { root } = parseXml(text.trimStart(), { resolveUndefinedEntity: decodeHTMLStrict });
    if (!root) throw new InputError(fileName, '', 'the file holds no XML element.');
    for (let [level, depth] = [[root], 0]; level.length > 0; level = level.flatMap((each) => childrenOf(each))) {
      if (++depth > MOST_XML_DEPTH) throw tooDeep;
    }
    return root;
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep;
    if (!(error instanceof XmlError)) throw error;
    throw new InputError(
      fileName,
      `line ${error.line}, column ${error.column}`,
      `this is not valid XML. ${error.message.split(/ \(line|\n/)[0]}.`,
    );
  }
}
