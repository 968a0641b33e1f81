import type { Point } from '../geometry/plane';
import type { Post } from './post';

/** A line in space that belongs to an element: an area's outline, or a route's course. */
export interface Trace {
  element: string;
  /** x, y and z for each point. */
  points: Float32Array;
}

export function trace(element: string, corners: readonly (Point & Partial<Post>)[]): Trace {
  const points = new Float32Array(3 * corners.length);
  corners.forEach(({ x, y, heightM = 0 }, at) => {
    points[3 * at] = x;
    points[3 * at + 1] = heightM;
    points[3 * at + 2] = y;
  });
  return { element, points };
}
