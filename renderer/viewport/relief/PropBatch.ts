import {
  Box3,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Vector3,
} from 'three';
import { modelOf, type ModelName } from '../../../shared/library/models';
import { INSTANCE_STRIDE } from '../../../shared/world/picture';
import { castsAs } from '../look/DepthMap';
import type { Materials } from '../look/materials';
import { geometryOf } from './geometry';

/** Anything lower is undergrowth: it casts no shadow, and is only drawn near the camera. */
const LEAST_CASTER_M = 0.95;

/** The copies of a model in one part. */
export interface Clump {
  placements: Float32Array;
  bounds: Box3;
}

export function clumpOf(placements: Float32Array): Clump {
  const [bounds, foot] = [new Box3(), new Vector3()];
  for (let at = 0; at < placements.length; at += INSTANCE_STRIDE) bounds.expandByPoint(foot.fromArray(placements, at));
  return { placements, bounds };
}

/** Every copy of one model that is in sight, in one draw call. */
export class PropBatch {
  readonly mesh: Mesh<InstancedBufferGeometry>;
  readonly reachM: number;
  private shown: readonly Clump[] = [];
  private buffer = new InstancedInterleavedBuffer(new Float32Array(), INSTANCE_STRIDE);

  constructor(name: ModelName, materials: Materials, propReach: number) {
    const model = modelOf(name);
    const { index, attributes } = geometryOf(model, { tinted: model.tinted });
    const geometry = Object.assign(new InstancedBufferGeometry(), { index, attributes });
    const heightM = new Box3().setFromArray(model.positions).max.y;
    const isUndergrowth = heightM < LEAST_CASTER_M;
    this.reachM = propReach * heightM * (isUndergrowth ? 1 : Math.max(3, heightM));
    this.mesh = Object.assign(new Mesh(geometry, materials.get('prop', this.reachM)), {
      frustumCulled: false,
      visible: false,
    });
    if (!isUndergrowth) castsAs(this.mesh, 'props', materials.get('propDepth', Number.MAX_SAFE_INTEGER));
  }

  show(clumps: readonly Clump[]): void {
    if (clumps.length === this.shown.length && clumps.every((clump, at) => clump === this.shown[at])) return;
    this.shown = clumps;
    const length = clumps.reduce((sum, { placements }) => sum + placements.length, 0);
    if (length > this.buffer.array.length) this.allocate(length * 2);
    let filled = 0;
    for (const { placements } of clumps) {
      this.buffer.set(placements, filled);
      filled += placements.length;
    }
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, length);
    this.buffer.needsUpdate = true;
    this.mesh.geometry.instanceCount = length / INSTANCE_STRIDE;
    this.mesh.visible = length > 0;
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
