import {
  BufferGeometry,
  Color,
  DoubleSide,
  Group,
  Mesh,
  MeshBasicMaterial,
  NotEqualStencilFunc,
  ReplaceStencilOp,
  ShapeUtils,
  Vector2,
  type Vector3,
} from 'three';
import { ORDER } from '../look/materials';
import type { Work } from '../work';
import { segmentsAlong } from './figures';
import { Strokes, type Stroke } from './Strokes';

const COLORS = { face: new Color('#fff3d6'), rim: new Color('#ffffff'), casing: '#10161f' };

/** The faces mark the stencil: each pixel is tinted once, and no rim is drawn inside any shape. */
const OUTSIDE_FACES = { stencilWrite: true, stencilRef: 2, stencilFunc: NotEqualStencilFunc } as const;

/** Flat, clear shapes that show through the land, for floors that have yet to be built. Together they have one rim. */
export class Slabs extends Group {
  private readonly rims = new Strokes({ order: 2, widthPx: 4, casing: COLORS.casing, stencil: OUTSIDE_FACES });
  private readonly faces = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({
      color: COLORS.face,
      opacity: 0.4,
      side: DoubleSide,
      transparent: true,
      depthTest: false,
      depthWrite: false,
      forceSinglePass: true,
      ...OUTSIDE_FACES,
      stencilZPass: ReplaceStencilOp,
    }),
  );

  constructor() {
    super();
    this.faces.renderOrder = ORDER.strokes + 3.5;
    this.add(this.rims, this.faces);
    this.visible = false;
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
