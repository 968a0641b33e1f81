/** What the shells use of this folder. */
export { hasLand } from './hasLand';
export type { AuthoredWork, Picture } from './surfaceRecord';
export { SURFACE_RECORDS, tierOf } from './surfaces';
