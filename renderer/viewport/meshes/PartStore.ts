import { BufferGeometry, GLBufferAttribute, Sphere, type TypedArray } from 'three';
import { RangeAllocator, type Span } from './RangeAllocator';

export const INDEX_BYTES = 4;
const PADDED_SIZE = 4;

/** Room for the edits to come, as a share of what is held. A large level changes by a smaller share at a time. */
const SPARE = { mostShare: 1.25, mostVertices: 1e6 };

const verticesIn = ({ attributes }: BufferGeometry): number => attributes.position.count;
const indicesIn = ({ index }: BufferGeometry): number => index?.count ?? 0;
const total = (parts: readonly BufferGeometry[], countOf: typeof verticesIn): number =>
  parts.reduce((sum, part) => sum + countOf(part), 0);

const formatOf = (gl: WebGL2RenderingContext, values: TypedArray): [type: GLenum, bytes: 1 | 2 | 4] =>
  values instanceof Int8Array ? [gl.BYTE, 1] : values instanceof Uint16Array ? [gl.UNSIGNED_SHORT, 2] : [gl.FLOAT, 4];

/** Packed triples get an unused fourth. Drivers convert a buffer whose vertices do not start on 4-byte boundaries. */
function aligned(values: TypedArray): TypedArray {
  if (values instanceof Float32Array) return values;
  const padded = new (values instanceof Int8Array ? Int8Array : Uint16Array)((PADDED_SIZE * values.length) / 3);
  for (let from = 0, to = 0; from < values.length; from += 3, to += PADDED_SIZE) {
    padded[to] = values[from];
    padded[to + 1] = values[from + 1];
    padded[to + 2] = values[from + 2];
  }
  return padded;
}

/**
 * Many geometries of one kind, side by side in buffers that exist only on the GPU. three's `BatchedMesh` would keep a
 * second copy in memory, and upload all of it in one task whenever it grew.
 */
export class PartStore {
  readonly geometry = new BufferGeometry();
  private readonly buffers = new Map<string, WebGLBuffer>();
  private readonly indexBuffer: WebGLBuffer;
  private readonly shelves: Record<'vertices' | 'indices', RangeAllocator>;
  private readonly slots = new Map<BufferGeometry, Record<'vertices' | 'indices', Span>>();

  /** Makes room for these parts, and uploads none of them yet. */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    parts: readonly BufferGeometry[],
  ) {
    const share = 1 + Math.min(SPARE.mostShare, SPARE.mostVertices / total(parts, verticesIn));
    const [vertices, indices] = [verticesIn, indicesIn].map((countOf) => Math.ceil(share * total(parts, countOf)));
    this.shelves = { vertices: new RangeAllocator(vertices), indices: new RangeAllocator(indices) };
    const attributes = Object.entries(parts[0].attributes).map(([name, { array, itemSize: ownSize, normalized }]) => {
      const [type, bytes] = formatOf(gl, array);
      const itemSize = normalized ? PADDED_SIZE : ownSize;
      const buffer = this.allocate(gl.ARRAY_BUFFER, gl.ARRAY_BUFFER_BINDING, vertices * itemSize * bytes);
      this.buffers.set(name, buffer);
      return [name, new GLBufferAttribute(buffer, type, itemSize, bytes, vertices, normalized)];
    });
    this.indexBuffer = this.allocate(gl.ELEMENT_ARRAY_BUFFER, gl.ELEMENT_ARRAY_BUFFER_BINDING, indices * INDEX_BYTES);
    Object.assign(this.geometry, {
      attributes: Object.fromEntries(attributes),
      index: new GLBufferAttribute(this.indexBuffer, gl.UNSIGNED_INT, 1, INDEX_BYTES, indices),
      // three cannot work this out from such buffers, and sorts by it.
      boundingSphere: new Sphere(),
    });
  }

  /** Whether the parts would leave most of it unused, as those of a much smaller level do. */
  isTooLargeFor(parts: readonly BufferGeometry[]): boolean {
    return this.shelves.vertices.capacity > 3 * (1 + SPARE.mostShare) * total(parts, verticesIn);
  }

  /** Where a part's indices are, if it is held. */
  indicesOf(part: BufferGeometry): Span | undefined {
    return this.slots.get(part)?.indices;
  }

  /** Says whether there was room. */
  add(part: BufferGeometry): boolean {
    const { shelves } = this;
    const [vertices, indices] = [shelves.vertices.take(verticesIn(part)), shelves.indices.take(indicesIn(part))];
    if (!vertices || !indices) {
      if (vertices) shelves.vertices.free(vertices);
      if (indices) shelves.indices.free(indices);
      return false;
    }
    this.slots.set(part, { vertices, indices });
    for (const [name, buffer] of this.buffers) this.write(buffer, vertices, aligned(part.attributes[name].array));
    const shifted = new Uint32Array(part.index?.array ?? []);
    for (let at = 0; at < shifted.length; at++) shifted[at] += vertices.start;
    this.write(this.indexBuffer, indices, shifted);
    return true;
  }

  keepOnly(parts: ReadonlySet<BufferGeometry>): void {
    for (const [part, { vertices, indices }] of this.slots) {
      if (parts.has(part)) continue;
      this.shelves.vertices.free(vertices);
      this.shelves.indices.free(indices);
      this.slots.delete(part);
    }
  }

  dispose(): void {
    this.geometry.dispose();
    for (const buffer of [this.indexBuffer, ...this.buffers.values()]) this.gl.deleteBuffer(buffer);
  }

  /** A buffer's first binding fixes what it is for. The binding is put back, since three remembers it. */
  private allocate(target: GLenum, binding: GLenum, bytes: number): WebGLBuffer {
    const { gl } = this;
    const [buffer, bound] = [gl.createBuffer(), gl.getParameter(binding) as WebGLBuffer | null];
    gl.bindBuffer(target, buffer);
    gl.bufferData(target, bytes, gl.STATIC_DRAW);
    gl.bindBuffer(target, bound);
    return buffer;
  }

  private write(buffer: WebGLBuffer, { start, length }: Span, values: TypedArray): void {
    const { gl } = this;
    gl.bindBuffer(gl.COPY_WRITE_BUFFER, buffer);
    gl.bufferSubData(gl.COPY_WRITE_BUFFER, start * (values.byteLength / length), values);
    gl.bindBuffer(gl.COPY_WRITE_BUFFER, null);
  }
}
