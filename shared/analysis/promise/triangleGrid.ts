import { clamp, length3 } from '../../geometry/maths';
import type { Box } from '../../geometry/plane';
import type { Triangles } from '../../world/picture';

const CELL_M = 2;

export interface Spot {
  x: number;
  y: number;
  z: number;
}

/** A place on a triangle. */
export interface Footing extends Spot {
  grid: TriangleGrid;
  triangle: number;
}

/** One mesh's triangles, binned by where they lie on the map. */
export class TriangleGrid {
  readonly count: number;
  readonly box: Box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  /** Nine numbers a triangle. */
  readonly corners: Float32Array;
  /** Three numbers a triangle. */
  readonly normals: Float32Array;
  /** The lowest and the highest that each triangle reaches. */
  private readonly spans: Float32Array;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cellStart: Int32Array;
  private readonly cellList: Int32Array;
  private twins: Int32Array | undefined;

  constructor(private readonly mesh: Pick<Triangles, 'positions' | 'indices'>) {
    const { positions, indices } = mesh;
    const { box } = this;
    this.count = indices.length / 3;
    this.corners = new Float32Array(3 * indices.length);
    this.spans = new Float32Array(2 * this.count);
    this.normals = new Float32Array(indices.length);
    for (let at = 0; at < indices.length; at++) {
      const x = (this.corners[3 * at] = positions[3 * indices[at]]);
      this.corners[3 * at + 1] = positions[3 * indices[at] + 1];
      const z = (this.corners[3 * at + 2] = positions[3 * indices[at] + 2]);
      box.minX = Math.min(box.minX, x);
      box.maxX = Math.max(box.maxX, x);
      box.minY = Math.min(box.minY, z);
      box.maxY = Math.max(box.maxY, z);
    }
    this.columns = Math.floor((box.maxX - box.minX) / CELL_M) + 1;
    this.rows = Math.floor((box.maxY - box.minY) / CELL_M) + 1;
    const ends = new Int32Array(this.columns * this.rows + 1);
    for (let triangle = 0; triangle < this.count; triangle++) {
      this.measure(triangle);
      this.forEachCellOf(triangle, (cell) => ends[cell]++);
    }
    for (let cell = 1; cell < ends.length; cell++) ends[cell] += ends[cell - 1];
    const list = new Int32Array(ends[ends.length - 1]);
    // Filling each cell from its end leaves `ends` holding the starts.
    for (let triangle = 0; triangle < this.count; triangle++)
      this.forEachCellOf(triangle, (cell) => (list[--ends[cell]] = triangle));
    [this.cellStart, this.cellList] = [ends, list];
  }

  cornerOf(triangle: number, corner: number): Spot {
    const at = 9 * triangle + 3 * (corner % 3);
    return { x: this.corners[at], y: this.corners[at + 1], z: this.corners[at + 2] };
  }

  /** The middle of a triangle. */
  footingOn(triangle: number): Footing {
    const { corners } = this;
    const at = 9 * triangle;
    const x = (corners[at] + corners[at + 3] + corners[at + 6]) / 3;
    const y = (corners[at + 1] + corners[at + 4] + corners[at + 7]) / 3;
    return { x, y, z: (corners[at + 2] + corners[at + 5] + corners[at + 8]) / 3, grid: this, triangle };
  }

  /** The triangle that shares both vertices of the side from a corner to the next, or -1. */
  across(triangle: number, side: number): number {
    return (this.twins ??= this.findTwins())[3 * triangle + side];
  }

  /** The height of a triangle over a point of the map, or NaN if it does not lie over it. */
  heightAt(triangle: number, x: number, z: number): number {
    const { corners } = this;
    const at = 9 * triangle;
    const ux = corners[at + 3] - corners[at];
    const uz = corners[at + 5] - corners[at + 2];
    const vx = corners[at + 6] - corners[at];
    const vz = corners[at + 8] - corners[at + 2];
    const area = ux * vz - uz * vx;
    const toB = ((x - corners[at]) * vz - (z - corners[at + 2]) * vx) / area;
    const toC = (ux * (z - corners[at + 2]) - uz * (x - corners[at])) / area;
    if (!(toB >= -1e-7 && toC >= -1e-7 && toB + toC <= 1 + 1e-7)) return NaN;
    return corners[at + 1] + toB * (corners[at + 4] - corners[at + 1]) + toC * (corners[at + 7] - corners[at + 1]);
  }

  /** Visits the triangles that may lie in a box, some more than once. */
  forEachIn({ minX, minY, maxX, maxY }: Box, visit: (grid: TriangleGrid, triangle: number) => void): void {
    if (this.misses(minX, minY, maxX, maxY)) return;
    for (let row = this.rowAt(minY); row <= this.rowAt(maxY); row++) {
      const end = this.cellStart[row * this.columns + this.columnAt(maxX) + 1];
      for (let at = this.cellStart[row * this.columns + this.columnAt(minX)]; at < end; at++)
        visit(this, this.cellList[at]);
    }
  }

  /** The highest place over (x, z), up to the height `y`, on a triangle that faces up. */
  highestUnder(x: number, y: number, z: number): Footing | undefined {
    if (this.misses(x, z, x, z)) return undefined;
    const cell = this.rowAt(z) * this.columns + this.columnAt(x);
    let highestM = -Infinity;
    let highest = -1;
    for (let at = this.cellStart[cell]; at < this.cellStart[cell + 1]; at++) {
      const triangle = this.cellList[at];
      if (this.normals[3 * triangle + 1] <= 0 || this.spans[2 * triangle] > y) continue;
      const heightM = this.heightAt(triangle, x, z);
      if (!(heightM <= y && heightM > highestM)) continue;
      highestM = heightM;
      highest = triangle;
    }
    return highest < 0 ? undefined : { x, y: highestM, z, grid: this, triangle: highest };
  }

  /** The share of a segment that comes before the first triangle that it meets. */
  clearShare(from: Spot, to: Spot): number {
    const minX = Math.min(from.x, to.x);
    const maxX = Math.max(from.x, to.x);
    const minZ = Math.min(from.z, to.z);
    const maxZ = Math.max(from.z, to.z);
    if (this.misses(minX, minZ, maxX, maxZ)) return 1;
    const { cellStart, cellList, columns, spans } = this;
    const lowM = Math.min(from.y, to.y);
    const highM = Math.max(from.y, to.y);
    let clear = 1;
    for (let row = this.rowAt(minZ), lastRow = this.rowAt(maxZ); row <= lastRow; row++) {
      const end = cellStart[row * columns + this.columnAt(maxX) + 1];
      for (let at = cellStart[row * columns + this.columnAt(minX)]; at < end; at++) {
        const triangle = cellList[at];
        if (spans[2 * triangle] > highM || spans[2 * triangle + 1] < lowM) continue;
        const share = this.meeting(triangle, from, to);
        if (share < clear) clear = share;
      }
    }
    return clear;
  }

  private misses(minX: number, minZ: number, maxX: number, maxZ: number): boolean {
    const { box } = this;
    return minX > box.maxX || maxX < box.minX || minZ > box.maxY || maxZ < box.minY;
  }

  private columnAt(x: number): number {
    return clamp(Math.floor((x - this.box.minX) / CELL_M), 0, this.columns - 1);
  }

  private rowAt(z: number): number {
    return clamp(Math.floor((z - this.box.minY) / CELL_M), 0, this.rows - 1);
  }

  /** Where a segment meets a triangle, as a share of the segment, or NaN. */
  private meeting(triangle: number, from: Spot, to: Spot): number {
    const { corners, normals } = this;
    const at = 9 * triangle;
    const nx = normals[3 * triangle];
    const ny = normals[3 * triangle + 1];
    const nz = normals[3 * triangle + 2];
    const before = (from.x - corners[at]) * nx + (from.y - corners[at + 1]) * ny + (from.z - corners[at + 2]) * nz;
    const after = (to.x - corners[at]) * nx + (to.y - corners[at + 1]) * ny + (to.z - corners[at + 2]) * nz;
    if (before * after > 0 || before === after) return NaN;
    const share = before / (before - after);
    const x = from.x + (to.x - from.x) * share;
    const y = from.y + (to.y - from.y) * share;
    const z = from.z + (to.z - from.z) * share;
    for (let side = 0; side < 3; side++) {
      const start = at + 3 * side;
      const end = at + 3 * ((side + 1) % 3);
      const ex = corners[end] - corners[start];
      const ey = corners[end + 1] - corners[start + 1];
      const ez = corners[end + 2] - corners[start + 2];
      const inward =
        (x - corners[start]) * (ny * ez - nz * ey) +
        (y - corners[start + 1]) * (nz * ex - nx * ez) +
        (z - corners[start + 2]) * (nx * ey - ny * ex);
      if (inward < -1e-5) return NaN;
    }
    return share;
  }

  private measure(triangle: number): void {
    const { corners, normals, spans } = this;
    const at = 9 * triangle;
    spans[2 * triangle] = Math.min(corners[at + 1], corners[at + 4], corners[at + 7]);
    spans[2 * triangle + 1] = Math.max(corners[at + 1], corners[at + 4], corners[at + 7]);
    for (let axis = 0; axis < 3; axis++) {
      const one = at + ((axis + 1) % 3);
      const other = at + ((axis + 2) % 3);
      normals[3 * triangle + axis] =
        (corners[one + 3] - corners[one]) * (corners[other + 6] - corners[other]) -
        (corners[other + 3] - corners[other]) * (corners[one + 6] - corners[one]);
    }
    const length = length3(normals[3 * triangle], normals[3 * triangle + 1], normals[3 * triangle + 2]) || 1;
    for (let axis = 0; axis < 3; axis++) normals[3 * triangle + axis] /= length;
  }

  private forEachCellOf(triangle: number, visit: (cell: number) => void): void {
    const { corners } = this;
    const at = 9 * triangle;
    const firstColumn = this.columnAt(Math.min(corners[at], corners[at + 3], corners[at + 6]));
    const lastColumn = this.columnAt(Math.max(corners[at], corners[at + 3], corners[at + 6]));
    const lastRow = this.rowAt(Math.max(corners[at + 2], corners[at + 5], corners[at + 8]));
    for (let row = this.rowAt(Math.min(corners[at + 2], corners[at + 5], corners[at + 8])); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) visit(row * this.columns + column);
    }
  }

  private findTwins(): Int32Array {
    const { indices, positions } = this.mesh;
    const next = (side: number): number => (side % 3 === 2 ? side - 2 : side + 1);
    // The sides that leave each vertex, as a linked list.
    const firstLeaving = new Int32Array(positions.length / 3).fill(-1);
    const links = new Int32Array(indices.length);
    indices.forEach((vertex, side) => {
      links[side] = firstLeaving[vertex];
      firstLeaving[vertex] = side;
    });
    return links.map((_, side) => {
      let other = firstLeaving[indices[next(side)]];
      while (other >= 0 && indices[next(other)] !== indices[side]) other = links[other];
      return other < 0 ? -1 : Math.floor(other / 3);
    });
  }
}
