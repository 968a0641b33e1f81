import { Color, ShapeUtils, Vector2, Vector3, type BufferGeometry, type Matrix4 } from 'three';
import { geometryOf } from '../meshes/geometry';
import type { Work } from '../work';

const UP = new Vector3(0, 1, 0);
/** A piece of this size is quick to upload and to pick from. */
const PIECE_VERTICES = 12_000;

/** Gathers coloured solids into geometries. */
export class Clay {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly colors: number[] = [];
  private readonly indices: number[] = [];

  /** What `model` makes, in pieces that are cut where it yields. */
  static *piecesOf(model: (clay: Clay) => Work): Work<BufferGeometry[]> {
    const [clay, pieces] = [new Clay(), [] as BufferGeometry[]];
    for (const pause of model(clay)) {
      if (clay.positions.length > 3 * PIECE_VERTICES) pieces.push(clay.takeGeometry());
      yield pause;
    }
    return [...pieces, clay.takeGeometry()];
  }

  /** `geometry` must be indexed. */
  add({ attributes: { position, normal }, index }: BufferGeometry, color: Color, placement?: Matrix4): void {
    const first = this.positions.length / 3;
    const [point, facing] = [new Vector3(), new Vector3()];
    for (let at = 0; at < position.count; at++) {
      point.fromBufferAttribute(position, at);
      facing.fromBufferAttribute(normal, at);
      if (placement) this.addVertex(point.applyMatrix4(placement), facing.transformDirection(placement), color);
      else this.addVertex(point, facing, color);
    }
    for (const vertex of index?.array ?? []) this.indices.push(first + vertex);
  }

  /** A lid on any outline, with walls down to `footOf` each side, unless that is no lower than the lid. */
  addPrism(outline: readonly Vector3[], color: Color, footOf: (side: number) => number): void {
    const flat = outline.map(({ x, z }) => new Vector2(x, -z));
    const first = this.positions.length / 3;
    for (const corner of outline) this.addVertex(corner, UP, color);
    const isClockwise = ShapeUtils.isClockWise(flat);
    for (const triangle of ShapeUtils.triangulateShape(flat, []))
      this.indices.push(...triangle.map((corner) => first + corner));
    outline.forEach((corner, side) => {
      const [next, footY] = [outline[(side + 1) % outline.length], footOf(side)];
      if (footY >= Math.max(corner.y, next.y)) return;
      if (isClockwise) this.addWall(next, corner, footY, color);
      else this.addWall(corner, next, footY, color);
    });
  }

  private takeGeometry(): BufferGeometry {
    const geometry = geometryOf({
      positions: new Float32Array(this.positions),
      normals: new Float32Array(this.normals),
      colors: new Float32Array(this.colors),
      indices: new Uint32Array(this.indices),
    });
    for (const list of [this.positions, this.normals, this.colors, this.indices]) list.length = 0;
    return geometry;
  }

  private addWall(left: Vector3, right: Vector3, footY: number, color: Color): void {
    const first = this.positions.length / 3;
    const outward = right.clone().sub(left).cross(UP).normalize();
    for (const corner of [left.clone().setY(footY), right.clone().setY(footY), right, left])
      this.addVertex(corner, outward, color);
    this.indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
  }

  private addVertex(point: Vector3, normal: Vector3, { r, g, b }: Color): void {
    this.positions.push(point.x, point.y, point.z);
    this.normals.push(normal.x, normal.y, normal.z);
    this.colors.push(r, g, b);
  }
}
