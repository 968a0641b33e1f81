/** What the shells use of this folder. */
export { changesAmong } from './verdict';
