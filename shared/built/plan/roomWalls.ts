import { between, distance, type Point } from '../../geometry/plane';
import type { Post } from '../../scene/post';
import type { CellOwners } from './cellOwners';
import { DOORSTEP_M, isOpenAir, lowestOf, postAtCell, type Opening, type Room } from './floorPlan';
import { alongOf, faceOf, lengthOfSpan, middleOfSpan, SIDES, type Grid, type Side, type Span } from './grid';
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

/** From a room's middle to a door that looks out of it. Where a corner may be cut out, it keeps to the arms. */
export function walkToDoor(grid: Grid, owners: CellOwners, room: Room, door: Span): Post[] {
  const step = middleOfSpan(door, -DOORSTEP_M / grid.gridM);
  const corner = door.side % 2 === 0 ? { x: room.x, y: step.y } : { x: step.x, y: room.y };
  const isWhole = SIDES.every(
    (side) => lengthOfSpan(wallOf(owners, room, side)) === lengthOfSpan(faceOf(room.box, side, 0)),
  );
  const square = between(step, corner, Math.min(1, 1 / grid.gridM / (distance(step, corner) || 1)));
  return [room, isWhole ? square : corner, step, middleOfSpan(door)].map((point) =>
    postAtCell(grid, point, door.storey),
  );
}

/** The most that a door in rock can be, since the cave narrows toward it. */
const IN_ROCK = { narrowerM: 2.4, lowerM: 1.3 };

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
    topM: Math.min(topM, grid.storeyM - IN_ROCK.lowerM),
  };
}

export const imageOfOpening = (flip: Point, opening: Opening): Opening => ({
  ...imageOfSpan(flip, opening),
  offsetM: opening.offsetM * alongOf(opening, flip),
});
