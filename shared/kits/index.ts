/** What the shells use of this folder. */
export { asSetIn, findKit, kitListOf } from './builtIn/catalogue';
export type { Kit } from './kit';
export { kitOfFiles } from './kitOfFiles';
export { Palette } from './palette';
