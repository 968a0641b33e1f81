import type { GLTF } from '@gltf-transform/core';
import { JsonList } from './JsonList';
import { aligned, byteLengthOf, given, later, type FilePiece } from './pieces';

/** The lists of a glTF file, and the bytes that they point into. A library's graph of objects took longer than all the rest of an export. */

interface Entries {
  scenes: GLTF.IScene;
  nodes: GLTF.INode;
  meshes: GLTF.IMesh;
  materials: GLTF.IMaterial;
  textures: GLTF.ITexture;
  samplers: GLTF.ISampler;
  images: GLTF.IImage;
  accessors: GLTF.IAccessor;
}

export interface Geometry {
  /** Bytes among them count from 0 to 1. */
  attributes: { POSITION: FilePiece } & Record<string, FilePiece | undefined>;
  indices: FilePiece;
  /** The least x, y and z, and then the greatest. */
  bounds: number[];
}

/** Pieces that end up side by side in the buffer. */
interface View {
  index: number;
  pieces: FilePiece[];
  byteLength: number;
  byteStride?: number;
  target?: number;
}

const COMPONENT_TYPES: Record<string, GLTF.AccessorComponentType> = {
  Uint8Array: 5121,
  Uint16Array: 5123,
  Uint32Array: 5125,
  Float32Array: 5126,
};
const TYPES = ['SCALAR', 'VEC2', 'VEC3', 'VEC4'] as const;
const TARGETS = { vertices: 34962, indices: 34963 };
/** The words of the container: "glTF", "JSON" and "BIN". */
const WORDS = { glb: 0x46546c67, json: 0x4e4f534a, binary: 0x004e4942 };
const [GLB_HEAD, CHUNK_HEAD] = [12, 8];

export function boundsOf(positions: Float32Array, vertices: Uint32Array): Geometry['bounds'] {
  const bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (let at = 0; at < vertices.length; at++)
    for (let axis = 0; axis < 3; axis++) {
      const value = positions[3 * vertices[at] + axis];
      if (value < bounds[axis]) bounds[axis] = value;
      if (value > bounds[3 + axis]) bounds[3 + axis] = value;
    }
  return bounds;
}

export class GltfFile {
  readonly extensionsUsed = new Set<string>();
  extensions: GLTF.IGLTF['extensions'];
  private readonly lists: Record<string, JsonList> = {};
  private readonly indices = new Map<string, number>();
  private readonly views = new Map<string | number, View>();

  /** Returns its index. */
  add<List extends keyof Entries>(list: List, entry: Entries[List]): number {
    return (this.lists[list] ??= new JsonList(list)).add(entry);
  }

  /** Adds an entry the first time that its key is asked for. */
  once<List extends keyof Entries>(list: List, key: string, make: () => Entries[List]): number {
    const index = this.indices.get(`${list} ${key}`) ?? this.add(list, make());
    this.indices.set(`${list} ${key}`, index);
    return index;
  }

  /** The index of a view of its own. The bytes may be a `Buffer`, whose constructor `given` must not call. */
  viewOf(key: string, bytes: Uint8Array): number {
    return this.store(
      `image ${key}`,
      later(Uint8Array, bytes.length, (into) => into.set(bytes)),
    ).index;
  }

  primitive({ attributes, indices, bounds }: Geometry, material: number): GLTF.IMeshPrimitive {
    const count = attributes.POSITION.length / 3;
    const accessors: Record<string, number> = {};
    for (const name in attributes) {
      const piece = attributes[name];
      if (piece) accessors[name] = this.accessor(piece, count, name === 'POSITION' ? bounds : undefined);
    }
    return { attributes: accessors, indices: this.accessor(indices, indices.length), material };
  }

  /** As a GLB. Nothing can be added after this. */
  finish(): FilePiece[] {
    const views = [...this.views.values()];
    let binaryLength = 0;
    const bufferViews = views.map(({ byteLength, byteStride, target }) => {
      const byteOffset = binaryLength;
      binaryLength += aligned(byteLength);
      return { buffer: 0, byteOffset, byteLength, byteStride, target };
    });
    const head = JSON.stringify({
      asset: { version: '2.0', generator: 'Craton' },
      extensionsUsed: this.extensionsUsed.size > 0 ? [...this.extensionsUsed] : undefined,
      extensions: this.extensions,
      ...(views.length > 0 && { bufferViews, buffers: [{ byteLength: binaryLength }] }),
    });
    const [start, end] = [`${head.slice(0, -1)},`, '"scene":0}'].map((text) => new TextEncoder().encode(text));
    const json = [start, ...Object.values(this.lists).flatMap((list) => list.finish()), end];
    const jsonLength = aligned(json.reduce((sum, { length }) => sum + length, 0));
    const binary = views.flatMap(({ pieces }) => pieces);
    const length = GLB_HEAD + CHUNK_HEAD + jsonLength + (views.length > 0 ? CHUNK_HEAD + binaryLength : 0);
    return [
      given(Uint32Array.of(WORDS.glb, 2, length, jsonLength, WORDS.json)),
      later(Uint8Array, jsonLength, (into) => {
        into.fill(' '.charCodeAt(0), -4);
        json.reduce((at, part) => (into.set(part, at), at + part.length), 0);
      }),
      ...(views.length > 0 ? [given(Uint32Array.of(binaryLength, WORDS.binary)), ...binary] : []),
    ];
  }

  private accessor(piece: FilePiece, count: number, bounds?: Geometry['bounds']): number {
    const [{ Kind, length }, byteLength] = [piece, byteLengthOf(piece)];
    const byteStride = length > count ? byteLength / count : undefined;
    const view = this.store(
      byteStride ?? 'indices',
      piece,
      byteStride,
      byteStride ? TARGETS.vertices : TARGETS.indices,
    );
    return this.add('accessors', {
      type: TYPES[length / count - 1],
      componentType: COMPONENT_TYPES[Kind.name],
      normalized: Kind === Uint8Array || undefined,
      count,
      bufferView: view.index,
      byteOffset: view.byteLength - byteLength,
      min: bounds?.slice(0, 3),
      max: bounds?.slice(3),
    });
  }

  /** Puts a piece at the end of the view that has this key. */
  private store(key: string | number, piece: FilePiece, byteStride?: number, target?: number): View {
    const view = this.views.get(key) ?? { index: this.views.size, pieces: [], byteLength: 0, byteStride, target };
    this.views.set(key, view);
    view.pieces.push(piece);
    view.byteLength = aligned(view.byteLength) + byteLengthOf(piece);
    return view;
  }
}
