/** What the shells use of this folder. */
export { badgeCountOf, badgesOfBubble, badgesOfLine, hasCaption, type Badge } from './badges';
export { discOf, iconBoxOf, iconOfKind, idOfBubble, innerRadiusOf, SHOWN_FROM_PX } from './bubbles';
export { ENTITY_GLYPHS } from './entityGlyphs';
export { FORM_MARKS, OBSTACLE_MARKS } from './formMarks';
export { hullOf, marginOfZone, opacitiesOfZone } from './hulls';
export {
  boxAbout,
  boxAtSpot,
  CORNER_SIDES,
  LABEL_SIDES,
  placeAtSpots,
  spotOnRim,
  STRAIGHT_SIDES,
  type LabelSide,
  type LabelSpot,
  type SpotLabel,
} from './labels';
export { TEXT_PX, widthOfLines, widthOfText, wrapsOf, type Size } from './lettering';
export {
  ARROWHEAD,
  curveOf,
  ghostsOf,
  idOfLine,
  isRouteSpan,
  lanesOf,
  lineOf,
  lineSpansOf,
  SECRET_OPACITY,
  STEPS_PER_STOP,
  type LineSpan,
} from './lines';
export { pathThrough, type SvgNode } from './markup';
export { nameWrapsOf, wrapInside } from './nameWraps';
export { pictureOf, type Ink } from './picture';
export {
  BADGE_PX,
  captionPointOf,
  placeBadges,
  placeCaption,
  SHOULDER,
  shoulderOf,
  zoomForWords,
  type DrawingView,
  type PlacedBadge,
} from './placeBadges';
export { GAP_PX, indexAtZoom, placeLabels } from './placeLabels';
export { placeNames, type PlacedNames } from './placeNames';
export {
  areStacked,
  nameOfStorey,
  numberOfStorey,
  planOfStorey,
  stackedAmong,
  withStoreys,
  type SketchStorey,
} from './storeys';
