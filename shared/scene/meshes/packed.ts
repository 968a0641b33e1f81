import { length3 } from '../../geometry/maths';
import type { MaterialName } from './materials';
import type { Texturing } from './texturing';
import type { Triangles } from './triangles';

/** `Triangles` in a little over half the memory, which is how a level's millions are kept. */
export interface PackedTriangles {
  positions: Float32Array;
  /** In 127ths, which is true to within half a degree. */
  normals: Int8Array;
  /** Linear, in 65,535ths. */
  colors: Uint16Array;
  indices: Uint16Array | Uint32Array;
  materials: readonly MaterialName[];
  /** Where there are several, an index into them for each vertex. A triangle has its first vertex's. */
  materialAt?: Uint8Array;
  alphas?: Float32Array;
  /** It takes the place of the materials and the colours. */
  texturing?: Texturing;
}

export const NORMAL_STEPS = 127;
export const COLOR_STEPS = 0xffff;
/** glTF reserves the last index that 16 bits can hold. */
const MOST_SHORT_VERTICES = 0xfffe;

/** A copy, in as few bits as will do. */
export const narrowed = (indices: ArrayLike<number>, vertexCount: number): Uint16Array | Uint32Array =>
  vertexCount <= MOST_SHORT_VERTICES ? new Uint16Array(indices) : new Uint32Array(indices);

export function packedNormals(normals: Float32Array): Int8Array {
  const packed = new Int8Array(normals.length);
  for (let at = 0; at < normals.length; at++) packed[at] = Math.floor(NORMAL_STEPS * normals[at] + 0.5);
  return packed;
}

/** Shares no buffer with the triangles. Their colours must be between 0 and 1. */
export function pack(
  { positions, normals, colors, indices }: Triangles,
  ...materials: MaterialName[]
): PackedTriangles {
  const packedColors = new Uint16Array(colors.length);
  for (let at = 0; at < normals.length; at++) packedColors[at] = COLOR_STEPS * colors[at] + 0.5;
  return {
    positions: positions.slice(),
    normals: packedNormals(normals),
    colors: packedColors,
    indices: narrowed(indices, positions.length / 3),
    materials,
  };
}

/** With other corners, and without its texturing. The result has every field, so that the loops which read it meet one shape. */
export const withIndices = (
  { positions, normals, colors, materials, materialAt, alphas }: PackedTriangles,
  indices: PackedTriangles['indices'],
): PackedTriangles => ({ positions, normals, colors, indices, materials, materialAt, alphas });

/** Its normals are of unit length again. */
export function unpack({ positions, normals, colors, indices }: PackedTriangles): Triangles {
  const floatNormals = new Float32Array(normals.length);
  const floatColors = new Float32Array(colors.length);
  for (let first = 0; first < normals.length; first += 3) {
    const length = length3(normals[first], normals[first + 1], normals[first + 2]);
    for (let at = first; at < first + 3; at++) {
      floatNormals[at] = normals[at] / length;
      floatColors[at] = colors[at] / COLOR_STEPS;
    }
  }
  return { positions, normals: floatNormals, colors: floatColors, indices: new Uint32Array(indices) };
}
