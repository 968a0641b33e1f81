import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';
import { checkFileSize, MAX_FILE_BYTES } from './fileSize';
import { InputError } from './inputError';

/** A few accented names are too little to tell one legacy code page from another, so only one is offered. */
const DETECTION = { includeEncodings: ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'], maxBytes: MAX_FILE_BYTES };

/** Nearly every file is UTF-8, which takes the detector a fifth of a second to tell of a large level. */
function encodingOf(bytes: Uint8Array): string | undefined {
  // UTF-16 with no mark at its start may be sound UTF-8, but has zeros.
  if (!bytes.includes(0) && !new TextDecoder().decode(bytes).includes('\uFFFD')) return 'utf-8';
  // The detector writes "utf-16-le" where the Encoding Standard has "utf-16le".
  return chardet.detect(bytes, DETECTION).encoding?.replace('16-', '16');
}

/**
 * Text from UTF-8, UTF-16 or Windows-1252, without a byte-order mark, and with `\n` ending each line.
 * `advice` follows the refusal of a file that is not text.
 */
export function decodeText(bytes: Uint8Array, fileName: string, advice = ''): string {
  checkFileSize(bytes.length, fileName);
  const text = legacyHookDecode(bytes, encodingOf(bytes));
  if (text.includes('\0')) throw new InputError(fileName, '', `this is not a text file. ${advice}`.trim());
  return text.replace(/\r\n?/g, '\n');
}
