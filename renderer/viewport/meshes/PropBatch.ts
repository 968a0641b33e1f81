import { Box3, Sphere, Vector3, type Frustum, type Mesh } from 'three';
import { glowsOf } from '../../../shared/placed';
import { FAR_TREES, INSTANCE_STRIDE, modelOf, type ModelName } from '../../../shared/scene';
import { castsAs } from '../look/DepthMap';
import type { Materials } from '../look/materials';
import { Copies } from './Copies';
import { geometryOf } from './geometry';

/** Anything lower is undergrowth: it casts no shadow, and is only drawn near the camera. */
const LEAST_CASTER_M = 0.95;
/** The trees of the far land are modelled a metre tall. */
const FAR_TREE_SCALE = 9;

/** The copies of a model in one part. */
export interface Clump {
  placements: Float32Array;
  bounds: Sphere;
}

export function clumpOf(placements: Float32Array): Clump {
  const [bounds, foot] = [new Box3(), new Vector3()];
  for (let at = 0; at < placements.length; at += INSTANCE_STRIDE) bounds.expandByPoint(foot.fromArray(placements, at));
  return { placements, bounds: bounds.getBoundingSphere(new Sphere()) };
}

/** Every copy of one model. */
export class PropBatch {
  clumps: readonly Clump[] = [];
  readonly meshes: Mesh[];
  private readonly reachM: number;
  private readonly inSight: Copies;
  /** All of them, wherever the camera is, for the map of the sky. */
  private readonly canopy: Copies | undefined;

  constructor(name: ModelName, materials: Materials, propReach: number) {
    const model = modelOf(name);
    const heightM = new Box3().setFromArray(model.positions).max.y * (name in FAR_TREES ? FAR_TREE_SCALE : 1);
    const isUndergrowth = heightM < LEAST_CASTER_M;
    this.reachM = propReach * heightM * (isUndergrowth ? 1 : Math.max(3, heightM));
    const copies = (): Copies =>
      new Copies(geometryOf(model, { tinted: model.tinted, glows: glowsOf(name) }), materials.get('prop', this.reachM));
    this.inSight = copies();
    this.meshes = [this.inSight.mesh];
    if (isUndergrowth) return;
    const depth = materials.get('propDepth', Number.MAX_SAFE_INTEGER);
    castsAs(this.inSight.mesh, 'props', depth);
    this.canopy = copies();
    this.canopy.mesh.layers.disableAll();
    castsAs(this.canopy.mesh, 'canopy', depth);
    this.meshes.push(this.canopy.mesh);
  }

  /** Changes nothing that the eye sees. */
  prepare(clumps: readonly Clump[]): void {
    this.canopy?.show(clumps.map(({ placements }) => placements));
  }

  showWithin(frustum: Frustum, eye: Vector3, clumps = this.clumps): void {
    const seen = clumps.filter(
      ({ bounds }) => bounds.distanceToPoint(eye) < this.reachM && frustum.intersectsSphere(bounds),
    );
    this.inSight.show(seen.map(({ placements }) => placements));
  }
}
