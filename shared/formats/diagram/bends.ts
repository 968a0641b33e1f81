/** Which of a drawing's bends are worth keeping as waypoints. All points are in metres. */
import { boxesMeet, boxOf, distanceToSegment, inBox, type Point } from '../../geometry/plane';
import { mainBendsOf } from '../../geometry/polyline';
import { DEFAULT_RADIUS_M } from '../../vocabulary/flowKinds';

/** Each halving of a line finds one more bend in each part, so a route gets at most 15 waypoints. */
const MOST_HALVINGS = 4;
/** From the middle of a route: to that of another, and to the centre of a bubble. */
const ROOM_M = { route: 15, bubble: DEFAULT_RADIUS_M + 5 };

const strayM = ({ x, y }: Point, from: Point, to: Point): number => distanceToSegment(from, to, x, y);

/** A line's ends, and the bends that take it further than a bubble's radius aside. Smaller jogs only tidy a drawing. */
export function bendsOfLine(from: Point, bends: readonly Point[], to: Point): Point[] {
  const line = mainBendsOf([from, ...bends, to], DEFAULT_RADIUS_M, MOST_HALVINGS);
  // The furthest point of a long, level stretch may lie anywhere along it.
  for (let at = line.length - 2; at > 0; at--)
    if (strayM(line[at], line[at - 1], line[at + 1]) <= DEFAULT_RADIUS_M / 2) line.splice(at, 1);
  return line;
}

const isWithin = (reachM: number, point: Point, course: readonly Point[]): boolean =>
  course.some((next, at) => at > 0 && strayM(point, course[at - 1], next) < reachM);

/**
 * Straightens each course that runs along another or grazes a bubble, and returns those that it did. Lines on paper may
 * share a trunk, but routes cannot, and the land finds a better way for a route that has no waypoints.
 */
export function straightenCrowded(courses: readonly Point[][], centres: readonly Point[]): Set<Point[]> {
  const boxes = courses.map((course) => boxOf(course, ROOM_M.bubble));
  const bendsOn = (one: Point[], other: Point[]): boolean =>
    one.slice(1, -1).some((bend) => isWithin(ROOM_M.route, bend, other));
  const crowded = courses.filter((course, at) => {
    if (course.length <= 2) return false;
    const isGrazed = (centre: Point): boolean =>
      inBox(boxes[at], centre.x, centre.y) && !course.includes(centre) && isWithin(ROOM_M.bubble, centre, course);
    const isAlongside = (other: Point[], index: number): boolean =>
      index !== at && boxesMeet(boxes[at], boxes[index]) && (bendsOn(course, other) || bendsOn(other, course));
    return centres.some(isGrazed) || courses.some(isAlongside);
  });
  for (const course of crowded) course.splice(1, course.length - 2);
  return new Set(crowded);
}
