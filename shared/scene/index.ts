/** What the shells use of this folder. */
export { carvedMesh, type Volume } from './carve';
export { FIT_STRIDE, FOOT_HEIGHT, LAND_AT, RISE_AT, sharesOf, type Fitted } from './fitted';
export { placementsOf, UNTINTED } from './instances';
export { markersOf, type PassageMarker } from './markers';
export { MATERIALS, PATTERNS, type Material } from './materials';
export { modelOf, traitsOf, type Model, type ModelName } from './models/catalogue';
export { FLAME, GLOW, LEAF, STONE } from './models/palette';
export { footOf } from './models/perch';
export { COLOR_STEPS, type PackedTriangles } from './packed';
export {
  INSTANCE_STRIDE,
  isCave,
  looksSolid,
  meshOf,
  type Instances,
  type Line,
  type MeshRole,
  type SceneMesh,
  type ScenePart,
} from './scene';
export { facingOf, sliceOf, solidBehind } from './slice';
export {
  blockAt,
  floorHeightOf,
  storeyOfHeight,
  storeyOfSpot,
  storeysIn,
  takesUp,
  UNDER_FLOOR_M,
  type StoreyBlock,
  type Storeys,
} from './storeys';
export type { Trace } from './trace';
export { boxOfPositions } from './triangleBins';
export { TriangleList } from './triangleList';
export { areaVector, UP, vectorFrom, type Triangles, type Vector } from './triangles';
