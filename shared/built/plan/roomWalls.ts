import { clamp } from '../../geometry/maths';
import { between, distance, moved, type Point } from '../../geometry/plane';
import { lineWithin, placeWithin } from '../../geometry/polygon';
import { leastBy } from '../../graph/lists';
import type { RouteEnd } from '../../project/outlines';
import type { Post } from '../../scene/post';
import type { BuiltWay } from './builtSketch';
import type { CellOwners } from './cellOwners';
import { DOORSTEP_M, isOpenAir, lowestOf, postAtCell, type Opening, type Room } from './floorPlan';
import {
  alongOf,
  alongside,
  faceOf,
  inCells,
  lengthOfSpan,
  middleOfSpan,
  pointOn,
  shareFaces,
  SIDES,
  type Grid,
  type Side,
  type Span,
} from './grid';
import { imageOfSpan } from './mirror';

/** The longest stretch of one side of a room's box that is the room's own wall. */
export function wallOf(owners: CellOwners, { id, box }: Room, side: Side): Span {
  const face = faceOf(box, side, box.low);
  const longest = { ...face, last: face.first };
  for (let first = face.first, at = first; at < face.last; at++) {
    if (owners.beside(face, at, -0.5, box.low)?.id !== id) first = at + 1;
    else if (at + 1 - first > lengthOfSpan(longest)) {
      longest.first = first;
      longest.last = at + 1;
    }
  }
  return longest;
}

/** Those that a door can be in. */
export const outerWallsOf = (owners: CellOwners, room: Room): Span[] =>
  room.drawn?.walls ?? SIDES.map((side) => wallOf(owners, room, side));

/** Where the walls of two rooms lie against each other, looking out of the first. The longest comes first. */
export const sharedAmong = (own: readonly Span[], theirs: readonly Span[]): Span[] =>
  own
    .flatMap((wall) =>
      theirs.flatMap((other) => (other.side !== wall.side && shareFaces(wall, other) ? alongside(wall, other) : [])),
    )
    .sort((one, other) => lengthOfSpan(other) - lengthOfSpan(one));

export const nearestOnSpan = (span: Span, point: Point): Point =>
  pointOn(span, clamp(alongOf(span, point), span.first, span.last));

export const distanceToSpan = (span: Span, point: Point): number => distance(nearestOnSpan(span, point), point);

export const nearestSpanTo = (spans: readonly Span[], point: Point): Span | undefined =>
  leastBy(spans, (span) => distanceToSpan(span, point));

/** In cells: where the designer has put the door at one end of a way. */
export function wantedDoorIn(grid: Grid, way: BuiltWay, end: RouteEnd): Point | undefined {
  const offset = way[`${end}Door`];
  return offset && inCells(grid, moved(way[end], offset, 1));
}

/** How far the walk through a drawn room keeps from its walls. */
const WALK_CLEAR_M = 1.4;

/** From a room's middle to a door that looks out of it. Where a corner may be cut out, it keeps to the arms. */
export function walkToDoor(grid: Grid, owners: CellOwners, room: Room, door: Span): Post[] {
  const step = middleOfSpan(door, -DOORSTEP_M / grid.gridM);
  if (room.drawn) {
    const [{ edge }, clear] = [room.drawn, WALK_CLEAR_M / grid.gridM];
    const line = lineWithin(edge, room, placeWithin(edge, middleOfSpan(door, -clear), clear - 1e-6), clear);
    return [...line, step, middleOfSpan(door)].map((point) => postAtCell(grid, point, door.storey));
  }
  const corner = door.side % 2 === 0 ? { x: room.x, y: step.y } : { x: step.x, y: room.y };
  const isWhole = SIDES.every(
    (side) => lengthOfSpan(wallOf(owners, room, side)) === lengthOfSpan(faceOf(room.box, side, 0)),
  );
  const square = between(step, corner, Math.min(1, 1 / grid.gridM / (distance(step, corner) || 1)));
  return [room, isWhole ? square : corner, step, middleOfSpan(door)].map((point) =>
    postAtCell(grid, point, door.storey),
  );
}

/** A cave narrows toward a hole, which is this wide, and this far under the storey above. A door may ask for more. */
const IN_ROCK = { narrowerM: 2.4, lowerM: 1.3, leastHeightM: 2.3 };
/** The roof of a cave's mouth lies up to this far under the storey above. */
const MOUTH_ROOF_M = 0.7;

/** The highest that a hole in a cave's wall reaches, over its floor. */
export const topInRockM = ({ storeyM, doorHeightM }: Grid): number =>
  Math.min(storeyM - MOUTH_ROOF_M, Math.max(storeyM - IN_ROCK.lowerM, doorHeightM, IN_ROCK.leastHeightM));

/** An opening, made no larger than the compartments on its two sides allow. */
export function fitted(grid: Grid, owners: CellOwners, opening: Opening): Opening {
  const sides = [-0.5, 0.5].flatMap((out) => owners.under(middleOfSpan(opening, out), opening.storey) ?? []);
  const caves = sides.filter(({ space }) => space === 'caves').length;
  if (opening.form === 'none' && (caves === 2 || (sides.length === 2 && sides.every(isOpenAir))))
    return { ...opening, topM: Infinity };
  const ceilingsM = sides.map((side) => (side.ceilingM ?? Infinity) - (opening.storey - lowestOf(side)) * grid.storeyM);
  const topM = Math.min(opening.topM, ...ceilingsM);
  if (caves === 0) return { ...opening, topM };
  const widthM = Math.min(opening.widthM, Math.max(grid.doorWidthM, IN_ROCK.narrowerM));
  return {
    ...opening,
    form: opening.form === 'none' ? 'arch' : opening.form,
    widthM,
    topM: Math.min(topM, topInRockM(grid)),
  };
}

export const imageOfOpening = (flip: Point, opening: Opening): Opening => ({
  ...imageOfSpan(flip, opening),
  offsetM: opening.offsetM * alongOf(opening, flip),
});
