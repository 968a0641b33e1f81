import { Box3, Sphere, Vector3, type Frustum, type Mesh } from 'three';
import { glowsOf } from '../../../shared/placed';
import {
  FAR_TREES,
  INSTANCE_STRIDE,
  shownModelOf,
  type InstanceRole,
  type Instances,
  type ModelName,
} from '../../../shared/scene';
import { castsAs } from '../look/DepthMap';
import type { Materials } from '../look/materials';
import { Copies } from './Copies';
import { coatsOf, type Coat } from './geometry';

/** Anything lower is undergrowth: it casts no shadow, and is only drawn near the camera. */
const LEAST_CASTER_M = 0.95;
/** The trees of the far land are modelled a metre tall. */
const FAR_TREE_SCALE = 9;

/** The copies of a model in one part. */
export interface Clump {
  placements: Float32Array;
  bounds: Sphere;
  role: InstanceRole;
}

export function clumpOf({ placements, role }: Instances): Clump {
  const [bounds, foot] = [new Box3(), new Vector3()];
  for (let at = 0; at < placements.length; at += INSTANCE_STRIDE) bounds.expandByPoint(foot.fromArray(placements, at));
  return { placements, role, bounds: bounds.getBoundingSphere(new Sphere()) };
}

/** Every copy of one model. */
export class PropBatch {
  clumps: readonly Clump[] = [];
  readonly model: ModelName;
  readonly meshes: Mesh[];
  private readonly reachM: number;
  /** One for each of its materials. */
  private readonly inSight: Copies[] = [];
  /** All of them, wherever the camera is, for the map of the sky. */
  private readonly canopy: Copies[] = [];

  constructor(kind: Omit<Instances, 'placements'>, materials: Materials, propReach: number) {
    const [name, model] = [(this.model = kind.model), shownModelOf(kind)];
    const heightM = new Box3().setFromArray(model.positions).max.y * (name in FAR_TREES ? FAR_TREE_SCALE : 1);
    const isUndergrowth = heightM < LEAST_CASTER_M;
    this.reachM = kind.isDressing
      ? Number.MAX_SAFE_INTEGER
      : propReach * Math.max(0.1, heightM) * (isUndergrowth ? 1 : Math.max(3, heightM));
    // An imported model takes no tint, and none of it shines.
    const coats = (): Coat[] =>
      coatsOf(model, { tinted: model.tinted, glows: kind.art ? model.tinted : glowsOf(name) });
    // What a room kit covers casts its shadow.
    const casts = !isUndergrowth && !kind.isDressing;
    for (const layer of casts ? (['props', 'canopy'] as const) : (['props'] as const))
      for (const { geometry, material } of coats()) {
        const copies = new Copies(geometry, materials.get('prop', this.reachM, material));
        if (layer === 'canopy') copies.mesh.layers.disableAll();
        if (casts) castsAs(copies.mesh, layer, materials.get('propDepth', Number.MAX_SAFE_INTEGER, material));
        (layer === 'canopy' ? this.canopy : this.inSight).push(copies);
      }
    this.meshes = [...this.inSight, ...this.canopy].map(({ mesh }) => mesh);
  }

  /** Changes nothing that the eye sees. */
  prepare(clumps: readonly Clump[]): void {
    for (const copies of this.canopy) copies.show(clumps.map(({ placements }) => placements));
  }

  /** A stand-in is shown in place of all the clumps that have its role. */
  showWithin(frustum: Frustum, eye: Vector3, standIn?: Clump): void {
    const clumps = standIn ? [...this.clumps.filter(({ role }) => role !== standIn.role), standIn] : this.clumps;
    const seen = clumps.filter(
      ({ bounds }) => bounds.distanceToPoint(eye) < this.reachM && frustum.intersectsSphere(bounds),
    );
    for (const copies of this.inSight) copies.show(seen.map(({ placements }) => placements));
  }
}
