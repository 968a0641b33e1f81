/** What the shells use of this folder. */
export { obstaclesFor, onlyItemIn } from './abilities';
export { changesAmong } from './changes';
export { colorOf, colorOfBubble, colorOfItem, colorOfTeam, colorOfZone, NEUTRAL, SWATCH_COLORS } from './colors';
export {
  assign,
  changeBiome,
  changeFields,
  changeMetrics,
  changePlanet,
  changePlayer,
  changeReference,
  changeSettings,
  changeSurface,
  rename,
  switchRule,
  together,
  type ListName,
} from './edits/change';
export { redone, startHistory, undone, withEdit, type EditHistory, type HistoryEntry } from './edits/history';
export { changeAbility, grantItem, isItemId, itemIdFor, renameItem, revokeItem } from './edits/items';
export { changeLevel, inLevel, levelsThatFitIn, removeLevel, renameLevel } from './edits/levels';
export {
  changeModel,
  changeRoomKit,
  changeRoomPiece,
  keepSwap,
  removeModel,
  removeRoomKit,
  removeSwap,
} from './edits/library/art';
export { removeEntityField, renameEntityField, retyped } from './edits/library/entityTypes';
export { changeCount, changeDemands, changeFitRule, changeWeight, removeKit, saveKit } from './edits/library/kits';
export { changePreset, removePreset, renamePreset, savePreset } from './edits/library/presets';
export { keepApart, newType, removeTypes, resetTypes, saveType } from './edits/library/tileTypes';
export {
  chooseAttribute,
  chooseMatch,
  chosenAttribute,
  forgetMatch,
  isPinned,
  pin,
  removeOverride,
  reroll,
  rerollAll,
  unpin,
  type AttributeOf,
} from './edits/overrides';
export { removeElements } from './edits/remove';
export { addBubble, addItem, addRoute, addSightline, addStickyNote } from './edits/sketch/add';
export { alignBubbles, distributeBubbles, type AlignedPart, type Axis } from './edits/sketch/arrange';
export { editOfFix } from './edits/sketch/fixes';
export { buildAs, groupInZone } from './edits/sketch/group';
export { moveBubbles, putBubbles, resizeBubble, tidyCoordinate, toCentimetres } from './edits/sketch/move';
export { moveDoor, removeOutline, setOutline, turnOutline } from './edits/sketch/outlines';
export { renameProperty, setProperty, type AnnotatedList } from './edits/sketch/properties';
export type { Misfit } from './edits/sketch/refit';
export {
  insertWaypoint,
  moveWaypoint,
  removeWaypoint,
  reverseRoutes,
  reverseSightlines,
  splitRoute,
} from './edits/sketch/routes';
export { scaleSketch } from './edits/sketch/scale';
export { chooseSymmetry, keepingSymmetry } from './edits/symmetry/keepSymmetry';
export { moveMiddle } from './edits/symmetry/moveMiddle';
export { twinsWithMoreThan } from './edits/symmetry/twinFields';
export {
  belongingsOf,
  changeThings,
  copyOfPlaced,
  deleteThings,
  keepPlaced,
  placedById,
  tidyTurn,
  type PlacedChanges,
  type Taken,
} from './edits/things/placed';
export { addStroke, clearStrokes } from './edits/things/strokes';
export { middleOfThings, scaledAbout, turnedAbout } from './edits/things/transforms';
export {
  cornersOfFigure,
  FIGURE_KINDS,
  figureFor,
  figureOf,
  resizedFigure,
  type Figure,
  type FigureKind,
} from './figures';
export { KERB_M } from './jump';
export { placeBubbles } from './layout/placeBubbles';
export {
  everyLevelOf,
  findLevel,
  FIRST_LEVEL,
  innerIdsOf,
  isLaidOut,
  levelsOf,
  nameOfLevel,
  projectOfLevel,
  USUAL_SETTING,
  wayInTo,
  type Entrance,
} from './levels';
export { freeId, nameOfItem, nameOfRecord, withPlainNames } from './names';
export { otherEndOf, outlineOf, ROUTE_ENDS, wantedDoorOf, type RouteEnd } from './outlines';
export { sizePresetsOf } from './presets/blockoutSizes';
export {
  changedValuesOf,
  defaultOf,
  nameOfEntity,
  valueIn,
  wantedBy,
  withoutValue,
  type FieldValue,
} from './presets/entityFields';
export {
  ENTITY_ICONS,
  FIELD_LIMITS,
  FIELD_TYPES,
  USUAL_VOLUME,
  type EntityField,
  type EntityType,
} from './presets/entityTypes';
export type { GroundShape } from './presets/groundShapes';
export { byPresetList, PRESET_KINDS, PRESET_LISTS, presetsOf, type PresetList } from './presets/presetKinds';
export { Presets, type Preset, type SavedPreset } from './presets/presets';
export { recipeFieldOf, runningFlowStagesOf } from './recipeChanges';
export {
  ART_LIMITS,
  COLLISIONS,
  PIECE_ROLES,
  type PieceRole,
  type RoomKit,
  type SavedModel,
  type Swap,
} from './records/artSchema';
export { MODEL, MODELS } from './records/fields';
export { GRAMMAR_LIMITS, ruleTierOf, type FlowProgram, type Stage } from './records/grammarSchema';
export {
  COUNT_RANGE,
  DEFAULT_CELL_M,
  FIT_RULES,
  KIT_LIMITS,
  KIT_SETTINGS,
  kitSchema,
  type Bounds,
} from './records/kitSchema';
export { LIMITS } from './records/limits';
export { metricsSchema, type Metrics } from './records/metricsSchema';
export {
  elementOfPlaced,
  entitySchema,
  isGateRecord,
  isPlacedKind,
  objectSchema,
  PLACED_KINDS,
  PLACED_LIMITS,
  takesGeneratedPlace,
  untwinned,
  type Entity,
  type Placed,
  type PlacedObject,
} from './records/placedSchema';
export { biomeSchema, planetSchema } from './records/planetSchema';
export { canonicalJson } from './records/schemaWalk';
export { referenceSchema, zoneSchema } from './records/sketchSchema';
export { BRUSHES, POOL_DEPTH_M, STROKE_LIMITS, type Brush, type Stroke } from './records/strokeSchema';
export { TREE_MODELS, TYPE_LIMITS, type TileType } from './records/tileTypeSchema';
export { VOXEL_SIZES_M } from './records/voxelSchema';
export { itemsNamedIn, readRequirement, replaceItemsIn, tokensOf } from './requirement';
export {
  createProject,
  playerSchema,
  type Ability,
  type Annotations,
  type Bubble,
  type Edit,
  type Item,
  type Level,
  type LevelSetting,
  type Override,
  type Planet,
  type Player,
  type Project,
  type Route,
  type Sightline,
  type StickyNote,
  type Symmetry,
  type Zone,
} from './schema';
export {
  hasBuiltSpace,
  hasLand,
  rangesIn,
  scaleOf,
  scaleOfZone,
  spaceOfZone,
  spacesOf,
  usualGapIn,
  usualRadiusIn,
  widestOf,
  widestSpaceOf,
} from './spaces';
export { flipOf, imageOf } from './symmetry';
export { bubblesInZone, zoneAndAncestors, zoneAndDescendants } from './zones';

// These are large and seldom used, so they are fetched on demand.
export const loadPlaceBubbles = (): Promise<typeof import('./layout/placeBubbles')> => import('./layout/placeBubbles');
export const loadRefit = (): Promise<typeof import('./edits/sketch/refit')> => import('./edits/sketch/refit');
export const loadTidy = (): Promise<typeof import('./edits/sketch/tidy')> => import('./edits/sketch/tidy');
