/** What the shells use of this folder. */
export { crustIndexOf, MAP_UNITS_PER_DEG, valuesOf } from './globe';
export { mapOutlinesOf } from './mapOutlines';
export type { PlanetPicture } from './planetPicture';
export {
  typedHeadingOf,
  headingOf,
  headingOn,
  MOST_SPEED_MM_PER_YEAR,
  velocityAt,
  type TypedHeading,
} from './plates/motion';
export { asSteered, isSteered, isWeldedByHand, steerPlate, weldPlate } from './plates/plateEdits';
export { FOREST_MODELS, TREE_HEIGHT_M, TREES_PER_GLOBE } from './scene/forests';
export { roadLines } from './scene/globeLines';
export { coverColorsOf, globeMeshIn, snowShareOf } from './scene/globeMesh';
export { GLOBE_RADIUS_M, LIFT_PER_M } from './scene/globeTiles';
export { lengthKmOf, wayBetween } from './tiles/travel';
