import { length3 } from '../../geometry/maths';
import type { Rgb } from '../../geometry/rgb';
import type { BareTriangles, Triangles } from './triangles';

/** A point of a triangle. It is overwritten by the next. */
export class TrianglePoint<Mesh extends BareTriangles = BareTriangles> {
  /** Where the triangle begins in its mesh's indices. */
  first = 0;
  toB = 0;
  toC = 0;
  facesUp = true;

  constructor(readonly mesh: Mesh) {}

  read(values: ArrayLike<number>, stride = 1, offset = 0): number {
    const { toB, toC } = this;
    return (
      values[stride * this.corner(0) + offset] * (1 - toB - toC) +
      values[stride * this.corner(1) + offset] * toB +
      values[stride * this.corner(2) + offset] * toC
    );
  }

  /** The vertex at the triangle's first, second or third corner. */
  corner(at: number): number {
    return this.mesh.indices[this.first + at];
  }

  along(axis: number): number {
    return this.read(this.mesh.positions, 3, axis);
  }

  color(this: TrianglePoint<Triangles>): Rgb {
    const { colors } = this.mesh;
    return [this.read(colors, 3, 0), this.read(colors, 3, 1), this.read(colors, 3, 2)];
  }
}

/** Samples at even steps over the map, row by row. The first is at `westM` and `northM`. */
export interface SampleGrid {
  westM: number;
  northM: number;
  cellM: number;
  columns: number;
  rows: number;
}

const EDGE_SLACK = 1e-6;

/** Visits each point at which a plumb line through a sample meets a triangle that faces up or, if asked, down. */
export function plumb<Mesh extends BareTriangles>(
  { westM, northM, cellM, columns, rows }: SampleGrid,
  mesh: Mesh,
  visit: (sample: number, spot: TrianglePoint<Mesh>) => void,
  faces: 'tops' | 'all' = 'tops',
): void {
  const { positions, indices } = mesh;
  const spot = new TrianglePoint(mesh);
  const xOf = (at: number): number => (positions[3 * indices[at]] - westM) / cellM;
  const zOf = (at: number): number => (positions[3 * indices[at] + 2] - northM) / cellM;
  for (let first = 0; first < indices.length; first += 3) {
    const ax = xOf(first);
    const bx = xOf(first + 1) - ax;
    const cx = xOf(first + 2) - ax;
    const firstX = Math.max(0, Math.ceil(ax + Math.min(0, bx, cx)));
    const lastX = Math.min(columns - 1, ax + Math.max(0, bx, cx));
    if (firstX > lastX) continue;
    const az = zOf(first);
    const bz = zOf(first + 1) - az;
    const cz = zOf(first + 2) - az;
    const area = bx * cz - bz * cx;
    if (area === 0 || (area > 0 && faces === 'tops')) continue;
    const lastZ = Math.min(rows - 1, az + Math.max(0, bz, cz));
    spot.first = first;
    spot.facesUp = area < 0;
    for (let z = Math.max(0, Math.ceil(az + Math.min(0, bz, cz))); z <= lastZ; z++) {
      for (let x = firstX; x <= lastX; x++) {
        spot.toB = ((x - ax) * cz - (z - az) * cx) / area;
        spot.toC = (bx * (z - az) - bz * (x - ax)) / area;
        if (Math.min(spot.toB, spot.toC, 1 - spot.toB - spot.toC) >= -EDGE_SLACK) visit(z * columns + x, spot);
      }
    }
  }
}

/** Visits points all over the triangles, no further apart than `spacingM`. */
export function stipple(mesh: Triangles, spacingM: number, visit: (spot: TrianglePoint<Triangles>) => void): void {
  const { positions, indices } = mesh;
  const spot = new TrianglePoint(mesh);
  const stepsTo = (from: number, to: number): number => {
    const apart = (axis: number): number => positions[3 * indices[to] + axis] - positions[3 * indices[from] + axis];
    return Math.max(1, Math.ceil(length3(apart(0), apart(1), apart(2)) / spacingM));
  };
  for (spot.first = 0; spot.first < indices.length; spot.first += 3) {
    const [stepsB, stepsC] = [stepsTo(spot.first, spot.first + 1), stepsTo(spot.first, spot.first + 2)];
    for (spot.toB = 1 / (3 * stepsB); spot.toB < 1; spot.toB += 1 / stepsB) {
      for (spot.toC = 1 / (3 * stepsC); spot.toB + spot.toC < 1; spot.toC += 1 / stepsC) visit(spot);
    }
  }
}
