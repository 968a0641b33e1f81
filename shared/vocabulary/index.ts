/** What the shells use of this folder. */
export type { Attribute, AttributeTraits } from './attribute';
export { BIOMES } from './biomes';
export { boundaryBetween } from './boundaryBetween';
export { BUILDING_LOT, FLOOR_PLATE, OUTLOOK, PARTY_WALL, PASSAGE, ROOM, STACK } from './builtKinds';
export { CEILING_M, ROOM_SHAPES, SPACE_SIZES, SPACES, STOREYS, USUAL_ROOM_STYLE, type Space } from './builtWords';
export { ELEMENT } from './commonAttributes';
export { BUBBLE, ROUTE } from './flowKinds';
export { kindIn, type Vocabulary } from './kind';
export { BARRIER, BORDER, BOUNDARY, GROUND, PLATE, STRETCH } from './landKinds';
export { LOT, PIECE_KINDS } from './pieceKinds';
export { BIOME_TABLE, biomeRowsOf, RESOURCES, TREES, type BiomeRow } from './planet/biomeTable';
export { LANDFORMS, PROFILE_NAMES, PROFILES, type ProfileName } from './planet/profiles';
export { LAND_TINTS, rampOf, SEA_TINTS, type Tints } from './planet/tints';
export { LANDFORM, PLANET_PLATE, TERRANE, WHOLE_PLANET } from './planetKinds';
export { QUOTA } from './quotaKind';
export { corridorRegionOf, groundRegionOf } from './regionIds';
export type { GlobeColumn } from './tileKinds';
export {
  BORDER_FORMS,
  BUBBLE_KINDS,
  BUILT_FORMS,
  COASTS,
  CRUSTS,
  GROUND_BIOMES,
  LAND_FORMS,
  LINK_KINDS,
  OBSTACLE_CHOICES,
  ROUTE_STYLES,
  SURROUNDINGS,
  SWATCHES,
  SYMMETRY_KINDS,
  TILINGS,
  type Swatch,
  type SymmetryKind,
} from './words';
