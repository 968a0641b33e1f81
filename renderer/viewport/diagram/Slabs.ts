import {
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  ShapeUtils,
  Vector2,
  type Vector3,
} from 'three';
import { ORDER } from '../look/materials';
import type { Work } from '../work';
import { segmentsAlong } from './figures';
import { Strokes, type Stroke } from './Strokes';

const COLORS = { face: new Color('#efe3c4'), rim: new Color('#3a3226') };

/** Flat shapes that show through the land, for floors that have yet to be built. Together they have one rim. */
export class Slabs extends Group {
  private readonly rims = new Strokes({ order: 1, widthPx: 2, casing: COLORS.rim });
  private readonly faces = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({
      color: COLORS.face,
      side: DoubleSide,
      transparent: true,
      depthTest: false,
      depthWrite: false,
      forceSinglePass: true,
    }),
  );

  constructor() {
    super();
    // The faces cover the inner half of each rim, and all of it where two shapes overlap.
    this.faces.renderOrder = ORDER.strokes + 3.5;
    this.add(this.rims, this.faces);
  }

  *show(outlines: Iterable<Vector3[]>): Work {
    const [corners, rims]: [Vector3[], Stroke[]] = [[], []];
    for (const outline of outlines) {
      const onMap = outline.map(({ x, z }) => new Vector2(x, z));
      for (const at of ShapeUtils.triangulateShape(onMap, []).flat()) corners.push(outline[at]);
      rims.push({ ends: segmentsAlong([...outline, outline[0]]), color: COLORS.rim });
      yield;
    }
    yield* this.rims.show(rims);
    this.faces.geometry.dispose();
    this.faces.geometry = new BufferGeometry().setFromPoints(corners);
    this.visible = corners.length > 0;
  }

  override dispose(): void {
    this.rims.dispose();
    this.faces.geometry.dispose();
    this.faces.material.dispose();
  }
}
