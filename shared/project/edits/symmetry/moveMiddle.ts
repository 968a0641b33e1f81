import { current } from 'immer';
import { centreOf, distance, dot, moved, offsetOf, ORIGIN, type Point } from '../../../geometry/plane';
import { elementId } from '../../../graph/elementId';
import { centreOfBubble } from '../../outlines';
import { PLACED_LISTS } from '../../records/placedSchema';
import type { Bubble, Edit, Project, Symmetry } from '../../schema';
import { imageOf, twinsOf } from '../../symmetry';
import { moveBubbles, tidyCoordinate, toCentimetres } from '../sketch/move';
import { shiftedPlace } from '../things/placed';

/** By each bubble's id: -1 in the half that was drawn first, 1 in the other, and 0 for one that is its own twin. */
type Halves = Map<string, number>;

/** The order of drawing misleads once both sides have been drawn on, and the place once the halves overlap. */
function halvesOf(project: Project, symmetry: Symmetry): Halves {
  const { bubbles, routes } = project;
  const twins = twinsOf(project);
  const order = new Map<string | undefined, number>(bubbles.map(({ id }, at) => [elementId('bubble', id), at]));
  const byOrder: Halves = new Map(
    bubbles.map(({ id }, at) => [id, Math.sign(at - (order.get(twins.get(elementId('bubble', id))) ?? at))]),
  );
  const toTwin = (point: Point): Point => offsetOf(point, imageOf(symmetry, point));
  const toFirst = toTwin(
    imageOf(symmetry, centreOf(bubbles.filter(({ id }) => byOrder.get(id) === -1).map(centreOfBubble))),
  );
  const byPlace: Halves = new Map(
    bubbles.map((bubble) => [
      bubble.id,
      Math.sign(dot(toTwin(centreOfBubble(bubble)), toFirst)) || (byOrder.get(bubble.id) ?? 0),
    ]),
  );
  const crossingsOf = (halves: Halves): number =>
    routes.filter(({ from, to }) => halves.get(from) !== halves.get(to)).length;
  // Nobody draws one half with its bubbles on top of each other.
  const overlapsOf = (halves: Halves): number => {
    const first = bubbles.filter(({ id }) => halves.get(id) === -1);
    const overlap = (one: Bubble, other: Bubble): boolean =>
      distance(centreOfBubble(one), centreOfBubble(other)) < one.radius + other.radius;
    return first.filter((one) => first.some((other) => other !== one && overlap(one, other))).length;
  };
  const lead = crossingsOf(byPlace) - crossingsOf(byOrder) || overlapsOf(byPlace) - overlapsOf(byOrder);
  return lead > 0 ? byOrder : byPlace;
}

/** Puts the middle of the symmetry there. The half that was drawn first stays, and the other follows. */
export const moveMiddle =
  ({ x, y }: Point): Edit =>
  (draft) => {
    const project = current(draft);
    const { symmetry, bubbles } = project;
    if (!symmetry) return;
    const next = { ...symmetry, x: tidyCoordinate(x), y: tidyCoordinate(y) };
    const shift = offsetOf(imageOf(symmetry, ORIGIN), imageOf(next, ORIGIN));
    const halves = halvesOf(project, symmetry);
    const halfOf = (id: string): number => halves.get(id) ?? 0;
    const halfNear = (point: Point): number =>
      bubbles
        .toSorted((a, b) => distance(centreOfBubble(a), point) - distance(centreOfBubble(b), point))
        .map(({ id }) => halfOf(id))
        .at(0) ?? 0;
    function followed(point: Point, half: number): Point {
      const to = moved(point, shift, (1 + Math.sign(half)) / 2);
      return { x: toCentimetres(to.x), y: toCentimetres(to.y) };
    }

    moveBubbles(new Map(bubbles.map((bubble) => [bubble.id, followed(centreOfBubble(bubble), halfOf(bubble.id))])))(
      draft,
    );
    for (const [at, { from, to, waypoints }] of project.routes.entries()) {
      const bends = waypoints.map(([x, y]) => followed({ x, y }, halfOf(from) + halfOf(to)));
      if (bends.length > 0) draft.routes[at].waypoints = bends.map(({ x, y }) => [x, y]);
    }
    for (const list of Object.values(PLACED_LISTS)) {
      for (const [at, placed] of project[list].entries()) {
        if (placed.bubble !== undefined) continue;
        const to = followed(placed, halfNear(placed) - halfNear(imageOf(symmetry, placed)));
        // A gate's anchor goes too, or the gate would be carried a second time by its threshold.
        Object.assign(draft[list][at], shiftedPlace(placed, offsetOf(placed, to)));
      }
    }
    draft.symmetry = next;
  };
