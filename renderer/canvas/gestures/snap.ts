import { ORIGIN, type Point } from '../../../shared/geometry';
import { spaceOfZone, type Project } from '../../../shared/project';

/** A line from a dragged bubble's centre to the one that it is level with. */
export type Guide = readonly [Point, Point];

/** Draws a point into line with the nearest of the others, on each axis where one is within reach. On another, it goes `otherwise`. */
export function snapped(
  point: Point,
  others: readonly Point[],
  reachM: number,
  otherwise = point,
): { at: Point; guides: Guide[] } {
  const [column, row] = (['x', 'y'] as const).map((axis) => {
    const offBy = (other: Point): number => Math.abs(other[axis] - point[axis]);
    const apart = (other: Point): number => Math.hypot(other.x - point.x, other.y - point.y);
    return others
      .filter((other) => offBy(other) <= reachM)
      .sort((a, b) => offBy(a) - offBy(b) || apart(a) - apart(b))
      .at(0);
  });
  const at = { x: column?.x ?? otherwise.x, y: row?.y ?? otherwise.y };
  return { at, guides: [column, row].flatMap((other) => (other ? [[at, other] as const] : [])) };
}

/** The nearest corner of the grid, in a zone that is built. The land has none. */
export function onGridOf(project: Project, zone: string | undefined, { x, y }: Point): Point {
  if (spaceOfZone(project, zone) === 'land') return { x, y };
  const [{ gridM }, origin] = [project.metrics, project.symmetry ?? ORIGIN];
  const nearest = (valueM: number, originM: number): number => originM + Math.round((valueM - originM) / gridM) * gridM;
  return { x: nearest(x, origin.x), y: nearest(y, origin.y) };
}
