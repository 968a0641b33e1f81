/** What the shells use of this folder. */
export type { Finding } from './findings';
export type { Play } from './plays';
export { startsOf } from './search';
