import { BatchedMesh, type BufferGeometry, type Material } from 'three';

/** A batch that has to grow leaves this much room for the edits to come. */
const HEADROOM = 1.6;

const total = (geometries: BufferGeometry[], countOf: (geometry: BufferGeometry) => number): number =>
  geometries.reduce((sum, geometry) => sum + countOf(geometry), 0);

const verticesIn = (geometry: BufferGeometry): number => geometry.attributes.position.count;
const indicesIn = (geometry: BufferGeometry): number => geometry.index?.count ?? 0;

/** One layer of all the parts, in one draw call. A part that keeps its key is not uploaded again. */
export class PartBatch {
  readonly mesh: BatchedMesh;
  private readonly idByKey = new Map<string, number>();

  constructor(material: Material) {
    this.mesh = new BatchedMesh(1, 1, 1, material);
    this.mesh.visible = false;
  }

  show(wanted: ReadonlyMap<string, BufferGeometry>): void {
    const { mesh, idByKey } = this;
    for (const [key, id] of idByKey) {
      if (wanted.has(key)) continue;
      mesh.deleteGeometry(id);
      idByKey.delete(key);
    }
    const fresh = [...wanted].filter(([key]) => !idByKey.has(key));
    this.makeRoom(
      fresh.map(([, geometry]) => geometry),
      [...wanted.values()],
    );
    for (const [key, geometry] of fresh) {
      geometry.computeBoundingBox();
      geometry.computeBoundingSphere();
      const id = mesh.addGeometry(geometry);
      mesh.addInstance(id);
      idByKey.set(key, id);
    }
    mesh.visible = wanted.size > 0;
    mesh.computeBoundingBox();
    mesh.computeBoundingSphere();
  }

  private makeRoom(fresh: BufferGeometry[], all: BufferGeometry[]): void {
    const { mesh } = this;
    if (all.length > mesh.maxInstanceCount) mesh.setInstanceCount(Math.ceil(all.length * HEADROOM));
    const fits = (): boolean =>
      total(fresh, verticesIn) <= mesh.unusedVertexCount && total(fresh, indicesIn) <= mesh.unusedIndexCount;
    if (!fits() && mesh.geometry.index) mesh.optimize();
    if (!fits())
      mesh.setGeometrySize(Math.ceil(total(all, verticesIn) * HEADROOM), Math.ceil(total(all, indicesIn) * HEADROOM));
  }
}
