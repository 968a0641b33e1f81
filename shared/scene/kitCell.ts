/**
 * The cell that pieces are modelled in: one unit from side to side, with the ground at a height of 0. Side 0 faces +X and
 * the next turns toward +Z. Side k runs from corner k to corner k + 1.
 */
import { cos, TAU } from '../geometry/maths';
import { heading, type Point } from '../geometry/plane';

export type Sides = 4 | 6;

export interface CellShape {
  /** Outward, for each side. */
  readonly normals: readonly Point[];
  readonly corners: readonly Point[];
  readonly sideLength: number;
}

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

function shapeWith(sides: Sides): CellShape {
  const radius = 0.5 / cos(Math.PI / sides);
  const corners = upTo(sides)
    .map((corner) => heading((TAU * (corner - 0.5)) / sides))
    .map(({ x, y }) => ({ x: x * radius, y: y * radius }));
  return { normals: upTo(sides).map((side) => heading((TAU * side) / sides)), corners, sideLength: 2 * corners[1].y };
}

export const CELL_SHAPES: Record<Sides, CellShape> = { 4: shapeWith(4), 6: shapeWith(6) };

/** How far a point lies inside one side. */
export const insideOf = (normal: Point, x: number, z: number): number => 0.5 - normal.x * x - normal.y * z;

/**
 * The share that each corner has in a point (Wachspress's coordinates, which on a square are bilinear). Along a side only
 * its two ends count, so two pieces that are fitted to the same corners cannot part.
 */
export function cornerShares(sides: Sides, x: number, z: number): number[] {
  const depths = CELL_SHAPES[sides].normals.map((normal) => insideOf(normal, x, z));
  const products = depths.map((_, corner) =>
    depths.reduce(
      (product, depth, side) => (side === corner || (side + 1) % sides === corner ? product : product * depth),
      1,
    ),
  );
  const sum = products.reduce((total, product) => total + product);
  return products.map((product) => product / sum);
}
