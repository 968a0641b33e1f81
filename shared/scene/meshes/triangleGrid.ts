import { remembered } from '../../cache/remembered';
import type { Box } from '../../geometry/plane';
import { SEAM_M, type Probe } from './probe';
import {
  BOUNDS_STRIDE,
  boxOfPositions,
  HIGH_X,
  HIGH_Y,
  HIGH_Z,
  LISTS,
  LOW_X,
  LOW_Y,
  LOW_Z,
  OTHER_TOPS,
  SIDES,
  TriangleBins,
} from './triangleBins';
import { areaVector, normalised, type BareTriangles, type Vector } from './triangles';

/** A place on a triangle. */
export interface Footing extends Vector {
  grid: TriangleGrid;
  triangle: number;
}

/** How steep a ledge may be, and how far up. */
export interface Climbable {
  leastUpness: number;
  leastM: number;
  mostM: number;
}

/** A point counts as on a triangle within this share of it, so that none slips between two. */
const SEAM = 1e-7;

function heightsOf(positions: Float32Array): [lowM: number, highM: number] {
  let lowM = Infinity,
    highM = -Infinity;
  for (let at = 1; at < positions.length; at += 3) {
    if (positions[at] < lowM) lowM = positions[at];
    if (positions[at] > highM) highM = positions[at];
  }
  return [lowM, highM];
}

/** Answers questions about one mesh's triangles, each from the few that lie near it on the map. */
export class TriangleGrid {
  readonly box: Box;
  readonly count: number;
  /** The heights of its lowest and highest vertices. */
  readonly lowM: number;
  readonly highM: number;
  private readonly positions: Float32Array;
  private readonly indices: BareTriangles['indices'];
  private binned: TriangleBins | undefined = undefined;

  constructor(readonly mesh: BareTriangles) {
    this.positions = mesh.positions;
    this.indices = mesh.indices;
    this.count = mesh.indices.length / 3;
    this.box = boxOfPositions(mesh.positions);
    [this.lowM, this.highM] = heightsOf(mesh.positions);
  }

  /** The bins take half as much memory as the mesh. The next question makes them again. */
  dropBins(): void {
    this.binned = undefined;
  }

  /** The same triangles, so much lower. */
  lowered(byM: number): TriangleGrid {
    const positions = this.positions.map((value, at) => (at % 3 === 1 ? value - byM : value));
    return gridOf({ positions, indices: this.indices });
  }

  /** Whether a point of the map is within its box. */
  covers(x: number, z: number): boolean {
    return !this.misses(x, z, x, z);
  }

  misses(minX: number, minZ: number, maxX: number, maxZ: number): boolean {
    const { box } = this;
    return minX > box.maxX || maxX < box.minX || minZ > box.maxY || maxZ < box.minY;
  }

  cornerOf(triangle: number, corner: number): Vector {
    const at = 3 * this.indices[3 * triangle + corner];
    return { x: this.positions[at], y: this.positions[at + 1], z: this.positions[at + 2] };
  }

  /** The upward part of a triangle's normal. */
  upnessOf(triangle: number): number {
    return this.bins.upness[triangle];
  }

  normalOf(triangle: number): Vector {
    const [a, b, c] = [this.cornerOf(triangle, 0), this.cornerOf(triangle, 1), this.cornerOf(triangle, 2)];
    return normalised(areaVector(a, b, c));
  }

  /** The longer side of a triangle's box on the map. */
  widthOf(triangle: number): number {
    const { bounds } = this.bins;
    const own = BOUNDS_STRIDE * triangle;
    return Math.max(bounds[own + HIGH_X] - bounds[own + LOW_X], bounds[own + HIGH_Z] - bounds[own + LOW_Z]);
  }

  /** The middle of a triangle. */
  footingOn(triangle: number): Footing {
    const x = this.middleOf(triangle, 0);
    return { x, y: this.middleOf(triangle, 1), z: this.middleOf(triangle, 2), grid: this, triangle };
  }

  /** The middle of the triangle that faces up and has a side from one spot to another, exactly. */
  footingAlong(from: Vector, to: Vector): Footing | undefined {
    const { x, y, z } = from;
    if (y < this.lowM || y > this.highM || !this.covers(x, z)) return undefined;
    const { starts, triangles, bounds } = this.bins;
    const cell = this.bins.cellAt(x, z);
    for (let at = starts[LISTS * cell]; at < starts[LISTS * cell + SIDES]; at++) {
      const triangle = triangles[at];
      const own = BOUNDS_STRIDE * triangle;
      if (bounds[own + LOW_Y] > y || bounds[own + HIGH_Y] < y || bounds[own + LOW_X] > x || bounds[own + HIGH_X] < x)
        continue;
      for (let corner = 0; corner < 3; corner++) {
        if (this.isAt(3 * triangle + corner, from) && this.isAt(3 * triangle + ((corner + 1) % 3), to))
          return this.footingOn(triangle);
      }
    }
    return undefined;
  }

  /** The height of a triangle over a point of the map, or NaN if it does not lie over it. */
  heightAt(triangle: number, x: number, z: number): number {
    const { positions, indices } = this;
    const a = 3 * indices[3 * triangle];
    const b = 3 * indices[3 * triangle + 1];
    const c = 3 * indices[3 * triangle + 2];
    const ux = positions[b] - positions[a];
    const uz = positions[b + 2] - positions[a + 2];
    const vx = positions[c] - positions[a];
    const vz = positions[c + 2] - positions[a + 2];
    const area = ux * vz - uz * vx;
    const toB = ((x - positions[a]) * vz - (z - positions[a + 2]) * vx) / area;
    const toC = (ux * (z - positions[a + 2]) - uz * (x - positions[a])) / area;
    if (!(toB >= -SEAM && toC >= -SEAM && toB + toC <= 1 + SEAM)) return NaN;
    const y = positions[a + 1];
    return y + toB * (positions[b + 1] - y) + toC * (positions[c + 1] - y);
  }

  /** Adds the middles of the triangles that can be climbed from a footing's own, and lie over it. */
  findLedges({ grid, triangle }: Footing, { leastUpness, leastM, mostM }: Climbable, found: Footing[]): void {
    const { bounds } = grid.bins;
    const own = BOUNDS_STRIDE * triangle;
    if (this.misses(bounds[own + LOW_X], bounds[own + LOW_Z], bounds[own + HIGH_X], bounds[own + HIGH_Z])) return;
    const lowestM = bounds[own + LOW_Y] + leastM;
    const highestM = bounds[own + HIGH_Y] + mostM;
    if (this.lowM > highestM || this.highM < lowestM) return;
    const { bins } = this;
    const firstColumn = bins.columnAt(bounds[own + LOW_X]);
    const lastColumn = bins.columnAt(bounds[own + HIGH_X]);
    const lastRow = bins.rowAt(bounds[own + HIGH_Z]);
    for (let row = bins.rowAt(bounds[own + LOW_Z]); row <= lastRow; row++) {
      for (let cell = row * bins.columns + firstColumn; cell <= row * bins.columns + lastColumn; cell++) {
        for (let at = bins.starts[LISTS * cell]; at < bins.starts[LISTS * cell + OTHER_TOPS]; at++) {
          const top = bins.triangles[at];
          const its = BOUNDS_STRIDE * top;
          if (bins.bounds[its + HIGH_Y] < lowestM || bins.bounds[its + LOW_Y] > highestM) continue;
          if (bins.upness[top] < leastUpness) continue;
          const underM = grid.heightAt(triangle, this.middleOf(top, 0), this.middleOf(top, 2));
          const riseM = this.middleOf(top, 1) - underM;
          if (riseM > leastM && riseM <= mostM) found.push(this.footingOn(top));
        }
      }
    }
  }

  /** The highest place over (x, z), up to the height `y`, on a triangle that faces up. */
  highestUnder(x: number, y: number, z: number): Footing | undefined {
    if (!this.covers(x, z)) return undefined;
    const { bins } = this;
    const { starts, triangles, bounds } = bins;
    const cell = bins.cellAt(x, z);
    let highestM = -Infinity;
    let highest = -1;
    for (let at = starts[LISTS * cell]; at < starts[LISTS * cell + SIDES]; at++) {
      const triangle = triangles[at];
      const own = BOUNDS_STRIDE * triangle;
      if (bounds[own + LOW_Y] > y || bounds[own + HIGH_Y] < highestM) continue;
      if (bounds[own + LOW_X] > x + SEAM_M || bounds[own + HIGH_X] < x - SEAM_M) continue;
      if (bounds[own + LOW_Z] > z + SEAM_M || bounds[own + HIGH_Z] < z - SEAM_M) continue;
      const heightM = this.heightAt(triangle, x, z);
      if (!(heightM <= y && heightM > highestM)) continue;
      highestM = heightM;
      highest = triangle;
    }
    return highest < 0 ? undefined : { x, y: highestM, z, grid: this, triangle: highest };
  }

  /** Over a spot: how many more triangles face up than down. */
  windingOver({ x, y, z }: Vector): number {
    if (!this.covers(x, z)) return 0;
    const { starts, triangles, upness } = this.bins;
    const cell = this.bins.cellAt(x, z);
    let winding = 0;
    for (let at = starts[LISTS * cell]; at < starts[LISTS * cell + LISTS]; at++)
      if (this.heightAt(triangles[at], x, z) > y) winding += Math.sign(upness[triangles[at]]);
    return winding;
  }

  /** No triangle over (x, z) is higher than this. */
  ceilingAt(x: number, z: number): number {
    return this.covers(x, z) ? this.bins.topsM[this.bins.cellAt(x, z)] : -Infinity;
  }

  /** The share of a probe that comes before the first triangle that it meets. */
  clearShare(probe: Probe): number {
    const { lowX, lowY, lowZ, highX, highY, highZ } = probe;
    const { bins } = this;
    const { starts, triangles, bounds, topsM, columns } = bins;
    const firstColumn = bins.columnAt(lowX);
    const lastColumn = bins.columnAt(highX);
    let clear = 1;
    for (let row = bins.rowAt(lowZ), lastRow = bins.rowAt(highZ); row <= lastRow; row++) {
      for (let cell = row * columns + firstColumn; cell <= row * columns + lastColumn; cell++) {
        if (topsM[cell] < lowY) continue;
        for (let at = starts[LISTS * cell]; at < starts[LISTS * cell + LISTS]; at++) {
          const own = BOUNDS_STRIDE * triangles[at];
          if (bounds[own + HIGH_Y] < lowY || bounds[own + LOW_Y] > highY) continue;
          if (bounds[own + LOW_X] > highX || bounds[own + HIGH_X] < lowX) continue;
          if (bounds[own + LOW_Z] > highZ || bounds[own + HIGH_Z] < lowZ) continue;
          const share = this.meeting(triangles[at], probe);
          if (share < clear) clear = share;
        }
      }
    }
    return clear;
  }

  private get bins(): TriangleBins {
    return this.binned ?? this.bin();
  }

  private bin(): TriangleBins {
    return (this.binned = new TriangleBins(this.mesh, this.box));
  }

  private isAt(corner: number, spot: Vector): boolean {
    const { positions } = this;
    const at = 3 * this.indices[corner];
    return positions[at] === spot.x && positions[at + 2] === spot.z && positions[at + 1] === spot.y;
  }

  private middleOf(triangle: number, axis: number): number {
    const { positions, indices } = this;
    const at = 3 * triangle;
    return (
      (positions[3 * indices[at] + axis] +
        positions[3 * indices[at + 1] + axis] +
        positions[3 * indices[at + 2] + axis]) /
      3
    );
  }

  /** Where a probe meets a triangle, as a share of the probe, or NaN. This is Möller and Trumbore's test. */
  private meeting(triangle: number, { x, y, z, dx, dy, dz }: Probe): number {
    const { positions, indices } = this;
    const a = 3 * indices[3 * triangle];
    const b = 3 * indices[3 * triangle + 1];
    const c = 3 * indices[3 * triangle + 2];
    const ux = positions[b] - positions[a],
      uy = positions[b + 1] - positions[a + 1],
      uz = positions[b + 2] - positions[a + 2];
    const vx = positions[c] - positions[a],
      vy = positions[c + 1] - positions[a + 1],
      vz = positions[c + 2] - positions[a + 2];
    const sx = x - positions[a],
      sy = y - positions[a + 1],
      sz = z - positions[a + 2];
    const px = dy * vz - dz * vy,
      py = dz * vx - dx * vz,
      pz = dx * vy - dy * vx;
    const scale = 1 / (ux * px + uy * py + uz * pz);
    const toB = (sx * px + sy * py + sz * pz) * scale;
    if (!(toB >= -SEAM && toB <= 1 + SEAM)) return NaN;
    const qx = sy * uz - sz * uy,
      qy = sz * ux - sx * uz,
      qz = sx * uy - sy * ux;
    const toC = (dx * qx + dy * qy + dz * qz) * scale;
    const share = (vx * qx + vy * qy + vz * qz) * scale;
    return toC >= -SEAM && toB + toC <= 1 + SEAM && share >= 0 && share <= 1 ? share : NaN;
  }
}

/** A mesh has one grid, so a job that stays on its own thread finds the bins made. */
export const gridOf = remembered((mesh: BareTriangles) => new TriangleGrid(mesh));
