import { gapTo, type Capsule } from '../../geometry/capsule';
import { atan2, TAU } from '../../geometry/maths';
import { between, cross, direction, distance, distanceToSegment, dot, type Point } from '../../geometry/plane';
import { curveThrough, lengthOf, Polyline } from '../../geometry/polyline';
import type { Project } from '../../project/schema';
import type { Stroke } from '../../project/records/strokeSchema';
import { capsulesAlong } from './pieces';

/** A hand wavers by about this much. */
const SHAKE_M = 0.9;
/** Bends that are this close together are one corner that the hand rounded off. */
const CORNER_M = 4;
/** A gentler bend is part of a curve. */
const KINK_DEG = 40;
/** A line that ends this near to where it began is a ring. */
const CLOSING_M = 3;
const SPACING_M = 0.5;
const SHORTEST_M = 1.5;

export interface Bend extends Point {
  turnDeg: number;
}

/** What is left of a stroke, or one part of it between erasures. */
export interface StrokeLine {
  /** The same for as long as the line's start stays. */
  key: string;
  points: Point[];
  corners: Bend[];
}

export const pointsOf = ({ points }: Stroke): Point[] => points.map(([x, y]) => ({ x, y }));

export const turnDegOf = (one: Point, other: Point): number =>
  (Math.abs(atan2(cross(one, other), dot(one, other))) * 360) / TAU;

/** By Douglas and Peucker's method. */
function simplified(line: readonly Point[]): Point[] {
  const [first, last] = [line[0], line[line.length - 1]];
  const strays = line.map(({ x, y }) => distanceToSegment(first, last, x, y));
  const worst = strays.indexOf(Math.max(...strays));
  if (strays[worst] <= SHAKE_M) return [first, last];
  return [...simplified(line.slice(0, worst + 1)), ...simplified(line.slice(worst)).slice(1)];
}

function steadied(drawn: readonly Point[]): Point[] {
  const line = simplified(drawn);
  for (let at = line.length - 3; at >= 1; at--) {
    if (distance(line[at], line[at + 1]) < CORNER_M) line.splice(at, 2, between(line[at], line[at + 1], 0.5));
  }
  const isRing = line.length > 3 && distance(line[0], line[line.length - 1]) < CLOSING_M;
  return isRing ? [...line.slice(0, -1), line[0]] : line;
}

/** Even points along curves that run from corner to corner. */
function faired(line: readonly Point[], keepsCorners: boolean): (Point | Bend)[] {
  const points: (Point | Bend)[] = [line[0]];
  let start = 0;
  for (let at = 1; at < line.length; at++) {
    const isLast = at === line.length - 1;
    const turnDeg = isLast ? 0 : turnDegOf(direction(line[at - 1], line[at]), direction(line[at], line[at + 1]));
    if (!isLast && (!keepsCorners || turnDeg < KINK_DEG)) continue;
    const curve = new Polyline(curveThrough(line.slice(start, at + 1)), SPACING_M).points;
    for (const point of curve.slice(1, -1)) points.push(point);
    points.push(isLast ? line[at] : { ...line[at], turnDeg });
    start = at;
  }
  return points;
}

/** The erasers that came after a stroke. */
export const erasersAfter = (strokes: readonly Stroke[], stroke: Stroke): Capsule[] =>
  strokes
    .slice(strokes.indexOf(stroke) + 1)
    .filter(({ brush, surface }) => brush === 'erase' && surface === stroke.surface)
    .flatMap((eraser) => capsulesAlong(pointsOf(eraser), eraser.radius));

/** The first and last index of each unbroken run of items of which something holds. */
export function runsWhere<Item>(
  items: readonly Item[],
  holds: (item: Item) => boolean,
): [first: number, last: number][] {
  const runs: [number, number][] = [];
  items.forEach((item, at) => {
    if (!holds(item)) return;
    const open = runs.at(-1);
    if (open?.[1] === at - 1) open[1] = at;
    else runs.push([at, at]);
  });
  return runs;
}

/** A brush's strokes, steadied first and cut afterwards, so that an eraser moves nothing that it leaves. */
export function strokeLines(
  { strokes }: Pick<Project, 'strokes'>,
  brush: 'wall' | 'path',
  hasRoom: (point: Point) => boolean = () => true,
): StrokeLine[] {
  return strokes
    .filter((stroke) => stroke.brush === brush && stroke.surface === 'flat')
    .flatMap((stroke) => {
      const whole = faired(steadied(pointsOf(stroke)), brush === 'wall');
      const cuts = erasersAfter(strokes, stroke);
      return runsWhere(whole, (point) => hasRoom(point) && gapTo(cuts, point) > 0).map(([first, last]) => {
        const points = whole.slice(first, last + 1);
        const corners = points.slice(2, -2).filter((point) => 'turnDeg' in point);
        return { key: `${stroke.id} ${first}`, points, corners };
      });
    })
    .filter(({ points }) => lengthOf(points) >= SHORTEST_M);
}
