export interface Material {
  /** What it is called in an export. */
  label: string;
  roughness: number;
  /** A `decal` lies just over another surface, and fades out by its mesh's `alphas`. */
  finish: 'opaque' | 'decal' | 'water';
  /** Where it is steep, it shows beds of rock. */
  hasStrata?: boolean;
  /** A PNG in base 64, which repeats by its mesh's `uvs`. Without one, the colours are the vertices'. */
  image?: string;
}

/** One square of a grid: 64 pixels of grey a side, the outermost of them darker. */
const GRID_SQUARE =
  'iVBORw0KGgoAAAANSUhEUgAAAEAAAABACAAAAACPAi4CAAAALUlEQVR42u3MQREAAAgDIBOvmhUNsfMHAZiUJlsRCAQCgUAgEAgEAoFA8B+UDkeVsJtPhH24AAAAAElFTkSuQmCC';

const BUILT_IN = {
  ground: { label: 'Land', roughness: 1, finish: 'opaque' },
  rock: { label: 'Rock', roughness: 1, finish: 'opaque', hasStrata: true },
  masonry: { label: 'Masonry', roughness: 1, finish: 'opaque' },
  kit: { label: 'Kit', roughness: 1, finish: 'opaque' },
  props: { label: 'Props', roughness: 0.9, finish: 'opaque' },
  road: { label: 'Road', roughness: 1, finish: 'decal' },
  water: { label: 'Water', roughness: 0.15, finish: 'water' },
  sea: { label: 'Sea', roughness: 0.15, finish: 'opaque' },
  ice: { label: 'Ice', roughness: 0.5, finish: 'opaque' },
  ashlar: { label: 'Dressed stone', roughness: 1, finish: 'opaque' },
  flagstones: { label: 'Flagstones', roughness: 0.9, finish: 'opaque' },
  planks: { label: 'Planks', roughness: 0.8, finish: 'opaque' },
  plaster: { label: 'Plaster', roughness: 1, finish: 'opaque' },
  roofTiles: { label: 'Roof tiles', roughness: 0.8, finish: 'opaque' },
  concrete: { label: 'Concrete', roughness: 0.9, finish: 'opaque' },
  asphalt: { label: 'Asphalt', roughness: 1, finish: 'opaque' },
  cloth: { label: 'Cloth', roughness: 1, finish: 'opaque' },
  glass: { label: 'Glass', roughness: 0.15, finish: 'opaque' },
  glow: { label: 'Light', roughness: 1, finish: 'opaque' },
  blockout: { label: 'Land', roughness: 1, finish: 'opaque', image: GRID_SQUARE },
} satisfies Record<string, Material>;

export type MaterialName = keyof typeof BUILT_IN;

export const MATERIALS: Readonly<Record<MaterialName, Material>> = BUILT_IN;
