/** The wrappings in which draw.io keeps a diagram. */
import { Inflate, Unzlib } from 'fflate';
import { MAX_FILE_MB } from '../../text/decodeText';
import { InputError } from '../../text/inputError';

/** Deflate packs at most about a thousand to one, so a slice this long cannot overshoot the limit by much. */
const SLICE_BYTES = 4096;
const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];

function unpacked(bytes: Uint8Array, Stream: typeof Inflate | typeof Unzlib, fileName: string): string {
  const decoder = new TextDecoder();
  let text = '';
  const stream = new Stream((chunk, isLast) => {
    text += decoder.decode(chunk, { stream: !isLast });
    if (text.length > MAX_FILE_MB * 1024 * 1024)
      throw new InputError(fileName, '', `the diagram unpacks to more than the limit of ${MAX_FILE_MB} MB.`);
  });
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  return text;
}

const unescaped = (text: string): string => (text.trimStart().startsWith('<') ? text : decodeURIComponent(text));

function orDamaged(fileName: string, place: string, unpack: () => string): string {
  try {
    return unescaped(unpack());
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(fileName, place, 'the packed diagram is damaged.');
  }
}

export const unpackPage = (base64: string, fileName: string, place: string): string =>
  orDamaged(fileName, place, () =>
    unpacked(
      Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
      Inflate,
      fileName,
    ),
  );

export const unpackAttribute = (content: string, fileName: string): string => orDamaged(fileName, '', () => content);

export const isPng = (bytes: Uint8Array): boolean => PNG_SIGNATURE.every((byte, at) => bytes[at] === byte);

export function diagramInPng(bytes: Uint8Array, fileName: string): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const textOf = (part: Uint8Array): string => new TextDecoder().decode(part);
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    const type = textOf(bytes.subarray(at + 4, at + 8));
    if (type !== 'tEXt' && type !== 'zTXt') continue;
    const data = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    const end = data.indexOf(0);
    if (!['mxfile', 'mxGraphModel'].includes(textOf(data.subarray(0, end)))) continue;
    if (type === 'tEXt') return orDamaged(fileName, '', () => textOf(data.subarray(end + 1)));
    // Some versions leave out zlib's header, and write a space as a plus.
    const packed = data.subarray(end + 2);
    return orDamaged(fileName, '', () =>
      unpacked(packed, packed[0] === 0x78 ? Unzlib : Inflate, fileName).replaceAll('+', ' '),
    );
  }
  throw new InputError(
    fileName,
    '',
    'this picture holds no diagram. In draw.io, export it with "Include a copy of my diagram".',
  );
}
