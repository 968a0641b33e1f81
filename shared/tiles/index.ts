/** What the shells use of this folder. */
export { PAINTED_LAND } from './dabs';
export { TypeTree } from './typeTree';
