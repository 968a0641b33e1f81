/** What the shells use of this folder. */
export { carvedMesh, type Volume } from './carve';
export { FIT_STRIDE, FOOT_HEIGHT, LAND_AT, RISE_AT, sharesOf, type Fitted } from './fitted';
export { copiesWhere, placementsOf, UNTINTED } from './instances';
export { markersOf, type ObstacleMark, type PassageMarker, type ThresholdMarker } from './markers';
export { MATERIALS, PATTERNS, type Material } from './meshes/materials';
export { COLOR_STEPS, type PackedTriangles } from './meshes/packed';
export { facingOf, sliceOf, solidBehind } from './meshes/slice';
export { cornersByMaterial, type ArtImage, type ArtMaterial } from './meshes/texturing';
export { boxOfPositions } from './meshes/triangleBins';
export { TriangleList } from './meshes/triangleList';
export { areaVector, UP, vectorFrom, type Triangles, type Vector } from './meshes/triangles';
export {
  isModelName,
  modelOf,
  shownModelOf,
  solidModelOf,
  traitsOf,
  type ArtModel,
  type Model,
  type Modelled,
  type ModelName,
} from './models/catalogue';
export {
  isBlockoutName,
  isMadeName,
  MADE_NAMES,
  USUAL_HOUSE,
  type BoxSize,
  type BuildingLook,
  type MadeName,
} from './models/made';
export { FAR_TREES } from './models/trees';
export { ROOF_NAMES, WALL_NAMES } from './models/village/styles';
export { extentOf } from './partScenery';
export {
  farLandIn,
  INSTANCE_STRIDE,
  isCave,
  isOpenSea,
  looksSolid,
  meshOf,
  type GateSite,
  type InstanceRole,
  type Instances,
  type Line,
  type MeshRole,
  type Scene,
  type SceneMesh,
  type ScenePart,
} from './scene';
export { spotBetween } from './scenery';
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
export {
  bulkOf,
  gateNameOf,
  modelOfThing,
  onMapFrom,
  thingOfEntity,
  thingsCalled,
  thingsIn,
  type Thing,
} from './things';
export type { Trace } from './trace';
