import type { BareTriangles } from '../../scene/meshes/triangles';

/** Samples over a square of the map, row by row from its north-west corner. The outermost lie on its edges. */
export interface RasterGrid {
  readonly side: number;
  readonly westM: number;
  readonly northM: number;
  readonly widthM: number;
}

/** A map before it is lit. */
export interface Canvas {
  width: number;
  height: number;
  /** Linear red, green and blue. */
  colors: Float32Array;
  heightsM: Float32Array;
  /** How wide a pixel is taken to be, for the light. */
  stepM: number;
}

/** A sample that lies under a triangle, with the triangle's vertices and the share that each has in it. */
export type SampleVisitor = (sample: number, a: number, b: number, c: number, shareA: number, shareB: number) => void;

const EDGE_SLACK = 1e-6;

/** Visits the samples under each triangle that faces up. */
export function cover(
  { side, westM, northM, widthM }: RasterGrid,
  { positions, indices }: BareTriangles,
  visit: SampleVisitor,
): void {
  const perM = (side - 1) / widthM;
  const columnOf = (vertex: number): number => (positions[3 * vertex] - westM) * perM;
  const rowOf = (vertex: number): number => (positions[3 * vertex + 2] - northM) * perM;
  for (let at = 0; at < indices.length; at += 3) {
    const a = indices[at];
    const b = indices[at + 1];
    const c = indices[at + 2];
    const ax = columnOf(a);
    const bx = columnOf(b);
    const cx = columnOf(c);
    if ((ax < 0 && bx < 0 && cx < 0) || (ax > side && bx > side && cx > side)) continue;
    const ay = rowOf(a);
    const by = rowOf(b);
    const cy = rowOf(c);
    const area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
    if (area >= 0) continue;
    const lastRow = Math.min(side - 1, Math.max(ay, by, cy));
    const lastColumn = Math.min(side - 1, Math.max(ax, bx, cx));
    for (let y = Math.max(0, Math.ceil(Math.min(ay, by, cy))); y <= lastRow; y++) {
      for (let x = Math.max(0, Math.ceil(Math.min(ax, bx, cx))); x <= lastColumn; x++) {
        const shareA = ((bx - x) * (cy - y) - (by - y) * (cx - x)) / area;
        const shareB = ((cx - x) * (ay - y) - (cy - y) * (ax - x)) / area;
        if (Math.min(shareA, shareB, 1 - shareA - shareB) >= -EDGE_SLACK) visit(y * side + x, a, b, c, shareA, shareB);
      }
    }
  }
}

/** One channel of a value that each vertex has `stride` of, at a sample. */
export const blended = (
  values: ArrayLike<number>,
  stride: number,
  channel: number,
  a: number,
  b: number,
  c: number,
  shareA: number,
  shareB: number,
): number =>
  values[stride * a + channel] * shareA +
  values[stride * b + channel] * shareB +
  values[stride * c + channel] * (1 - shareA - shareB);
