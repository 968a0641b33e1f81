/** A piece's triangles as text, for the project file. */
import type { Triangles } from '../scene/triangles';

/** A vertex is nine 16-bit numbers, in these parts of a unit: its position, its normal and its colour. */
const PARTS = 4096;
const VERTEX_WORDS = 9;
const LAYERS = ['positions', 'normals', 'colors'] as const;

/** In cells: the furthest that a packed vertex can lie from the middle of its cell. */
export const PACKED_REACH = 0x7fff / PARTS;

function wordsOf(text: string): Int16Array {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Int16Array(bytes.buffer, 0, bytes.length >> 1);
}

/** Base 64 of 16-bit words: the number of vertices, the vertices, and three indices for each triangle. */
export function packMesh(mesh: Triangles): string {
  const indexByRow = new Map<string, number>();
  const rows: number[] = [];
  const indices = Array.from(mesh.indices, (vertex) => {
    const row = LAYERS.flatMap((layer) => [0, 1, 2].map((axis) => Math.round(mesh[layer][3 * vertex + axis] * PARTS)));
    const index = indexByRow.get(row.join()) ?? rows.push(...row) / VERTEX_WORDS - 1;
    indexByRow.set(row.join(), index);
    return index;
  });
  const bytes = new Uint8Array(Int16Array.from([indexByRow.size, ...rows, ...indices]).buffer);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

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
