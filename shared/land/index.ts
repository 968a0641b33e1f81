/** What the shells use of this folder. */
export { groundRadiiM, RAYS } from './features/groundOutline';
export { holdsFor } from './layoutHolds';
export type { Fixture } from './shapes/features';
export { CHUNK_M } from './squares';
export { OFF_THE_MAP, type TileBatch } from './tiles/tileBatch';
export { AIR, type Voxels } from './voxels/volume';
