import { square } from '../../geometry/maths';
import type { Point } from '../../geometry/plane';
import { plumb, TrianglePoint } from '../../scene/meshes/rasterise';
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

export const sampleStepOf = ({ side, widthM }: RasterGrid): number => widthM / (side - 1);

/** Visits the samples under each triangle that faces up. */
export function cover(
  grid: RasterGrid,
  mesh: BareTriangles,
  visit: (sample: number, spot: TrianglePoint) => void,
): void {
  plumb({ ...grid, cellM: sampleStepOf(grid), columns: grid.side, rows: grid.side }, mesh, visit);
}

/** Visits the samples under a ball, with how far its top is over its centre at each. */
export function coverBall(
  grid: RasterGrid,
  centre: Point,
  radiusM: number,
  visit: (sample: number, domeM: number) => void,
): void {
  const [{ side, westM, northM }, stepM] = [grid, sampleStepOf(grid)];
  const [column, row, radius] = [(centre.x - westM) / stepM, (centre.y - northM) / stepM, radiusM / stepM];
  for (let y = Math.max(0, Math.ceil(row - radius)); y <= Math.min(side - 1, row + radius); y++) {
    for (let x = Math.max(0, Math.ceil(column - radius)); x <= Math.min(side - 1, column + radius); x++) {
      const spare = square(radius) - square(y - row) - square(x - column);
      if (spare >= 0) visit(y * side + x, Math.sqrt(spare) * stepM);
    }
  }
}
