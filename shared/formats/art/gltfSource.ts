import type { GLTF } from '@gltf-transform/core';
import { BYTES_PER_MB, checkFileSize } from '../../text/fileSize';
import { InputError } from '../../text/inputError';
import { parseJson } from '../../text/parseJson';

/** The JSON of a `.glb` or a `.gltf`, which is judged before anything is made of it. */

const [GLB_HEAD, CHUNK_HEAD] = [12, 8];
const MOST = { triangles: 1_000_000, values: 50_000_000, nodes: 20_000, unpackedBytes: 256 * BYTES_PER_MB };
const VALUES_IN: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };

export const WRAP_MODES = { repeat: 10497, clamp: 33071, mirror: 33648 } as const;
export const FILTERS = { nearest: 9728, linear: 9729 } as const;

export interface GltfSource {
  json: GLTF.IGLTF;
  /** A GLB's own buffer. */
  binary?: Uint8Array<ArrayBuffer>;
}

function chunksOf(bytes: Uint8Array, fileName: string): Uint8Array<ArrayBuffer>[] {
  const [view, chunks] = [new DataView(bytes.buffer, bytes.byteOffset, bytes.length), [] as Uint8Array<ArrayBuffer>[]];
  const length = bytes.length < GLB_HEAD + CHUNK_HEAD ? Infinity : view.getUint32(8, true);
  if (length > bytes.length)
    throw new InputError(fileName, '', 'this GLB file is damaged or cut short. Export it again.');
  if (view.getUint32(4, true) !== 2)
    throw new InputError(fileName, '', 'this is not glTF 2.0. Export it again as that.');
  for (let at = GLB_HEAD; at + CHUNK_HEAD <= length && chunks.length < 2; at += CHUNK_HEAD + view.getUint32(at, true))
    // The copy starts its own buffer, which typed arrays need to be aligned.
    chunks.push(new Uint8Array(bytes.subarray(at + CHUNK_HEAD, at + CHUNK_HEAD + view.getUint32(at, true))));
  return chunks;
}

/** A few bytes of JSON can ask for any amount of memory. */
function holdToLimits(
  { nodes = [], meshes = [], accessors = [], bufferViews = [] }: GLTF.IGLTF,
  fileName: string,
): void {
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + Math.abs(count), 0);
  const ofMeshes = meshes.map(({ primitives }) =>
    sum(primitives.map(({ indices, attributes }) => (accessors[indices ?? attributes.POSITION]?.count ?? 0) / 3)),
  );
  const unpacked = bufferViews.flatMap(
    ({ extensions = {} }) => Object.values(extensions) as { count?: number; byteStride?: number }[],
  );
  for (const [count, most, things] of [
    [nodes.length, MOST.nodes, 'nodes'],
    [sum(nodes.map(({ mesh = -1 }) => ofMeshes[mesh] ?? 0)), MOST.triangles, 'triangles in its scene'],
    [sum(accessors.map(({ count, type }) => count * (VALUES_IN[type] ?? 16))), MOST.values, 'numbers in its meshes'],
    [
      sum(unpacked.map(({ count = 0, byteStride = 0 }) => count * byteStride)),
      MOST.unpackedBytes,
      'bytes once unpacked',
    ],
  ] as const)
    if (count > most)
      throw new InputError(
        fileName,
        '',
        `it has ${Math.round(count)} ${things}, and the limit is ${most}. Export a lighter version.`,
      );
}

export function gltfSourceOf(bytes: Uint8Array, fileName: string): GltfSource {
  const refusal = (reason: string): InputError => new InputError(fileName, '', reason);
  checkFileSize(bytes.length, fileName);
  if (bytes.length === 0) throw refusal('the file is empty.');
  const isGlb = String.fromCharCode(...bytes.subarray(0, 4)) === 'glTF';
  const [head, binary] = isGlb ? chunksOf(bytes, fileName) : [];
  const text = new TextDecoder().decode(head ?? bytes).replace(/\0+$/, '');
  if (text.startsWith('version https://git-lfs'))
    throw refusal('this is a Git LFS pointer, and not the model. Run "git lfs pull".');
  if (!isGlb && !(/^\s*\{/.test(text) && text.includes('"asset"')))
    throw refusal('this is not a GLB or glTF file. In Blender, export glTF 2.0.');
  const json = parseJson(text, fileName) as GLTF.IGLTF;
  if (!String(json.asset?.version).startsWith('2')) throw refusal('this is not glTF 2.0. Export it again as that.');
  if (json.extensionsRequired?.includes('KHR_draco_mesh_compression'))
    throw refusal('its meshes are compressed with Draco. Export it again without compression, or with meshopt.');
  holdToLimits(json, fileName);
  return { json, binary };
}

export function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    // Some exporters leave a file's name as it is.
    return address;
  }
}

/** The other files that it refers to: each address as it is written, and as it is meant. */
export const addressesIn = ({ json: { buffers = [], images = [] } }: GltfSource): [string, string][] =>
  [...buffers, ...images].flatMap(({ uri }): [string, string][] =>
    uri && !uri.startsWith('data:') ? [[uri, unescaped(uri)]] : [],
  );
