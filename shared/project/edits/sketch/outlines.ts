import { current } from 'immer';
import { between, distance, offsetOf, type Point } from '../../../geometry/plane';
import { depthIn, placeWithin, selfCrossingOf, type Polygon } from '../../../geometry/polygon';
import { elementId } from '../../../graph/elementId';
import {
  centreOfBubble,
  heartDepthIn,
  outlineOf,
  radiusOfOutline,
  ROUTE_ENDS,
  wantedDoorOf,
  type RouteEnd,
} from '../../outlines';
import { LIMITS } from '../../records/limits';
import type { Bubble, Edit, Project } from '../../schema';
import { rangesIn, spaceOfZone } from '../../spaces';
import { imageOf, twinsOf } from '../../symmetry';
import { assign, changeFields } from '../change';
import { tidyCoordinate } from './move';

/** A corner or a door as the file keeps it: to a centimetre, with halves rounded alike to each side of the centre. */
export function tidyOffset({ x, y }: Point): [number, number] {
  const tidy = (valueM: number): number =>
    (Math.sign(valueM) * Math.round(100 * Math.min(Math.abs(valueM), LIMITS.offsetM.most))) / 100 + 0;
  return [tidy(x), tidy(y)];
}

/** Where a bubble lies on the mirror and its outline was even, the image of each corner that has moved follows it. */
function keptEven(project: Project, bubble: Bubble, corners: Polygon): Polygon {
  const [{ symmetry }, was, id] = [project, outlineOf(bubble), elementId('bubble', bubble.id)];
  if (!symmetry || was?.length !== corners.length || twinsOf(project).get(id) !== id) return corners;
  const isSame = (one: Point, other: Point): boolean => distance(one, other) < 0.005;
  const images = was.map((corner) => was.findIndex((other) => isSame(other, imageOf(symmetry, corner))));
  if (images.includes(-1)) return corners;
  return corners.map((corner, at) => {
    const image = imageOf(symmetry, corners[images[at]]);
    if (images[at] === at) return between(corner, image, 0.5);
    return isSame(corner, was[at]) ? image : corner;
  });
}

/**
 * Gives a bubble an outline, from corners on the map. Its radius follows. A centre that would be left outside is brought
 * in, while the outline, the doors and all that stands there stay where they are.
 */
export const setOutline =
  (id: string, drawn: Polygon): Edit =>
  (draft) => {
    const project = current(draft);
    const at = project.bubbles.findIndex((bubble) => bubble.id === id);
    if (at < 0) return;
    const bubble = project.bubbles[at];
    const [corners, was] = [keptEven(project, bubble, drawn), centreOfBubble(bubble)];
    const { wantedM } = heartDepthIn(spaceOfZone(project, bubble.zone));
    const heart =
      selfCrossingOf(corners) || depthIn(corners, was) >= wantedM
        ? was
        : placeWithin(corners, was, radiusOfOutline(corners));
    const centre = { x: tidyCoordinate(heart.x), y: tidyCoordinate(heart.y) };
    assign(draft.bubbles[at], {
      ...centre,
      outline: corners.map((corner) => tidyOffset(offsetOf(centre, corner))),
      radius: Math.max(radiusOfOutline(corners), rangesIn(spaceOfZone(project, bubble.zone)).radiusM.least),
    });
    for (const route of heart === was ? [] : project.routes)
      for (const end of ROUTE_ENDS) {
        const door = route[end] === id && wantedDoorOf(route, end, bubble);
        if (door) moveDoor(route.id, end, door)(draft);
      }
  };

/** Its doors go too. */
export const removeOutline =
  (id: string): Edit =>
  (draft) => {
    changeFields('bubbles', [id], { outline: undefined })(draft);
    for (const route of draft.routes)
      for (const end of ROUTE_ENDS) if (route[end] === id) assign(route, { [`${end}Door`]: undefined });
  };

/** To a place on the map or, without one, back to wherever Craton chooses. */
export const moveDoor =
  (routeId: string, end: RouteEnd, place: Point | undefined): Edit =>
  (draft) => {
    const route = draft.routes.find(({ id }) => id === routeId);
    const bubble = draft.bubbles.find(({ id }) => id === route?.[end]);
    if (route && bubble)
      assign(route, { [`${end}Door`]: place && tidyOffset(offsetOf(centreOfBubble(bubble), place)) });
  };

/** A quarter turn clockwise about its centre, with its doors. */
export const turnOutline =
  (id: string): Edit =>
  (draft) => {
    const turned = ([x, y]: readonly number[]): [number, number] => [0 - y, x];
    for (const bubble of draft.bubbles)
      if (bubble.id === id && bubble.outline) bubble.outline = bubble.outline.map(turned);
    for (const route of draft.routes)
      for (const end of ROUTE_ENDS) {
        const door = route[`${end}Door`];
        if (door && route[end] === id) route[`${end}Door`] = turned(door);
      }
  };
