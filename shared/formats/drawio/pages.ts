/** Where draw.io keeps its pages: in a file of its own, plain or packed, or in a picture. */
import { strToU8 } from 'fflate';
import { InputError } from '../../text/inputError';
import { quote } from '../../text/wording';
import { childrenOf, readXml, tagOf, type XmlElement } from '../../text/xml';
import { chunkInPng, inflated, orDamaged } from '../diagram/unpack';

const unescaped = (text: string): string => (text.trimStart().startsWith('<') ? text : decodeURIComponent(text));

export function drawioInPng(bytes: Uint8Array, fileName: string): string | undefined {
  const chunk = chunkInPng(bytes, ['mxfile', 'mxGraphModel']);
  if (!chunk) return undefined;
  // The versions that pack it write a space as a plus.
  return orDamaged(fileName, '', () =>
    unescaped(
      chunk.isPacked ? inflated(chunk.data, fileName).replaceAll('+', ' ') : new TextDecoder().decode(chunk.data),
    ),
  );
}

/** The outermost element of the diagram itself. */
export function readDrawioXml(text: string, fileName: string): XmlElement {
  const root = readXml(text, fileName);
  const { content = '' } = root.attributes;
  if (tagOf(root) !== 'svg') return root;
  return readXml(
    orDamaged(fileName, '', () => unescaped(content)),
    fileName,
  );
}

export function pagesOf(root: XmlElement, fileName: string): XmlElement[] {
  const pages = tagOf(root) === 'mxGraphModel' ? [root] : childrenOf(root, 'diagram');
  if (pages.length === 0) throw new InputError(fileName, '', 'the file has no page.');
  return pages;
}

export function elementsOf(page: XmlElement, fileName: string): XmlElement[] {
  const packed = (): string => page.text.trim();
  const unpack = (): XmlElement =>
    readXml(
      orDamaged(fileName, `page ${quote(page.attributes.name ?? '')}`, () =>
        unescaped(inflated(strToU8(atob(packed()), true), fileName)),
      ),
      fileName,
    );
  const model =
    tagOf(page) === 'mxGraphModel'
      ? page
      : (childrenOf(page, 'mxGraphModel').at(0) ?? (packed() ? unpack() : undefined));
  return childrenOf(childrenOf(model, 'root').at(0));
}
