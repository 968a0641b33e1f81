import { InputError } from './inputError';

const BYTES_PER_MB = 1024 * 1024;
export const MAX_FILE_MB = 32;

/** Bytes 0x80 to 0x9f of Windows-1252. Some Node versions decode them as Latin-1's control codes. */
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Every format that we read begins with an ASCII character, which gives away UTF-16 even without its mark. */
function unicodeEncodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

function decodeAnyEncoding(bytes: Uint8Array): string {
  try {
    return new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252_HIGH[code.charCodeAt(0) - 0x80]);
  }
}

export function checkFileSize(byteCount: number, fileName: string): void {
  if (byteCount <= MAX_FILE_MB * BYTES_PER_MB) return;
  const sizeMb = Math.ceil(byteCount / BYTES_PER_MB);
  throw new InputError(fileName, '', `the file is ${sizeMb} MB, and the limit is ${MAX_FILE_MB} MB.`);
}

/** Text from UTF-8, UTF-16 or Windows-1252, without a byte-order mark, and with `\n` ending each line. */
export function decodeText(bytes: Uint8Array, fileName: string): string {
  checkFileSize(bytes.length, fileName);
  const text = decodeAnyEncoding(bytes);
  if (text.includes('\0')) throw new InputError(fileName, '', 'this is not a text file.');
  return text.replace(/\r\n?/g, '\n');
}
