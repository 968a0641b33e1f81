/** What the shells use of this folder. */
export { artAt, artFolderAt } from './artFolder';
export { checkWritable, identityOf, readInputFile, saveWithBackup, writeFileSafely } from './files';
