import { keyedUnit, mix, unit } from '../../geometry/hash';
import { lerp, square, TAU } from '../../geometry/maths';
import { distance, middleOf, offsetOf, type Point } from '../../geometry/plane';
import { SPOTS } from '../../vocabulary/builtWords';
import type { Furniture, RoomStyle } from '../../vocabulary/roomStyles';
import { markAt, type Marking } from '../cells/layCells';
import { isEnclosed, lowestOf } from '../plan/floorPlan';
import { areaOf, HALF_WALL_M, lengthOfSpan, pointOn, shareFaces, STEP_X, STEP_Y } from '../plan/grid';
import type { Interior } from '../plan/interior';
import { halfSizeOf, turnToward, type FloorSpace, type Standing } from './FloorSpace';

/** All that stands in one compartment. Places are in cells. */
export interface Furnished {
  standing: Standing[];
  /** They reach from the floor to the ceiling. */
  columns: Point[];
}

export const COLUMN_RADIUS_M = { built: 0.45, cave: 1.2 };
const COLUMN_PITCH_M = 4.5;
const LAMP_PITCH_M = 7;

/** Two rows down the length of the room, or a few by chance in a cave. */
function columnsIn(floor: FloorSpace): Point[] {
  const { grid, compartment } = floor.interior;
  const { box } = floor.spots;
  const isCave = compartment.space === 'caves';
  const radiusM = COLUMN_RADIUS_M[isCave ? 'cave' : 'built'];
  const sharesOver = (cells: number): number[] => {
    const count = Math.max(2, Math.round((cells * grid.gridM) / COLUMN_PITCH_M) - 1);
    return Array.from(
      { length: count },
      (_, at) => lerp(0.25, 0.75, at / (count - 1)) + (count > 2 ? (at / (count - 1) - 0.5) * 0.15 : 0),
    );
  };
  const [across, down] = [sharesOver(box.maxX - box.minX), sharesOver(box.maxY - box.minY)];
  const places = across.flatMap((x, column) =>
    down.flatMap((y, row) => {
      const isOuter =
        across.length >= down.length
          ? row === 0 || row === down.length - 1
          : column === 0 || column === across.length - 1;
      const jitter = (axis: string): number =>
        isCave ? 0.14 * (keyedUnit(compartment.seed, axis, column, row) - 0.5) : 0;
      const isWanted = isCave ? keyedUnit(compartment.seed, column, row) < 0.6 : isOuter;
      return isWanted
        ? [{ x: lerp(box.minX, box.maxX, x + jitter('x')), y: lerp(box.minY, box.maxY, y + jitter('y')) }]
        : [];
    }),
  );
  return places.flatMap((place) =>
    floor.hasRoom(place, radiusM) && floor.isOnFloor(place, radiusM + 0.6) ? floor.reserve(place, radiusM) : [],
  );
}

/** Places along the walls of the floor, about so far apart, for something of this half width and depth. */
function alongWalls(
  { grid, compartment, walls, openings, chamfers }: Interior,
  pitchM: number,
  halfM: Point,
): (Point & { turn: number })[] {
  const [half, out] = [(halfM.x + HALF_WALL_M) / grid.gridM, -(halfM.y + HALF_WALL_M + 0.02) / grid.gridM];
  return walls
    .filter(({ storey }) => storey === lowestOf(compartment))
    .flatMap((wall) => {
      const count = Math.round((lengthOfSpan(wall) * grid.gridM) / pitchM);
      const turn = turnToward({ x: -STEP_X[wall.side], y: -STEP_Y[wall.side] });
      return Array.from({ length: count }, (_, at) => lerp(wall.first, wall.last, (at + 0.5) / count))
        .filter((along) => along - half >= wall.first && along + half <= wall.last)
        .filter(
          (along) =>
            !openings.some((opening) => shareFaces(opening, { ...wall, first: along - half, last: along + half })),
        )
        .map((along) => ({ ...pointOn(wall, along, out), turn }))
        .filter((place) => chamfers.every((chamfer) => distance(chamfer, place) > chamfer.size + half));
    });
}

/** The middles of the floor's cells, the nearest to the middle of the room first. */
export function fromTheMiddle({ box }: Marking): Point[] {
  const middle = middleOf(box);
  const places = Array.from({ length: areaOf(box) }, (_, at) => ({
    x: box.minX + (at % (box.maxX - box.minX)) + 0.5,
    y: box.minY + Math.floor(at / (box.maxX - box.minX)) + 0.5,
  }));
  return places.sort((one, other) => distance(one, middle) - distance(other, middle));
}

function place(floor: FloorSpace, { model, at, density, scale = 1 }: Furniture, salt: number): void {
  const { interior, spots } = floor;
  const {
    grid,
    compartment: { seed, space },
  } = interior;
  const half = halfSizeOf(model);
  const isAtWall = at === 'wall' && space !== 'caves';
  const draw = ({ x, y }: Point, key = 0): number =>
    unit(mix(mix(mix(seed + key, salt), Math.round(4 * x)), Math.round(4 * y)));
  const middle = middleOf(spots.box);
  const places = isAtWall
    ? alongWalls(interior, 2 * scale * half.x + 0.3, { x: scale * half.x, y: scale * half.y })
    : fromTheMiddle(spots).map((each) => ({
        ...each,
        turn: at === 'middle' ? turnToward(offsetOf(each, middle)) : (TAU / 4) * Math.floor(4 * draw(each, 1)),
      }));
  const wanted = places.filter(({ x, y }) => markAt(spots, x, y) === SPOTS.indexOf(at === 'wall' ? 'wall' : 'open'));
  let left = Math.max(1, Math.round((density * areaOf(spots.box) * square(grid.gridM)) / 100));
  for (const each of at === 'middle' ? wanted : wanted.sort((one, other) => draw(one) - draw(other)))
    if (floor.tryToStand({ model, scale, ...each }, at === 'wall') && --left === 0) return;
}

export function furnish(floor: FloorSpace, style: RoomStyle, isBare: boolean): Furnished {
  const { interior } = floor;
  const { kind, space, purpose = 'plain', hasColumns } = interior.compartment;
  const isCave = space === 'caves';
  const columns =
    !isBare && kind === 'room' && (hasColumns || isCave) && isEnclosed(interior.compartment) ? columnsIn(floor) : [];
  const furniture = kind !== 'room' || isBare ? [] : isCave ? CAVE_FURNITURE : (style.furniture[purpose] ?? []);
  furniture.forEach((each, salt) => place(floor, each, salt));
  const hasLamps = !isCave && isEnclosed(interior.compartment) && (kind === 'room' || kind === 'corridor');
  const lamps = hasLamps
    ? alongWalls(interior, LAMP_PITCH_M, { x: 0.3, y: 0 }).map((each) => ({ model: style.lamp, scale: 1, ...each }))
    : [];
  return { standing: [...floor.standing, ...lamps], columns };
}

const CAVE_FURNITURE: Furniture[] = [
  { model: 'crystal', at: 'wall', density: 1, scale: 0.6 },
  { model: 'mushroom', at: 'wall', density: 2 },
];
