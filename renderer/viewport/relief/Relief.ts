import {
  Box3,
  Frustum,
  Group,
  Matrix4,
  Mesh,
  type BufferGeometry,
  type PerspectiveCamera,
  type Raycaster,
  type Vector3,
} from 'three';
import { isModelName, type ModelName } from '../../../shared/library/models';
import type { Instances, MeshPart } from '../../../shared/world/picture';
import { castsAs } from '../look/DepthMap';
import { ORDER, type Materials } from '../look/materials';
import { fittedGeometryOf } from './fittedGeometry';
import { geometryOf } from './geometry';
import { PartBatch } from './PartBatch';
import { clumpOf, PropBatch, type Clump } from './PropBatch';

/** How far outside the view a prop's foot can be while its top or its shadow still shows. */
const SHADOW_LENGTH_M = 28;

const LAYER_NAMES = ['ground', 'decal', 'water'] as const;
type LayerName = (typeof LAYER_NAMES)[number];

type HeldPart = Record<LayerName, BufferGeometry | undefined> & { clumps: [ModelName, Clump][]; pieces: Mesh[] };

const hold = ({ solid, decal, water, props, pieces }: MeshPart, materials: Materials): HeldPart => ({
  ground: solid && !pieces ? geometryOf(solid) : undefined,
  pieces: (pieces ?? []).map((fitted) => {
    const mesh = Object.assign(new Mesh(fittedGeometryOf(fitted), materials.get('piece')), { frustumCulled: false });
    castsAs(mesh, 'props', materials.get('pieceDepth'));
    return mesh;
  }),
  decal: decal && geometryOf(decal, { alpha: decal.alphas }),
  water: water && geometryOf(water, { depthM: water.depthsM, flow: water.flow }),
  clumps: props.flatMap(({ model, placements }) => (isModelName(model) ? [[model, clumpOf(placements)]] : [])),
});

/** The finished land: ground, roads, water and props. */
export class Relief extends Group {
  private readonly batches: Record<LayerName, PartBatch>;
  private readonly props = new Map<ModelName, { batch: PropBatch; clumps: Clump[] }>();
  private parts = new Map<string, HeldPart>();
  private standIns = new Map<string, Clump[]>();

  constructor(
    private readonly materials: Materials,
    private readonly propReach: number,
  ) {
    super();
    const batchOf = (layer: LayerName): PartBatch => new PartBatch(materials.get(layer));
    this.batches = { ground: batchOf('ground'), decal: batchOf('decal'), water: batchOf('water') };
    const { ground, decal, water } = this.batches;
    castsAs(ground.mesh, 'land', materials.get('depth'));
    decal.mesh.renderOrder = ORDER.decal;
    water.mesh.renderOrder = ORDER.water;
    this.add(ground.mesh, decal.mesh, water.mesh);
  }

  get bounds(): Box3 | null {
    return this.batches.ground.mesh.boundingBox;
  }

  /** Says whether any part came or went. */
  show(parts: readonly MeshPart[]): boolean {
    if (parts.length === this.parts.size && parts.every(({ key }) => this.parts.has(key))) return false;
    const before = this.parts;
    this.parts = new Map(parts.map((part) => [part.key, before.get(part.key) ?? hold(part, this.materials)]));
    for (const [key, { pieces }] of before)
      if (!this.parts.has(key)) for (const mesh of pieces) mesh.removeFromParent().geometry.dispose();
    for (const { pieces } of this.parts.values()) for (const mesh of pieces) this.add(mesh);
    for (const layer of LAYER_NAMES) {
      const filled = [...this.parts].flatMap(([key, part]) =>
        part[layer]?.index?.count ? [[key, part[layer]] as const] : [],
      );
      this.batches[layer].show(new Map(filled));
    }
    for (const prop of this.props.values()) prop.clumps = [];
    for (const [model, clump] of [...this.parts.values()].flatMap(({ clumps }) => clumps))
      this.clumpsOf(model).push(clump);
    return true;
  }

  /** Shows these in place of the parts' own copies of the same models. */
  standIn(props: readonly Instances[]): void {
    this.standIns = new Map(props.map(({ model, placements }) => [model, [clumpOf(placements)]]));
  }

  showAllProps(): void {
    for (const { batch, clumps } of this.props.values()) batch.show([...clumps]);
  }

  showPropsSeenBy({ projectionMatrix, matrixWorldInverse, position }: PerspectiveCamera): void {
    const frustum = new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse),
    );
    for (const plane of frustum.planes) plane.constant += SHADOW_LENGTH_M;
    for (const [model, { batch, clumps: own }] of this.props) {
      const clumps = this.standIns.get(model) ?? own;
      batch.show(
        clumps.filter(({ bounds }) => bounds.distanceToPoint(position) < batch.reachM && frustum.intersectsBox(bounds)),
      );
    }
  }

  /** Where a ray first meets the ground or the water. */
  pointHitBy(raycaster: Raycaster): Vector3 | undefined {
    const meshes = [this.batches.ground.mesh, this.batches.water.mesh].filter(({ visible }) => visible);
    return raycaster.intersectObjects(meshes).at(0)?.point;
  }

  override dispose(): void {
    for (const { mesh } of Object.values(this.batches)) mesh.dispose();
    for (const { batch } of this.props.values()) batch.mesh.geometry.dispose();
    for (const { pieces } of this.parts.values()) for (const { geometry } of pieces) geometry.dispose();
  }

  private clumpsOf(model: ModelName): Clump[] {
    const prop = this.props.get(model) ?? { batch: new PropBatch(model, this.materials, this.propReach), clumps: [] };
    if (!this.props.has(model)) this.add(prop.batch.mesh);
    this.props.set(model, prop);
    return prop.clumps;
  }
}
