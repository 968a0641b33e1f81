import { Group, Mesh, type InstancedBufferGeometry } from 'three';
import { GLOBE_RADIUS_M } from '../../../../shared/planet';
import { FOOT_HEIGHT, type Fitted } from '../../../../shared/scene';
import fitted from '../../look/fitted.glsl?raw';
import { fittedGeometryOf } from '../../meshes/fittedGeometry';
import fragment from './piece.frag?raw';
import vertex from './piece.vert?raw';
import { materialOf, type ViewUniforms } from './shading';

/** A hex kit's pieces, in one draw call for each. */
export class Pieces extends Group {
  private readonly material;
  private geometries: InstancedBufferGeometry[] = [];

  constructor(view: ViewUniforms) {
    super();
    const defines = { GLOBE_RADIUS: GLOBE_RADIUS_M.toFixed(1), FOOT_HEIGHT };
    this.material = materialOf(view, [fitted + vertex, fragment], {}, { defines });
  }

  show(pieces: readonly Fitted[]): void {
    for (const geometry of this.geometries) geometry.dispose();
    this.clear();
    this.geometries = pieces.map((fitted) => fittedGeometryOf(fitted));
    for (const geometry of this.geometries)
      this.add(Object.assign(new Mesh(geometry, this.material), { frustumCulled: false, renderOrder: 1 }));
  }

  override dispose(): void {
    this.show([]);
    this.material.dispose();
  }
}
