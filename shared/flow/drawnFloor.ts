import { distance, moved, type Point } from '../geometry/plane';
import {
  areaWithin,
  depthIn,
  narrowsOf,
  placeWithin,
  segmentsOf,
  selfCrossingOf,
  type Polygon,
} from '../geometry/polygon';
import type { GraphNode } from '../graph/elements';
import { nameOf, positionOf } from '../graph/read';
import { heartDepthIn } from '../project/outlines';
import type { Problem } from '../project/problem';
import type { Space } from '../vocabulary/builtWords';
import { BUBBLE, FLOW_RANGES } from '../vocabulary/flowKinds';
import { Twins } from './twins';
import { titleOf, type Place, type WayBetween } from './ways';

/** A bubble's outline, as it is built. */
export interface DrawnFloor {
  /** On the map. */
  outline: Point[];
  /** Where its routes meet: the bubble's centre or, if that is not well inside, the nearest place that is. */
  heart: Point;
}

const LEAST = { land: { areaM2: 60, widthM: 5 }, built: { areaM2: 9, widthM: 2 } };
/** Other programs may count on a bubble's marker being this near to its centre. */
const FURTHEST_HEART_M = 5;

export const nearPlace = ({ x, y }: Point): string => `near x ${Math.round(x)}, y ${Math.round(y)}`;

export const outlineProblem = (
  { id, name }: Pick<Place, 'id' | 'name'>,
  severity: Problem['severity'],
  finding: string,
): Problem => ({ kind: 'outline', severity, message: `The outline of "${name}" ${finding}`, elements: [id] });

/** An outline that cannot be built is reported, and its bubble is built as one that has none. */
export function drawnFloorOf(
  bubble: GraphNode | undefined,
  space: Space,
  report: (problem: Problem) => void,
): DrawnFloor | undefined {
  const offsets = BUBBLE.outline(bubble);
  if (!bubble || offsets.length === 0) return undefined;
  const [centre, named] = [positionOf(bubble), { id: bubble.id, name: nameOf(bubble) }];
  const refuse = (cause: string, remedy: string): undefined =>
    void report(outlineProblem(named, 'error', `${cause}, so it was not followed. ${remedy}`));
  const warn = (finding: string): void => report(outlineProblem(named, 'warning', finding));
  const { outlineCorners, offsetM } = FLOW_RANGES;
  if (
    offsets.length > outlineCorners.most ||
    !offsets.every(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= offsetM.most)
  )
    return refuse(
      'is too large',
      `Give it at most ${outlineCorners.most} corners, within ${offsetM.most} m of its centre.`,
    );

  // A list of corners often ends with its first again.
  const outline = segmentsOf(offsets).flatMap(([corner, next]) =>
    distance(corner, next) > 0.01 ? moved(centre, corner, 1) : [],
  );
  const crossing = selfCrossingOf(outline);
  if (crossing) return refuse(`crosses itself ${nearPlace(crossing)}`, 'Move or remove a corner there.');
  const [{ areaM2, widthM }, { wantedM, leastM }] = [LEAST[space === 'land' ? 'land' : 'built'], heartDepthIn(space)];
  if (areaWithin(outline) < areaM2) return refuse('is too small', `Make it at least ${areaM2} m².`);
  const heart = placeWithin(outline, centre, wantedM);
  if (depthIn(outline, heart) < leastM)
    return refuse('is too thin', `Make it at least ${2 * wantedM} m wide somewhere.`);

  const narrows = narrowsOf(outline, widthM);
  if (narrows)
    warn(
      `has sides only ${narrows.widthM.toFixed(1)} m apart ${nearPlace(narrows)}, and may not be followed there. Keep them ${widthM} m apart.`,
    );
  if (distance(heart, centre) > FURTHEST_HEART_M)
    warn(
      `does not hold its centre, so its routes meet ${nearPlace(heart)}. Draw it round the centre, or drag any of its corners.`,
    );
  return { outline, heart };
}

export function misplaced(way: WayBetween, what: string, byM: number, remedy: string): Problem {
  const message = `${titleOf(way)} has ${what} ${Math.round(byM)} m from where it was put. ${remedy}`;
  return { kind: 'misplaced', severity: 'warning', message, elements: [way.route ?? way.from.id] };
}

type Outlined = Place & { outline?: Polygon };

/** The routes of twins are images of each other, so their outlines must be too. */
export function unevenOutline(place: Outlined, all: readonly Outlined[], twins: Twins): Problem[] {
  const twin = all.find(({ id }) => id === twins.of(place.id)?.id);
  const isOnTwin = (corner: Point): boolean => Math.abs(depthIn(twin?.outline ?? [], twins.image(corner))) < 0.3;
  if (!place.outline || !twins.of(place.id) || (twin?.outline && place.outline.every(isOnTwin))) return [];
  const finding =
    twin === place
      ? 'lies on the mirror, and differs on its two sides. Draw them alike.'
      : 'is not the image of its twin’s. Drag any of its corners, and the twin follows.';
  return [outlineProblem(place, 'warning', finding)];
}
