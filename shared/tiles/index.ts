/** What the shells use of this folder. */
export { distanceToStroke, PAINTED_LAND } from './dabs';
export { TypeTree } from './typeTree';
