import {
  Box3,
  BufferGeometry,
  Frustum,
  Matrix4,
  Mesh,
  PerspectiveCamera,
  Sphere,
  type Camera,
  type Intersection,
  type Material,
  type Raycaster,
} from 'three';
import type { Work } from '../work';
import { PartStore, INDEX_BYTES } from './PartStore';
import type { Span } from './RangeAllocator';

interface Part {
  geometry: BufferGeometry;
  bounds: Box3;
  indices: Span;
}

const NO_GEOMETRY = new BufferGeometry();

/** Many geometries with one material, drawn together. One that stays from one showing to the next is not uploaded again. */
export class PartBatch {
  readonly mesh: Mesh;
  readonly bounds = new Box3();
  private store: PartStore | undefined;
  /** Takes the place of a store that has become too small or too large, once it is filled. */
  private nextStore: PartStore | undefined;
  private parts: Part[] = [];

  constructor(
    private readonly gl: WebGL2RenderingContext,
    material: Material,
  ) {
    this.mesh = Object.assign(new Mesh(NO_GEOMETRY, material), { frustumCulled: false, visible: false });
    // three sets everything up, and draws the first part in sight. The others follow in one call.
    let inSight: Span[] = [];
    this.mesh.onBeforeRender = (_renderer, _scene, camera) => {
      inSight = this.indicesSeenBy(camera);
      const { start = 0, length = 0 } = inSight.shift() ?? {};
      this.mesh.geometry.setDrawRange(start, length);
    };
    this.mesh.onAfterRender = () => this.draw(inSight);
  }

  /** Uploads what is new, while the old is still drawn. It ends with the function that puts one in place of the other. */
  *prepare(geometries: readonly BufferGeometry[]): Work<() => void> {
    const wanted = geometries.filter(({ index }) => index?.count);
    const fits = this.store && !this.store.isTooLargeFor(wanted) && (yield* fill(this.store, wanted));
    if (!fits && wanted.length > 0) yield* fill((this.nextStore = new PartStore(this.gl, wanted)), wanted);
    return () => {
      if (!fits) {
        this.store?.dispose();
        [this.store, this.nextStore] = [this.nextStore, undefined];
      }
      this.show(wanted);
    };
  }

  /** Where a ray meets the parts, in no order. */
  hitsBy(raycaster: Raycaster): Intersection[] {
    return this.parts
      .filter(({ bounds }) => raycaster.ray.intersectsBox(bounds))
      .flatMap(({ geometry }) => raycaster.intersectObject(new Mesh(geometry, this.mesh.material)));
  }

  dispose(): void {
    this.store?.dispose();
    this.nextStore?.dispose();
  }

  private show(geometries: readonly BufferGeometry[]): void {
    const { store, mesh } = this;
    store?.keepOnly(new Set(geometries));
    this.parts = geometries.flatMap((geometry) => {
      const [bounds, indices] = [geometry.boundingBox, store?.indicesOf(geometry)];
      return bounds && indices ? [{ geometry, bounds, indices }] : [];
    });
    this.bounds.makeEmpty();
    for (const { bounds } of this.parts) this.bounds.union(bounds);
    mesh.geometry = store?.geometry ?? NO_GEOMETRY;
    mesh.visible = store !== undefined;
  }

  /** For the eye, the nearest first, so that less is shaded only to be hidden. For a map, in the order given. */
  private indicesSeenBy(camera: Camera): Span[] {
    const frustum = new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    const seen = this.parts.filter(({ bounds }) => frustum.intersectsBox(bounds));
    if (!(camera instanceof PerspectiveCamera)) return seen.map(({ indices }) => indices);
    return seen
      .map(({ indices, bounds }) => ({ indices, awayM: bounds.distanceToPoint(camera.position) }))
      .sort((one, other) => one.awayM - other.awayM)
      .map(({ indices }) => indices);
  }

  private draw(spans: readonly Span[]): void {
    const { gl } = this;
    const [counts, offsets] = [spans.map(({ length }) => length), spans.map(({ start }) => start * INDEX_BYTES)];
    const together = spans.length > 0 && gl.getExtension('WEBGL_multi_draw');
    if (together) together.multiDrawElementsWEBGL(gl.TRIANGLES, counts, 0, gl.UNSIGNED_INT, offsets, 0, spans.length);
    else counts.forEach((count, at) => gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, offsets[at]));
  }
}

/** Ends with whether there was room for them all. */
function* fill(store: PartStore, geometries: readonly BufferGeometry[]): Work<boolean> {
  for (const geometry of geometries) {
    if (store.indicesOf(geometry)) continue;
    geometry.boundingBox ??= new Box3().setFromArray(geometry.attributes.position.array);
    geometry.boundingSphere ??= geometry.boundingBox.getBoundingSphere(new Sphere());
    if (!store.add(geometry)) return false;
    yield;
  }
  return true;
}
