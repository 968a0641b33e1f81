import { length3 } from '../../geometry/maths';
import type { Rgb } from '../../geometry/rgb';
import type { Triangles } from '../../scene/meshes/triangles';
import type { VoxelBox } from './volume';

/** A point of a triangle. It is overwritten by the next. */
export class TrianglePoint {
  /** Where the triangle begins in its mesh's indices. */
  first = 0;
  toB = 0;
  toC = 0;

  constructor(readonly mesh: Triangles) {}

  read(values: Float32Array, stride = 1, offset = 0): number {
    const { mesh, first, toB, toC } = this;
    const [a, b, c] = [mesh.indices[first], mesh.indices[first + 1], mesh.indices[first + 2]];
    return (
      values[stride * a + offset] * (1 - toB - toC) +
      values[stride * b + offset] * toB +
      values[stride * c + offset] * toC
    );
  }

  along(axis: number): number {
    return this.read(this.mesh.positions, 3, axis);
  }

  get color(): Rgb {
    const { colors } = this.mesh;
    return [this.read(colors, 3, 0), this.read(colors, 3, 1), this.read(colors, 3, 2)];
  }
}

/** Just off the middle, so that no column runs along an edge between sites that lie on round numbers. */
const PLUMB = { x: 0.5013, z: 0.5029 };

/** Visits each point at which a plumb line through a column of voxels meets a triangle. */
export function plumb(
  { sizeM, origin, width, depth }: VoxelBox,
  mesh: Triangles,
  visit: (column: number, spot: TrianglePoint, facesUp: boolean) => void,
): void {
  const { positions, indices } = mesh;
  const spot = new TrianglePoint(mesh);
  const xOf = (at: number): number => positions[3 * indices[at]] / sizeM - origin.x - PLUMB.x;
  const zOf = (at: number): number => positions[3 * indices[at] + 2] / sizeM - origin.z - PLUMB.z;
  for (let first = 0; first < indices.length; first += 3) {
    const [ax, az] = [xOf(first), zOf(first)];
    const [bx, bz, cx, cz] = [xOf(first + 1) - ax, zOf(first + 1) - az, xOf(first + 2) - ax, zOf(first + 2) - az];
    const area = bx * cz - bz * cx;
    if (area === 0) continue;
    const [lastX, lastZ] = [
      Math.min(width - 1, ax + Math.max(0, bx, cx)),
      Math.min(depth - 1, az + Math.max(0, bz, cz)),
    ];
    spot.first = first;
    for (let z = Math.max(0, Math.ceil(az + Math.min(0, bz, cz))); z <= lastZ; z++) {
      for (let x = Math.max(0, Math.ceil(ax + Math.min(0, bx, cx))); x <= lastX; x++) {
        spot.toB = ((x - ax) * cz - (z - az) * cx) / area;
        spot.toC = (bx * (z - az) - bz * (x - ax)) / area;
        if (spot.toB >= 0 && spot.toC >= 0 && spot.toB + spot.toC <= 1) visit(z * width + x, spot, area < 0);
      }
    }
  }
}

/** Visits points all over the triangles, no further apart than `spacingM`. */
export function stipple(mesh: Triangles, spacingM: number, visit: (spot: TrianglePoint) => void): void {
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
