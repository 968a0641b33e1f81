import type { GLTF } from '@gltf-transform/core';

/** The lists of a glTF file, and the bytes that they point into. A library's graph of objects took longer than all the rest of an export. */

interface Entries {
  nodes: GLTF.INode;
  meshes: GLTF.IMesh;
  materials: GLTF.IMaterial;
  textures: GLTF.ITexture;
  samplers: GLTF.ISampler;
  images: GLTF.IImage;
  accessors: GLTF.IAccessor;
}

type Values = Float32Array | Uint8Array | Uint16Array | Uint32Array;

/** Bytes that end up side by side in the buffer. */
interface View {
  index: number;
  pieces: Uint8Array[];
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
const TARGETS = { vertices: 34962, indices: 34963 };
/** The words of the container: "glTF", "JSON" and "BIN". */
const WORDS = { glb: 0x46546c67, json: 0x4e4f534a, binary: 0x004e4942 };
const [GLB_HEAD, CHUNK_HEAD] = [12, 8];

const aligned = (byteLength: number): number => 4 * Math.ceil(byteLength / 4);

function boundsOf(positions: Values): { min: number[]; max: number[] } {
  const bounds = { min: [0, 0, 0], max: [0, 0, 0] };
  for (let axis = 0; axis < 3; axis++) {
    let least = Infinity;
    let most = -Infinity;
    for (let at = axis; at < positions.length; at += 3) {
      if (positions[at] < least) least = positions[at];
      if (positions[at] > most) most = positions[at];
    }
    bounds.min[axis] = least;
    bounds.max[axis] = most;
  }
  return bounds;
}

export class GltfFile {
  readonly extensionsUsed = new Set<string>();
  private readonly lists: Record<string, object[] | undefined> = {};
  private readonly indices = new Map<string, number>();
  private readonly views = new Map<string, View>();

  /** Returns its index. */
  add<List extends keyof Entries>(list: List, entry: Entries[List]): number {
    return (this.lists[list] ??= []).push(entry) - 1;
  }

  /** Adds an entry the first time that its key is asked for. */
  once<List extends keyof Entries>(list: List, key: string, make: () => Entries[List]): number {
    const index = this.indices.get(`${list} ${key}`) ?? this.add(list, make());
    this.indices.set(`${list} ${key}`, index);
    return index;
  }

  /** The index of a view of its own. */
  viewOf(key: string, bytes: Uint8Array): number {
    return this.store(`image ${key}`, bytes).bufferView;
  }

  /** Bytes among the `attributes` count from 0 to 1. */
  primitive(
    attributes: { POSITION: Float32Array } & Record<string, Values | undefined>,
    indices: Uint16Array | Uint32Array,
    material: number,
  ): GLTF.IMeshPrimitive {
    const count = attributes.POSITION.length / 3;
    const accessors: Record<string, number> = {};
    for (const [name, values] of Object.entries(attributes)) {
      if (!values) continue;
      const byteStride = values.byteLength / count;
      accessors[name] = this.add('accessors', {
        type: `VEC${values.length / count}` as GLTF.AccessorType,
        componentType: COMPONENT_TYPES[values[Symbol.toStringTag]],
        normalized: values instanceof Uint8Array || undefined,
        count,
        ...this.store(`stride ${byteStride}`, values, { byteStride, target: TARGETS.vertices }),
        ...(name === 'POSITION' && boundsOf(values)),
      });
    }
    const corners = this.add('accessors', {
      type: 'SCALAR',
      componentType: COMPONENT_TYPES[indices[Symbol.toStringTag]],
      count: indices.length,
      ...this.store('indices', indices, { target: TARGETS.indices }),
    });
    return { attributes: accessors, indices: corners, material };
  }

  /** As a GLB, with one scene. */
  bytes(scene: GLTF.IScene, extensions: GLTF.IGLTF['extensions']): Uint8Array {
    const views = [...this.views.values()];
    let binaryLength = 0;
    const bufferViews = views.map(({ byteLength, byteStride, target }) => {
      const byteOffset = binaryLength;
      binaryLength += aligned(byteLength);
      return { buffer: 0, byteOffset, byteLength, byteStride, target };
    });
    const json = new TextEncoder().encode(
      JSON.stringify({
        asset: { version: '2.0', generator: 'Craton' },
        extensionsUsed: this.extensionsUsed.size > 0 ? [...this.extensionsUsed] : undefined,
        extensions,
        scene: 0,
        scenes: [scene],
        ...this.lists,
        ...(views.length > 0 && { bufferViews, buffers: [{ byteLength: binaryLength }] }),
      }),
    );
    const jsonEnd = GLB_HEAD + CHUNK_HEAD + aligned(json.length);
    const bytes = new Uint8Array(jsonEnd + (views.length > 0 ? CHUNK_HEAD + binaryLength : 0));
    const words = new Uint32Array(bytes.buffer);
    words.set([WORDS.glb, 2, bytes.length, aligned(json.length), WORDS.json]);
    bytes.fill(' '.charCodeAt(0), jsonEnd - 4, jsonEnd).set(json, GLB_HEAD + CHUNK_HEAD);
    if (views.length > 0) words.set([binaryLength, WORDS.binary], jsonEnd / 4);
    let at = jsonEnd + CHUNK_HEAD;
    for (const piece of views.flatMap(({ pieces }) => pieces)) {
      bytes.set(piece, at);
      at += aligned(piece.length);
    }
    return bytes;
  }

  private store(
    key: string,
    { buffer, byteOffset, byteLength }: Values,
    use?: Pick<View, 'byteStride' | 'target'>,
  ): { bufferView: number; byteOffset: number } {
    const view = this.views.get(key) ?? { index: this.views.size, pieces: [], byteLength: 0, ...use };
    this.views.set(key, view);
    const start = aligned(view.byteLength);
    view.pieces.push(new Uint8Array(buffer, byteOffset, byteLength));
    view.byteLength = start + byteLength;
    return { bufferView: view.index, byteOffset: start };
  }
}
