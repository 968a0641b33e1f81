import { Box3, Vector3 } from 'three';
import { remembered } from '../../../shared/cache';
import { placeholdersAround } from '../../../shared/flow';
import { between, distance, offsetOf, ORIGIN, type Point } from '../../../shared/geometry';
import { elementId, grouped, isEdge, kindOf, positionOf } from '../../../shared/graph';
import type { Bubble } from '../../../shared/project';
import { storeyOfSpot } from '../../../shared/scene';
import { ELEMENT } from '../../../shared/vocabulary';
import type { Frame } from '../../../shared/world';
import { pointsOf } from '../atlas/areas';
import type { Atlas } from '../atlas/Atlas';
import { shownPlaceOf, type Section } from '../storeys/section';

/** By element id: how far each bubble that has moved now is from where a frame was built for. */
export type Moves = ReadonlyMap<string, Point>;

/** What grew from a placeholder goes with it. */
export function movesSince({ sketched, grown }: Pick<Frame, 'sketched' | 'grown'>, bubbles: readonly Bubble[]): Moves {
  const moves = new Map<string, Point>();
  for (const { id, x = 0, y = 0 } of bubbles) {
    const was = sketched.get(id);
    if (was && (was.x !== x || was.y !== y)) moves.set(elementId('bubble', id), offsetOf(was, { x, y }));
  }
  if (!grown || moves.size === 0) return moves;
  for (const element of grown.within.keys()) {
    const shift = moves.get(placeholdersAround(element, grown.within).at(-1) ?? '');
    if (shift && kindOf(element) === 'bubble') moves.set(element, shift);
  }
  return moves;
}

/** Whether an element is a bubble that has moved, or a route of one. */
export function goesWith(moves: Moves, atlas: Atlas, id: string): boolean {
  if (moves.size === 0) return false;
  const route = kindOf(id) === 'route' ? atlas.element(id) : undefined;
  return route && isEdge(route) ? moves.has(route.from) || moves.has(route.to) : moves.has(id);
}

/** By the bubble or route that they belong to. */
const floorsOf = remembered((atlas: Atlas) =>
  grouped(
    (atlas.frame.picture.floors ?? []).map(({ element, points }) => [
      atlas.ancestorOf(element, 'bubble', 'route'),
      points,
    ]),
  ),
);

/** The outlines of the floors that go with some moves: each bubble's whole, and its routes' stretched to follow it. */
export function* movedFloorsOf(atlas: Atlas, moves: Moves, section: Section | undefined): Generator<Vector3[]> {
  function* moved(owner: string, shiftAt: (place: Point) => Point): Generator<Vector3[]> {
    for (const points of floorsOf(atlas).get(owner) ?? []) {
      const corners = pointsOf(points);
      const storey = storeyOfSpot(section?.storeys, new Box3().setFromPoints(corners).getCenter(new Vector3()));
      const shown = corners.flatMap((corner) => {
        const { x, y } = shiftAt({ x: corner.x, y: corner.z });
        return shownPlaceOf(section, corner, storey)?.add(new Vector3(x, 0, y)) ?? [];
      });
      if (shown.length === corners.length) yield shown;
    }
  }
  const outsideM = (id: string, place: Point): number => {
    const bubble = atlas.element(id);
    return bubble ? Math.max(0, distance(positionOf(bubble), place) - (ELEMENT.radius(bubble) ?? 0)) : 0;
  };
  for (const { id, type, from, to } of atlas.frame.graph.edges) {
    if (type !== 'route' || !(moves.has(from) || moves.has(to))) continue;
    yield* moved(id, (place) => {
      const [fromM, toM] = [outsideM(from, place), outsideM(to, place)];
      return between(moves.get(from) ?? ORIGIN, moves.get(to) ?? ORIGIN, fromM / (fromM + toM || 1));
    });
  }
  for (const [id, shift] of moves) yield* moved(id, () => shift);
}
