import {
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type BufferGeometry,
  type Material,
} from 'three';
import { INSTANCE_STRIDE } from '../../../shared/scene';
import { RangeAllocator, type Span } from './RangeAllocator';

/** Copies of one model, in one draw call. Placements that stay from one showing to the next are not uploaded again. */
export class Copies {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  private readonly spans = new Map<Float32Array, Span>();
  private shelf = new RangeAllocator(0);
  private buffer = new InstancedInterleavedBuffer(new Float32Array(), INSTANCE_STRIDE);

  constructor({ index, attributes }: BufferGeometry, material: Material) {
    const geometry = Object.assign(new InstancedBufferGeometry(), { index, attributes });
    this.mesh = Object.assign(new Mesh(geometry, material), { frustumCulled: false, visible: false });
  }

  show(wanted: readonly Float32Array[]): void {
    const [kept, length] = [new Set(wanted), wanted.reduce((sum, placements) => sum + placements.length, 0)];
    for (const [placements, span] of this.spans) {
      if (kept.has(placements)) continue;
      this.spans.delete(placements);
      this.shelf.free(span);
      // A copy of no size draws nothing.
      if (span.start < this.shelf.end) this.write(new Float32Array(span.length), span);
    }
    const fits = wanted.every((placements) => this.spans.has(placements) || this.add(placements));
    // Gaps cost as much to draw as copies do.
    if (!fits || this.shelf.end > 1.5 * length) this.refill(wanted, length);
    this.mesh.geometry.instanceCount = this.shelf.end / INSTANCE_STRIDE;
    this.mesh.visible = length > 0;
  }

  private add(placements: Float32Array): boolean {
    if (placements.length === 0) return true;
    const span = this.shelf.take(placements.length);
    if (!span) return false;
    this.spans.set(placements, span);
    this.write(placements, span);
    return true;
  }

  private write(values: Float32Array, { start, length }: Span): void {
    this.buffer.set(values, start);
    this.buffer.addUpdateRange(start, length);
    this.buffer.needsUpdate = true;
  }

  private refill(wanted: readonly Float32Array[], length: number): void {
    if (1.2 * length > this.shelf.capacity) this.allocate(Math.ceil(1.5 * length));
    this.shelf = new RangeAllocator(this.buffer.array.length);
    this.spans.clear();
    this.buffer.clearUpdateRanges();
    for (const placements of wanted) this.add(placements);
  }

  private allocate(length: number): void {
    const { geometry } = this.mesh;
    geometry.dispose();
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(length), INSTANCE_STRIDE);
    geometry.setAttribute('foot', new InterleavedBufferAttribute(this.buffer, 3, 0));
    geometry.setAttribute('turnAndScale', new InterleavedBufferAttribute(this.buffer, 2, 3));
    geometry.setAttribute('tint', new InterleavedBufferAttribute(this.buffer, 3, 5));
  }
}
