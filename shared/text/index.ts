/** What the shells use of this folder. */
export { checkFileSize, isBundleName } from './fileSize';
export { fileStemOf } from './fileStem';
export { InputError } from './inputError';
export { clock, counted, didYouMean, listSome, quote } from './wording';

// These are large and seldom used, so they are fetched on demand.
export const loadDecodeText = (): Promise<typeof import('./decodeText')> => import('./decodeText');
