import { pathThrough } from '../../../shared/drawing';
import { between, type Point } from '../../../shared/geometry';
import { isList, type GraphEdge } from '../../../shared/graph';
import { MAP_UNITS_PER_DEG } from '../../../shared/planet';

const MAP_WIDTH = 360 * MAP_UNITS_PER_DEG;

/** An edge on a planet's map: along its own course if it has one, and out at one side and in at the other if that is shorter. */
export function wrappedPath({ attributes: { course } }: GraphEdge, ends: Point[]): string {
  const points = isList(course) ? course.filter(isList).map(([x, y]) => ({ x: Number(x), y: Number(y) })) : ends;
  const pieces = [[points[0]]];
  points.slice(1).forEach((point, at) => {
    const [last, turns] = [points[at], Math.round((points[at].x - point.x) / MAP_WIDTH)];
    if (turns !== 0) {
      const beyond = { x: point.x + turns * MAP_WIDTH, y: point.y };
      const exit = between(last, beyond, ((turns * MAP_WIDTH) / 2 - last.x) / (beyond.x - last.x || 1));
      pieces[pieces.length - 1].push(exit);
      pieces.push([{ x: -exit.x, y: exit.y }]);
    }
    pieces[pieces.length - 1].push(point);
  });
  return pieces.map(pathThrough).join('');
}
