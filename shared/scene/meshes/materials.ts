/** The materials that have a pattern of their own name, and that a room's style may use. */
export const FINISHES = [
  'ashlar',
  'brick',
  'flagstones',
  'floorTiles',
  'planks',
  'plaster',
  'roofTiles',
  'concrete',
  'asphalt',
  'cloth',
  'glass',
] as const;

/** What a parapet may be filled with. They are seen through, and solid all the same. */
export const FILLINGS = ['bars', 'balusters', 'clearGlass'] as const;

/** What a view draws on the surfaces of built spaces, and an export has as a texture. */
export const PATTERNS = ['plain', 'rock', 'earth', ...FINISHES, 'glow', 'cut'] as const;

export type MaterialPattern = (typeof PATTERNS)[number];

export interface Material {
  /** What it is called in an export. */
  label: string;
  roughness: number;
  /** A `decal` lies just over another surface, and fades out by its mesh's `alphas`. */
  finish: 'opaque' | 'decal' | 'water' | 'openwork';
  /** Of openwork: upright bars cover this share of it. Without a pitch, it is as clear all over. */
  bars?: { pitchM: number; share: number };
  /** Where it is steep, it shows beds of rock. */
  hasStrata?: boolean;
  /** Without one, it is of many colours. */
  pattern?: MaterialPattern;
  /** A PNG in base 64, which repeats at each metre. Without one, the colours are the vertices'. */
  image?: string;
}

/** One square of a grid: 64 pixels of grey a side, the outermost of them darker. */
const GRID_SQUARE =
  'iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAAAAACPAi4CAAAALUlEQVR42u3MQREAAAgDIBOvmhUNsfMHAZiUJlsRCAQCgUAgEAgEAoFA8B+UDkeVsJtPhH24AAAAAElFTkSuQmCC';

const openwork = (pitchM: number, share: number): Pick<Material, 'finish' | 'pattern' | 'bars'> => ({
  finish: 'openwork',
  pattern: 'plain',
  bars: { pitchM, share },
});

const BUILT_IN = {
  ground: { label: 'Earth', roughness: 1, finish: 'opaque', pattern: 'earth' },
  grass: { label: 'Grass', roughness: 1, finish: 'opaque', pattern: 'earth' },
  sand: { label: 'Sand', roughness: 1, finish: 'opaque', pattern: 'earth' },
  snow: { label: 'Snow', roughness: 0.7, finish: 'opaque', pattern: 'earth' },
  stonework: { label: 'Wall', roughness: 1, finish: 'opaque', pattern: 'ashlar' },
  rock: { label: 'Rock', roughness: 1, finish: 'opaque', hasStrata: true, pattern: 'rock' },
  masonry: { label: 'Masonry', roughness: 1, finish: 'opaque' },
  foliage: { label: 'Foliage', roughness: 1, finish: 'opaque', pattern: 'earth' },
  kit: { label: 'Kit', roughness: 1, finish: 'opaque' },
  props: { label: 'Props', roughness: 0.9, finish: 'opaque' },
  road: { label: 'Road', roughness: 1, finish: 'decal', pattern: 'earth' },
  water: { label: 'Water', roughness: 0.15, finish: 'water', pattern: 'plain' },
  sea: { label: 'Sea', roughness: 0.15, finish: 'opaque', pattern: 'plain' },
  ice: { label: 'Ice', roughness: 0.5, finish: 'opaque' },
  ashlar: { label: 'Dressed stone', roughness: 1, finish: 'opaque', pattern: 'ashlar' },
  brick: { label: 'Brick', roughness: 1, finish: 'opaque', pattern: 'brick' },
  floorTiles: { label: 'Floor tiles', roughness: 0.5, finish: 'opaque', pattern: 'floorTiles' },
  flagstones: { label: 'Flagstones', roughness: 0.9, finish: 'opaque', pattern: 'flagstones' },
  planks: { label: 'Planks', roughness: 0.8, finish: 'opaque', pattern: 'planks' },
  plaster: { label: 'Plaster', roughness: 1, finish: 'opaque', pattern: 'plaster' },
  roofTiles: { label: 'Roof tiles', roughness: 0.8, finish: 'opaque', pattern: 'roofTiles' },
  concrete: { label: 'Concrete', roughness: 0.9, finish: 'opaque', pattern: 'concrete' },
  asphalt: { label: 'Asphalt', roughness: 1, finish: 'opaque', pattern: 'asphalt' },
  cloth: { label: 'Cloth', roughness: 1, finish: 'opaque', pattern: 'cloth' },
  glass: { label: 'Glass', roughness: 0.15, finish: 'opaque', pattern: 'glass' },
  bars: { label: 'Bars', roughness: 0.6, ...openwork(0.16, 0.16) },
  balusters: { label: 'Balusters', roughness: 1, ...openwork(0.28, 0.28) },
  clearGlass: { label: 'Clear glass', roughness: 0.15, ...openwork(0, 0.2) },
  glow: { label: 'Light', roughness: 1, finish: 'opaque', pattern: 'glow' },
  cut: { label: 'Cut', roughness: 1, finish: 'opaque', pattern: 'cut' },
  blockout: { label: 'Land', roughness: 1, finish: 'opaque', image: GRID_SQUARE },
} satisfies Record<string, Material>;

export type MaterialName = keyof typeof BUILT_IN;

export const MATERIALS: Readonly<Record<MaterialName, Material>> = BUILT_IN;
