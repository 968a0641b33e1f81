/** The closed sets of words that a project may use. The schema, the inspector and the rules all read these lists. */

/** Kinds that the library gives a meaning to. A bubble's kind may be any other word, and then acts as `place`. */
export const BUBBLE_KINDS = [
  'place',
  'start',
  'goal',
  'arena',
  'boss',
  'hub',
  'task',
  'puzzle',
  'treasure',
  'npc',
  'camp',
  'shrine',
  'landmark',
  'junction',
] as const;
export type BubbleKind = (typeof BUBBLE_KINDS)[number];

export const ROUTE_STYLES = ['plain', 'challenge', 'shortcut'] as const;
export type RouteStyle = (typeof ROUTE_STYLES)[number];

export const LAND_FORMS = ['path', 'pass', 'causeway', 'bridge', 'ledge', 'tunnel'] as const;
/** In rooms, caves and streets. On a one-way route, a `door` opens from one side. */
export const BUILT_FORMS = [
  'door',
  'arch',
  'corridor',
  'stairs',
  'spiral',
  'ramp',
  'bridge',
  'tunnel',
  'drop',
] as const;
export const ROUTE_FORMS = [...new Set([...LAND_FORMS, ...BUILT_FORMS])];
export type RouteForm = (typeof ROUTE_FORMS)[number];

export const LINK_KINDS = ['ladder', 'lift', 'zipline', 'teleporter', 'cave'] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

/** What an ability passes. A route may ask for one of them, or for a `gate` all the same. */
export const OBSTACLES = ['ledge', 'gap', 'water', 'anchor'] as const;
export type ObstacleKind = (typeof OBSTACLES)[number];
export const OBSTACLE_CHOICES = [...OBSTACLES, 'gate'] as const;

export const BORDER_FORMS = ['ridge', 'cliff', 'river', 'strait'] as const;
export type BorderForm = (typeof BORDER_FORMS)[number];

/** What lies around open land. */
export const SURROUNDINGS = ['island', 'valley', 'plain'] as const;
export type Surroundings = (typeof SURROUNDINGS)[number];

export const COASTS = ['none', 'north', 'east', 'south', 'west'] as const;

export const TILINGS = ['organic', 'hex'] as const;
export type Tiling = (typeof TILINGS)[number];

/** What rules and tile types tell themes apart by. Each is a built-in theme too. */
export const CLIMATES = ['temperate', 'desert', 'alpine', 'swamp', 'volcanic'] as const;

/** What can cover a bubble's ground. The zone's theme chooses the colours and the species. */
export const GROUND_BIOMES = ['meadow', 'forest', 'heath', 'marsh', 'sand', 'rock', 'snow'] as const;

/** The colours that the designer can give to an element. */
export const SWATCHES = ['red', 'orange', 'yellow', 'green', 'teal', 'blue', 'purple', 'pink', 'grey'] as const;
export type Swatch = (typeof SWATCHES)[number];

/** A mirror swaps the two sides that it names. A rotation is a half turn. */
export const SYMMETRY_KINDS = ['left-right', 'top-bottom', 'rotation'] as const;
export type SymmetryKind = (typeof SYMMETRY_KINDS)[number];

export const CRUSTS = ['oceanic', 'continental', 'craton'] as const;
