import { InputError } from './inputError';

export const BYTES_PER_MB = 1024 * 1024;
export const MAX_FILE_MB = 32;
export const MAX_FILE_BYTES = MAX_FILE_MB * BYTES_PER_MB;

export function checkFileSize(byteCount: number, fileName: string): void {
  if (byteCount <= MAX_FILE_BYTES) return;
  const sizeMb = Math.ceil(byteCount / BYTES_PER_MB);
  throw new InputError(fileName, '', `the file is ${sizeMb} MB, and the limit is ${MAX_FILE_MB} MB.`);
}
