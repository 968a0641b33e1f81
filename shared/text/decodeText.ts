import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { checkFileSize, MAX_FILE_BYTES } from './fileSize';
import { InputError } from './inputError';

/** A few accented names are too little to tell one legacy code page from another, so only one is offered. */
const DETECTION = { includeEncodings: ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'], maxBytes: MAX_FILE_BYTES };

/**
 * Text from UTF-8, UTF-16 or Windows-1252, without a byte-order mark, and with `\n` ending each line.
 * `advice` follows the refusal of a file that is not text.
 */
export function decodeText(bytes: Uint8Array, fileName: string, advice = ''): string {
  checkFileSize(bytes.length, fileName);
  // The detector writes "utf-16-le" where the Encoding Standard has "utf-16le".
  const text = legacyHookDecode(bytes, chardet.detect(bytes, DETECTION).encoding?.replace('16-', '16'));
  if (text.includes('\0')) throw new InputError(fileName, '', `this is not a text file. ${advice}`.trim());
  return text.replace(/\r\n?/g, '\n');
}
