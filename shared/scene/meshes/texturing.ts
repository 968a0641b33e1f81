import type { Rgb } from '../../geometry/rgb';
import type { Triangles } from './triangles';

/** A picture as its artist saved it. */
export interface ArtImage {
  /** Equal for equal content. What has one is large and shared, so it is hashed and sent by this alone. */
  assetKey: string;
  name: string;
  mimeType: 'image/png' | 'image/jpeg';
  bytes: Uint8Array;
}

export const MAP_SLOTS = ['BaseColor', 'Normal', 'MetallicRoughness', 'Emissive', 'Occlusion'] as const;
export type Wrap = 'repeat' | 'clamp' | 'mirror';

/** An imported material. The editor draws its base colour, and an export keeps all of it. */
export interface ArtMaterial {
  key: string;
  name: string;
  color: Rgb;
  opacity: number;
  maps: Partial<Record<(typeof MAP_SLOTS)[number], ArtImage>>;
  wraps: [u: Wrap, v: Wrap];
  isPixelated: boolean;
  alphaMode: 'OPAQUE' | 'MASK' | 'BLEND';
  cutoff: number;
  isTwoSided: boolean;
  metal: number;
  roughness: number;
  glow: Rgb;
}

export const PLAIN_MATERIAL: ArtMaterial = {
  key: 'plain',
  name: 'Plain',
  color: [1, 1, 1],
  opacity: 1,
  maps: {},
  wraps: ['repeat', 'repeat'],
  isPixelated: false,
  alphaMode: 'OPAQUE',
  cutoff: 0.5,
  isTwoSided: false,
  metal: 0,
  roughness: 1,
  glow: [0, 0, 0],
};

/** How imported triangles look. Their own `colors` are only what this comes to at each vertex, for maps and voxels. */
export interface Texturing {
  materials: readonly ArtMaterial[];
  /** For each vertex. A triangle has its first vertex's. */
  materialAt: Uint16Array;
  uvs: Float32Array;
  /** The artist's vertex colours. */
  tints: Float32Array;
}

export const texturingOf = ({ texturing, colors }: Triangles): Texturing =>
  texturing ?? {
    materials: [PLAIN_MATERIAL],
    materialAt: new Uint16Array(colors.length / 3),
    uvs: new Float32Array((2 * colors.length) / 3),
    tints: colors,
  };

export function joinedValues<Values extends Float32Array | Uint8Array | Uint16Array | Uint32Array>(
  Kind: new (length: number) => Values,
  lists: readonly Values[],
): Values {
  const all = new Kind(lists.reduce((sum, { length }) => sum + length, 0));
  lists.reduce((filled, list) => (all.set(list, filled), filled + list.length), 0);
  return all;
}

/** For the vertices of each, one after another. */
export function joinedTexturing(all: readonly Texturing[]): Texturing {
  const materials = [...new Map(all.flatMap((each) => each.materials).map((each) => [each.key, each])).values()];
  const renumbered = all.map((each) => {
    const places = each.materials.map(({ key }) => materials.findIndex((other) => other.key === key));
    return each.materialAt.map((own) => places[own]);
  });
  const [uvs, tints] = (['uvs', 'tints'] as const).map((field) =>
    joinedValues(
      Float32Array,
      all.map((each) => each[field]),
    ),
  );
  return { materials, materialAt: joinedValues(Uint16Array, renumbered), uvs, tints };
}

export const valuesAt = (values: ArrayLike<number>, size: number, vertices: readonly number[]): Float32Array =>
  new Float32Array(size * vertices.length).map((_, at) => values[size * vertices[Math.floor(at / size)] + (at % size)]);

export const texturingAt = (
  { materials, materialAt, uvs, tints }: Texturing,
  vertices: readonly number[],
): Texturing => ({
  materials,
  materialAt: Uint16Array.from(vertices, (vertex) => materialAt[vertex]),
  uvs: valuesAt(uvs, 2, vertices),
  tints: valuesAt(tints, 3, vertices),
});

/** The corners of the triangles of each material that has any. A triangle has its first vertex's, or else the only one. */
export function cornersByMaterial<Material>(
  { materials, materialAt }: { materials: readonly Material[]; materialAt?: Uint8Array | Uint16Array },
  indices: Uint16Array | Uint32Array,
): [Material, Uint32Array][] {
  const counts = new Uint32Array(materials.length);
  for (let first = 0; first < indices.length; first += 3) counts[materialAt ? materialAt[indices[first]] : 0] += 3;
  const lists = Array.from(counts, (count) => new Uint32Array(count));
  const filled = new Uint32Array(materials.length);
  for (let first = 0; first < indices.length; first += 3) {
    const own = materialAt ? materialAt[indices[first]] : 0;
    for (let corner = first; corner < first + 3; corner++) lists[own][filled[own]++] = indices[corner];
  }
  return materials.flatMap((material, at): [Material, Uint32Array][] =>
    counts[at] > 0 ? [[material, lists[at]]] : [],
  );
}
