/** A line in space that belongs to an element: an area's outline, or a route's course. */
export interface Trace {
  element: string;
  /** x, y and z for each point. */
  points: Float32Array;
}
