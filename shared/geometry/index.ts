/** What the shells use of this folder. */
export { Curve } from './curve';
export { boxOfDiscs, covers, discsAround, reachOfDisc, rimToRim, type Disc } from './discs';
export { keyedUnit, mix, unit } from './hash';
export { clamp, length3, lerp, radians, roundTo, smoothstep, square, TAU } from './maths';
export type { Path } from './pathSearch';
export {
  angleOf,
  between,
  boxAround,
  boxesMeet,
  boxOf,
  centreOf,
  cornersOf,
  cross,
  direction,
  distance,
  distanceToSegment,
  dot,
  grown,
  heading,
  headingDeg,
  inBox,
  middleOf,
  moved,
  movedAside,
  offsetOf,
  ORIGIN,
  perpendicular,
  shareAlong,
  signedDistance,
  squaredDistanceToBox,
  type Box,
  type Point,
  type Segment,
} from './plane';
export {
  exitOf,
  nearestOnOutline,
  offsetOutline,
  outlineAround,
  outwardsOf,
  segmentsOf,
  selfCrossingOf,
  simplified,
  withCornersMoved,
  withSideLength,
  type Polygon,
} from './polygon';
export { curveThrough, lengthOf, pointAlong } from './polyline';
export { bytesOf, hexOf, linearOf, type Rgb } from './rgb';
export { cheapestPointNear } from './separate';
export { SpatialIndex } from './spatialIndex';
export {
  arcKm,
  flattened,
  KM_PER_DEG,
  latitudeDegOf,
  lifted,
  longitudeDegOf,
  placeAt,
  PLANET_RADIUS_KM,
  tangentFrame,
} from './sphere/sphere';
export { SphereProbe } from './sphere/sphereProbe';
export { chordKm } from './sphere/sphereTiling';
export { hopsAround, relaxStress } from './stress';
export { cross3, dot3, moved3, scaled3, unit3, vectorAt, type Vec3 } from './vec3';
