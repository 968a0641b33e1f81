import { InputError } from './inputError';

export const BYTES_PER_MB = 1024 * 1024;
export const MAX_FILE_MB = 32;
export const MAX_FILE_BYTES = MAX_FILE_MB * BYTES_PER_MB;

/** For a project with its art. */
export const MAX_BUNDLE_MB = 256;
export const isBundleName = (fileName: string): boolean => /\.zip$/i.test(fileName);

export function checkFileSize(byteCount: number, fileName: string): void {
  const mostMb = isBundleName(fileName) ? MAX_BUNDLE_MB : MAX_FILE_MB;
  if (byteCount <= mostMb * BYTES_PER_MB) return;
  const sizeMb = Math.ceil(byteCount / BYTES_PER_MB);
  throw new InputError(fileName, '', `the file is ${sizeMb} MB, and the limit is ${mostMb} MB.`);
}
