import { gapTo, type Capsule } from '../../geometry/capsule';
import { atan2, TAU } from '../../geometry/maths';
import { between, cross, direction, distance, dot, type Point } from '../../geometry/plane';
import { curveThrough, lengthOf, mainBendsOf, Polyline } from '../../geometry/polyline';
import type { Stroke } from '../../project/records/strokeSchema';
import type { Project } from '../../project/schema';
import { spansWhere } from '../layout/course';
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

function steadied(drawn: readonly Point[]): Point[] {
  const line = mainBendsOf(drawn, SHAKE_M);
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
      return spansWhere(whole.length, (at) => hasRoom(whole[at]) && gapTo(cuts, whole[at]) > 0).map(
        ({ first, last }) => {
          const points = whole.slice(first, last + 1);
          const corners = points.slice(2, -2).filter((point) => 'turnDeg' in point);
          return { key: `${stroke.id} ${first}`, points, corners };
        },
      );
    })
    .filter(({ points }) => lengthOf(points) >= SHORTEST_M);
}
