import { cross, dot, type Point } from '../geometry/plane';

/** The tangent of 20°: plates that move within that of the line between them slide past each other. */
const SLIDING_SLOPE = 0.36397;

export const BOUNDARY_KINDS = ['convergent', 'divergent', 'transform'] as const;
export type BoundaryKind = (typeof BOUNDARY_KINDS)[number];

/** Names a boundary from how the second plate moves as seen from the first, and the normal from first to second. */
export function kindOfMotion(relative: Point, normal: Point): BoundaryKind {
  const opening = dot(relative, normal);
  if (Math.abs(opening) < SLIDING_SLOPE * Math.abs(cross(normal, relative))) return 'transform';
  return opening > 0 ? 'divergent' : 'convergent';
}
