import type { Point } from '../../../shared/geometry/plane';

/** A line from a dragged bubble's centre to the one that it is level with. */
export type Guide = readonly [Point, Point];

/** Draws a point into line with the nearest of the others, on each axis where one is within reach. */
export function snapped(point: Point, others: readonly Point[], reachM: number): { at: Point; guides: Guide[] } {
  const [column, row] = (['x', 'y'] as const).map((axis) => {
    const offBy = (other: Point): number => Math.abs(other[axis] - point[axis]);
    const apart = (other: Point): number => Math.hypot(other.x - point.x, other.y - point.y);
    return others
      .filter((other) => offBy(other) <= reachM)
      .sort((a, b) => offBy(a) - offBy(b) || apart(a) - apart(b))
      .at(0);
  });
  const at = { x: column?.x ?? point.x, y: row?.y ?? point.y };
  return { at, guides: [column, row].flatMap((other) => (other ? [[at, other] as const] : [])) };
}
