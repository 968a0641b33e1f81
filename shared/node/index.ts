/** What the shells use of this folder. */
export { checkWritable, identityOf, readInputFile, saveWithBackup, writeFileSafely } from './files';
