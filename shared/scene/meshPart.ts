import type { Fitted } from './fitted';
import type { PackedTriangles } from './packed';

/** Copies of one model from the library. */
export interface Instances {
  model: string;
  /** `INSTANCE_STRIDE` floats each: x, y, z, turn about Y in radians, scale, and a linear red, green and blue tint. */
  placements: Float32Array;
}

export const INSTANCE_STRIDE = 8;

/** A piece of the land. Two parts with one key are the same, so a view keeps what it has already uploaded. */
export interface MeshPart {
  name: string;
  key: string;
  /** Terrain and structures: what the player stands on or bumps into. */
  solid?: PackedTriangles;
  /** `depthsM` is how deep the water is under each vertex, and falls to 0 at the shore. */
  water?: PackedTriangles & { depthsM: Float32Array; flow: Float32Array };
  /** Worn roads, which lie just over the ground and fade out by `alphas`. */
  decal?: PackedTriangles & { alphas: Float32Array };
  /** Each model says which of its triangles are solid. */
  props: Instances[];
  /** A kit's pieces. If they are solid, `solid` holds the same triangles and is not drawn. */
  pieces?: Fitted[];
}
