import {
  Box3,
  Frustum,
  Group,
  Matrix4,
  Mesh,
  type BufferGeometry,
  type Intersection,
  type PerspectiveCamera,
  type Raycaster,
} from 'three';
import { elementId, grouped } from '../../../shared/graph';
import {
  isOpenSea,
  MATERIALS,
  PATTERNS,
  type Instances,
  type Material,
  type Modelled,
  type SceneMesh,
  type ScenePart,
} from '../../../shared/scene';
import { castsAs } from '../look/DepthMap';
import { ORDER, type Materials } from '../look/materials';
import type { Work } from '../work';
import { fittedGeometryOf } from './fittedGeometry';
import { coatsOf, geometryOf } from './geometry';
import { PartBatch } from './PartBatch';
import { clumpOf, PropBatch, type Clump } from './PropBatch';

/** How far outside the view a prop's foot can be while its top or its shadow still shows. */
const SHADOW_LENGTH_M = 28;

const FINISHES = ['opaque', 'far', 'built', 'decal', 'water', 'openwork'] as const;

type Finish = (typeof FINISHES)[number];

interface HeldPart {
  surfaces: [Finish, BufferGeometry][];
  clumps: [string, Clump][];
  pieces: Mesh[];
}

const keyOfBatch = ({ model, art }: Modelled): string => art?.assetKey ?? model;

function perVertex(
  { positions, materials, materialAt }: SceneMesh,
  valueOf: (material: Material) => number,
): Float32Array {
  const [ofMaterials, values] = [
    materials.map((name) => valueOf(MATERIALS[name])),
    new Float32Array(positions.length / 3),
  ];
  for (let vertex = 0; vertex < values.length; vertex++) values[vertex] = ofMaterials[materialAt?.[vertex] ?? 0];
  return values;
}

/** What the shader of each finish reads of a mesh, besides its positions, normals and colours. */
const ATTRIBUTES: Record<Finish, (mesh: SceneMesh) => Record<string, Float32Array | undefined>> = {
  opaque: (mesh) => ({ strata: perVertex(mesh, ({ hasStrata = false }) => Number(hasStrata)) }),
  far: () => ({}),
  built: (mesh) => ({ pattern: perVertex(mesh, ({ pattern = 'plain' }) => PATTERNS.indexOf(pattern)) }),
  decal: ({ alphas }) => ({ alpha: alphas }),
  water: ({ depthsM, flow }) => ({ depthM: depthsM, flow }),
  openwork: (mesh) => ({
    pitchM: perVertex(mesh, ({ bars }) => bars?.pitchM ?? 0),
    share: perVertex(mesh, ({ bars }) => bars?.share ?? 1),
  }),
};

const hold = ({ meshes, instances, kits = [], storey, element, made }: ScenePart, materials: Materials): HeldPart => ({
  // The backdrop draws the open sea, and follows the camera.
  surfaces: meshes
    .filter((mesh) => !isOpenSea(mesh))
    .map((mesh) => {
      const own = MATERIALS[mesh.materials[0]].finish;
      const finish = mesh.role === 'horizon' ? 'far' : own === 'opaque' && storey !== undefined ? 'built' : own;
      const userData = {
        storey,
        element: made ? elementId('object', made.name) : element,
        isWater: finish === 'water',
        isCut: mesh.isCut,
      };
      return [finish, Object.assign(geometryOf(mesh, ATTRIBUTES[finish](mesh)), { userData })];
    }),
  pieces: kits
    .flatMap(({ pieces }) => pieces)
    .flatMap((fitted) =>
      coatsOf(fitted.mesh).map(({ geometry, material }) => {
        const mesh = new Mesh(fittedGeometryOf(fitted, geometry), materials.get('piece', 0, material));
        for (const layer of ['props', 'canopy'] as const)
          castsAs(mesh, layer, materials.get('pieceDepth', 0, material));
        return Object.assign(mesh, { frustumCulled: false });
      }),
    ),
  clumps: instances.map((each) => [keyOfBatch(each), clumpOf(each)]),
});

/** A scene's parts, on the GPU. */
export class SceneMeshes extends Group {
  private readonly batches: Record<Finish, PartBatch>;
  private readonly props = new Map<string, PropBatch>();
  private parts = new Map<string, HeldPart>();
  private standIns = new Map<string, Clump>();

  constructor(
    gl: WebGL2RenderingContext,
    private readonly materials: Materials,
    private readonly propReach: number,
  ) {
    super();
    const batchOf = (finish: Finish): PartBatch => new PartBatch(gl, materials.get(finish));
    this.batches = {
      opaque: batchOf('opaque'),
      far: batchOf('far'),
      built: batchOf('built'),
      decal: batchOf('decal'),
      water: batchOf('water'),
      openwork: batchOf('openwork'),
    };
    const { opaque, built, decal, water, openwork } = this.batches;
    castsAs(opaque.mesh, 'land', materials.get('depth'));
    castsAs(built.mesh, 'land', materials.get('builtDepth'));
    castsAs(water.mesh, 'water', materials.get('waterDepth'));
    decal.mesh.renderOrder = ORDER.decal;
    water.mesh.renderOrder = ORDER.water;
    openwork.mesh.renderOrder = ORDER.openwork;
    this.add(...FINISHES.map((finish) => this.batches[finish].mesh));
  }

  get bounds(): Box3 {
    return this.batches.opaque.bounds.clone().union(this.batches.built.bounds);
  }

  /** The old land stays until the last step. It ends with whether any part came or went. */
  *show(parts: readonly ScenePart[]): Work<boolean> {
    if (parts.length === this.parts.size && parts.every(({ key }) => this.parts.has(key))) return false;
    const [before, after] = [this.parts, new Map<string, HeldPart>()];
    for (const part of parts) yield void after.set(part.key, before.get(part.key) ?? hold(part, this.materials));
    const [surfaces, swaps] = [grouped([...after.values()].flatMap((part) => part.surfaces)), [] as (() => void)[]];
    for (const finish of FINISHES) swaps.push(yield* this.batches[finish].prepare(surfaces.get(finish) ?? []));
    const clumps = grouped([...after.values()].flatMap((part) => part.clumps));
    for (const each of parts.flatMap(({ instances }) => instances))
      if (!this.props.has(keyOfBatch(each))) yield this.addBatchOf(each);
    for (const [model, batch] of this.props) yield batch.prepare(clumps.get(model) ?? []);

    for (const swap of swaps) swap();
    for (const [model, batch] of this.props) batch.clumps = clumps.get(model) ?? [];
    // Imported models come and go without end, as they are sized and cut.
    for (const [key, { model, meshes }] of this.props) {
      if (key === model || clumps.has(key)) continue;
      for (const mesh of meshes) mesh.removeFromParent().geometry.dispose();
      this.props.delete(key);
    }
    for (const [key, { pieces }] of before)
      if (!after.has(key)) for (const mesh of pieces) mesh.removeFromParent().geometry.dispose();
    for (const { pieces } of after.values()) for (const mesh of pieces) this.add(mesh);
    this.parts = after;
    return true;
  }

  /** Shows these in place of the parts' own copies of the same models in the same roles. */
  standIn(props: readonly Instances[]): void {
    for (const each of props) this.addBatchOf(each);
    this.standIns = new Map(props.map((each) => [keyOfBatch(each), clumpOf(each)]));
  }

  showPropsSeenBy({ projectionMatrix, matrixWorldInverse, position }: PerspectiveCamera): void {
    const frustum = new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse),
    );
    for (const plane of frustum.planes) plane.constant += SHADOW_LENGTH_M;
    for (const [model, batch] of this.props) batch.showWithin(frustum, position, this.standIns.get(model));
  }

  /** Nothing can be picked on the far land, but the camera must keep out of it. */
  farHitsBy(raycaster: Raycaster): Intersection[] {
    return this.batches.far.hitsBy(raycaster);
  }

  /** Where a ray meets the ground or the water. */
  hitsBy(raycaster: Raycaster): Intersection[] {
    return [this.batches.opaque, this.batches.built, this.batches.water].flatMap((batch) => batch.hitsBy(raycaster));
  }

  override dispose(): void {
    for (const batch of Object.values(this.batches)) batch.dispose();
    for (const { meshes } of this.props.values()) for (const { geometry } of meshes) geometry.dispose();
    for (const { pieces } of this.parts.values()) for (const { geometry } of pieces) geometry.dispose();
  }

  private addBatchOf(instances: Instances): void {
    if (this.props.has(keyOfBatch(instances))) return;
    const batch = new PropBatch(instances, this.materials, this.propReach);
    this.props.set(keyOfBatch(instances), batch);
    this.add(...batch.meshes);
  }
}
