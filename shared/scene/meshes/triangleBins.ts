import { length3 } from '../../geometry/maths';
import type { Box } from '../../geometry/plane';
import type { BareTriangles } from './triangles';

const CELL_M = 2;

/** A cell lists the triangles that face up and have their middles in it, then the others that face up, and then the rest. */
export const [OWN_TOPS, OTHER_TOPS, SIDES, LISTS] = [0, 1, 2, 3];

export const [LOW_X, LOW_Y, LOW_Z, HIGH_X, HIGH_Y, HIGH_Z, BOUNDS_STRIDE] = [0, 1, 2, 3, 4, 5, 6];

const least = (a: number, b: number, c: number): number => (a < b ? (a < c ? a : c) : b < c ? b : c);
const most = (a: number, b: number, c: number): number => (a > b ? (a > c ? a : c) : b > c ? b : c);

function cellAlong(offsetM: number, last: number): number {
  const cell = (offsetM / CELL_M) | 0;
  return cell < 0 ? 0 : cell < last ? cell : last;
}

/** The box on the map around some vertices. */
export function boxOfPositions(positions: Float32Array): Box {
  let minX = Infinity,
    minY = Infinity,
    maxX = -Infinity,
    maxY = -Infinity;
  for (let at = 0; at < positions.length; at += 3) {
    if (positions[at] < minX) minX = positions[at];
    if (positions[at] > maxX) maxX = positions[at];
    if (positions[at + 2] < minY) minY = positions[at + 2];
    if (positions[at + 2] > maxY) maxY = positions[at + 2];
  }
  return { minX, minY, maxX, maxY };
}

/** A mesh's triangles, measured, and listed in each square cell of the map that their bounds reach. */
export class TriangleBins {
  readonly columns: number;
  /** `BOUNDS_STRIDE` numbers a triangle. */
  readonly bounds: Float32Array;
  /** The upward part of each triangle's normal. */
  readonly upness: Float32Array;
  /** The highest that any of each cell's triangles reaches. */
  readonly topsM: Float32Array;
  /** Where each list begins in `triangles`, `LISTS` to a cell. */
  readonly starts: Int32Array;
  readonly triangles: Int32Array;
  private readonly rows: number;

  constructor(
    mesh: BareTriangles,
    private readonly box: Box,
  ) {
    const count = mesh.indices.length / 3;
    this.columns = (((this.box.maxX - this.box.minX) / CELL_M) | 0) + 1;
    this.rows = (((this.box.maxY - this.box.minY) / CELL_M) | 0) + 1;
    this.bounds = new Float32Array(BOUNDS_STRIDE * count);
    this.upness = new Float32Array(count);
    this.topsM = new Float32Array(this.columns * this.rows).fill(-Infinity);
    this.starts = new Int32Array(LISTS * this.topsM.length + 1);
    this.triangles = this.list(this.measure(mesh));
  }

  columnAt(x: number): number {
    return cellAlong(x - this.box.minX, this.columns - 1);
  }

  rowAt(z: number): number {
    return cellAlong(z - this.box.minY, this.rows - 1);
  }

  cellAt(x: number, z: number): number {
    return this.rowAt(z) * this.columns + this.columnAt(x);
  }

  /** Returns four numbers a triangle: the cell of its middle, its first cell, and how many columns and rows it spans. */
  private measure({ positions, indices }: BareTriangles): Int32Array {
    const { bounds, upness } = this;
    const reaches = new Int32Array(4 * upness.length);
    for (let triangle = 0; triangle < upness.length; triangle++) {
      const a = 3 * indices[3 * triangle],
        b = 3 * indices[3 * triangle + 1],
        c = 3 * indices[3 * triangle + 2];
      const ax = positions[a],
        ay = positions[a + 1],
        az = positions[a + 2];
      const bx = positions[b],
        by = positions[b + 1],
        bz = positions[b + 2];
      const cx = positions[c],
        cy = positions[c + 1],
        cz = positions[c + 2];
      const own = BOUNDS_STRIDE * triangle;
      const column = this.columnAt((bounds[own + LOW_X] = least(ax, bx, cx)));
      const row = this.rowAt((bounds[own + LOW_Z] = least(az, bz, cz)));
      reaches[4 * triangle] = this.cellAt((ax + bx + cx) / 3, (az + bz + cz) / 3);
      reaches[4 * triangle + 1] = row * this.columns + column;
      reaches[4 * triangle + 2] = this.columnAt((bounds[own + HIGH_X] = most(ax, bx, cx))) - column + 1;
      reaches[4 * triangle + 3] = this.rowAt((bounds[own + HIGH_Z] = most(az, bz, cz))) - row + 1;
      bounds[own + LOW_Y] = least(ay, by, cy);
      bounds[own + HIGH_Y] = most(ay, by, cy);
      const x = (by - ay) * (cz - az) - (bz - az) * (cy - ay);
      const y = (bz - az) * (cx - ax) - (bx - ax) * (cz - az);
      upness[triangle] = y / (length3(x, y, (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) || 1);
    }
    return reaches;
  }

  /** A counting sort. The first pass counts, and the second fills each list from its end, which leaves its start. */
  private list(reaches: Int32Array): Int32Array {
    const { starts } = this;
    this.deal(reaches, undefined);
    for (let at = 1; at < starts.length; at++) starts[at] += starts[at - 1];
    const triangles = new Int32Array(starts[starts.length - 1]);
    this.deal(reaches, triangles);
    return triangles;
  }

  private deal(reaches: Int32Array, into: Int32Array | undefined): void {
    const { starts, topsM, bounds, upness, columns } = this;
    for (let triangle = 0; 4 * triangle < reaches.length; triangle++) {
      const home = reaches[4 * triangle];
      const width = reaches[4 * triangle + 2];
      const isTop = upness[triangle] > 0;
      const topM = bounds[BOUNDS_STRIDE * triangle + HIGH_Y];
      for (
        let first = reaches[4 * triangle + 1], rows = reaches[4 * triangle + 3];
        rows > 0;
        rows--, first += columns
      ) {
        for (let cell = first; cell < first + width; cell++) {
          const list = LISTS * cell + (!isTop ? SIDES : cell === home ? OWN_TOPS : OTHER_TOPS);
          if (into) into[--starts[list]] = triangle;
          else {
            starts[list]++;
            if (topM > topsM[cell]) topsM[cell] = topM;
          }
        }
      }
    }
  }
}
