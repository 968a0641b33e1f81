/** A piece's triangles as text, which is how projects held their kits before art lay beside them. */
import type { Triangles } from '../../scene/meshes/triangles';

/** A vertex is nine 16-bit numbers, in these parts of a unit: its position, its normal and its colour. */
const PARTS = 4096;
const VERTEX_WORDS = 9;
const LAYERS = ['positions', 'normals', 'colors'] as const;

function wordsOf(text: string): Int16Array {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Int16Array(bytes.buffer, 0, bytes.length >> 1);
}

/** Base 64 of 16-bit words: the number of vertices, the vertices, and three indices for each triangle. */
export function unpackMesh(text: string): Triangles {
  const words = wordsOf(text);
  const count = words[0] & 0xffff;
  const [positions, normals, colors] = LAYERS.map((_, layer) =>
    new Float32Array(3 * count).map(
      (_, at) => words[1 + VERTEX_WORDS * Math.floor(at / 3) + 3 * layer + (at % 3)] / PARTS,
    ),
  );
  return {
    positions,
    normals,
    colors,
    indices: Uint32Array.from(words.subarray(1 + VERTEX_WORDS * count), (word) => word & 0xffff),
  };
}

export function isPackedMesh(text: string): boolean {
  if (text.length % 4 !== 0 || !/^[A-Za-z\d+/]+={0,2}$/.test(text)) return false;
  const { positions, indices } = unpackMesh(text);
  return indices.length > 0 && indices.length % 3 === 0 && indices.every((index) => 3 * index < positions.length);
}
