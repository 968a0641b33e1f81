/** What the shells use of this folder. */
export type { AuthoredWork, Picture } from './surfaceRecord';
export { SURFACE_RECORDS, tierOf } from './surfaces';
