import { length3 } from '../geometry/maths';
import type { Triangles } from './triangles';

/** `Triangles` in a little over half the memory, which is how a level's millions are kept. */
export interface PackedTriangles {
  positions: Float32Array;
  /** In 127ths, which is true to within half a degree. */
  normals: Int8Array;
  /** Linear, in 65,535ths. */
  colors: Uint16Array;
  indices: Uint16Array | Uint32Array;
}

const [NORMAL_STEPS, COLOR_STEPS] = [127, 0xffff];
/** glTF reserves the last index that 16 bits can hold. */
const MOST_SHORT_VERTICES = 0xfffe;

/** A copy, in as few bits as will do. */
export const narrowed = (indices: ArrayLike<number>, vertexCount: number): Uint16Array | Uint32Array =>
  vertexCount <= MOST_SHORT_VERTICES ? new Uint16Array(indices) : new Uint32Array(indices);

/** Shares no buffer with the triangles. Their colours must be between 0 and 1. */
export function pack({ positions, normals, colors, indices }: Triangles): PackedTriangles {
  const packedNormals = new Int8Array(normals.length);
  const packedColors = new Uint16Array(colors.length);
  for (let at = 0; at < normals.length; at++) {
    packedNormals[at] = Math.floor(NORMAL_STEPS * normals[at] + 0.5);
    packedColors[at] = COLOR_STEPS * colors[at] + 0.5;
  }
  return {
    positions: positions.slice(),
    normals: packedNormals,
    colors: packedColors,
    indices: narrowed(indices, positions.length / 3),
  };
}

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
