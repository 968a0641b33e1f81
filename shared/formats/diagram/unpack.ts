/** The wrappings in which drawing programs keep a diagram. */
import { Decompress } from 'fflate';
import { MAX_FILE_BYTES, MAX_FILE_MB } from '../../text/fileSize';
import { InputError } from '../../text/inputError';

/** Deflate packs at most about a thousand to one, so a slice this long cannot overshoot the limit by much. */
const SLICE_BYTES = 4096;
const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
const GZIP_SIGNATURE = [0x1f, 0x8b];

const startsWith = (signature: readonly number[]) => (bytes: Uint8Array) =>
  signature.every((byte, at) => bytes[at] === byte);
export const isPng = startsWith(PNG_SIGNATURE);
export const isGzip = startsWith(GZIP_SIGNATURE);

/** From deflate, bare or with the header of zlib or gzip. */
export function inflated(bytes: Uint8Array, fileName: string): string {
  const decoder = new TextDecoder();
  let [text, byteCount] = ['', 0];
  const stream = new Decompress((chunk, isLast) => {
    byteCount += chunk.length;
    if (byteCount > MAX_FILE_BYTES)
      throw new InputError(fileName, '', `the diagram unpacks to more than the limit of ${MAX_FILE_MB} MB.`);
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let at = 0; at < bytes.length; at += SLICE_BYTES)
    stream.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  return text;
}

export function orDamaged(fileName: string, place: string, unpack: () => string): string {
  try {
    return unpack();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(fileName, place, 'the packed diagram is damaged.');
  }
}

/** The first text that a PNG holds under one of some keywords. A `zTXt` chunk's is packed. */
export function chunkInPng(
  bytes: Uint8Array,
  keywords: readonly string[],
): { data: Uint8Array; isPacked: boolean } | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const decoder = new TextDecoder();
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at)) {
    const type = decoder.decode(bytes.subarray(at + 4, at + 8));
    if (type !== 'tEXt' && type !== 'zTXt') continue;
    const data = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    const end = data.indexOf(0);
    const isPacked = type === 'zTXt';
    if (keywords.includes(decoder.decode(data.subarray(0, end))))
      return { data: data.subarray(end + (isPacked ? 2 : 1)), isPacked };
  }
  return undefined;
}
