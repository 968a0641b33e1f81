import { keyedUnit, mix, unit } from '../../geometry/hash';
import { lerp, square, TAU } from '../../geometry/maths';
import { distance, middleOf, offsetOf, type Point } from '../../geometry/plane';
import type { Furniture } from '../../project/presets/furniture';
import type { RoomStyle } from '../../project/presets/roomStyles';
import { isHard } from '../../scene/models/catalogue';
import { SPOTS } from '../../vocabulary/builtWords';
import { isEnclosed, wallHeightOf, type Compartment } from '../plan/floorPlan';
import { balconiesIn, type Balcony } from './balcony';
import { AISLE_M, halfSizeOf, turnToward, type FloorSpace, type Standing } from './FloorSpace';
import { alongWalls, atTheHead, cellsIn, fromTheMiddle, inRows, sortedBy, stanceAt, type Stance } from './places';

/** All that stands in one compartment. Places are in cells. */
export interface Furnished {
  standing: Standing[];
  /** They reach from the floor to the ceiling. */
  columns: Point[];
  balconies: Balcony[];
  /** The colour of the team whose room it is. */
  dye?: string;
}

type Furnishing = Pick<RoomStyle, 'furniture' | 'lamp'>;

export const COLUMN_RADIUS_M = { built: 0.45, cave: 1.2 };
const COLUMN_PITCH_M = 4.5;
const LAMP_PITCH_M = 6;
/** Under the sky, things stand this far from a wall and from each other. */
const KERB = { outM: 0.9, pitchM: 7 };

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
  const patches = across.flatMap((x, column) =>
    down.flatMap((y, row) => {
      const isOuter =
        across.length >= down.length
          ? row === 0 || row === down.length - 1
          : column === 0 || column === across.length - 1;
      const jitter = (axis: string): number =>
        isCave ? 0.14 * (keyedUnit(compartment.seed, axis, column, row) - 0.5) : 0;
      if (!(isCave ? keyedUnit(compartment.seed, column, row) < 0.6 : isOuter)) return [];
      const halfM = { x: radiusM, y: radiusM };
      return { x: lerp(box.minX, box.maxX, x + jitter('x')), y: lerp(box.minY, box.maxY, y + jitter('y')), halfM };
    }),
  );
  return patches.flatMap((patch) => (floor.hasRoom(patch) && floor.isOnFloor(patch, 0.6) ? floor.reserve(patch) : []));
}

/** In the order in which they are tried. */
function placesFor(floor: FloorSpace, { model, at, scale }: Furniture, salt: number): Stance[] {
  const { interior, spots } = floor;
  const { seed, space, shape } = interior.compartment;
  const halfM = { x: scale * halfSizeOf(model).x, y: scale * halfSizeOf(model).y };
  const draw = ({ x, y }: Point, key = 0): number =>
    unit(mix(mix(mix(seed + key, salt), Math.round(4 * x)), Math.round(4 * y)));
  const shuffled = (places: Stance[]): Stance[] => sortedBy(places, (place) => draw(place));
  // A round room has no wall to head it, and has its middle instead.
  if (at === 'head' && shape !== 'round') return atTheHead(interior, halfM);
  if (at === 'wall' && space === 'streets')
    return shuffled(alongWalls(interior, KERB.pitchM, { x: halfM.x, y: KERB.outM }));
  if (at === 'wall' && space === 'rooms') return shuffled(alongWalls(interior, 2 * halfM.x + 0.1, halfM));
  if (at === 'rows') {
    const head = floor.standing.find(({ use }) => !use);
    const leastM = space === 'streets' ? KERB.pitchM : 0;
    const pitchM = {
      x: Math.max(leastM, 2 * halfM.x + 2 * AISLE_M),
      y: Math.max(leastM, 2 * halfM.y + AISLE_M + 0.01),
    };
    return shuffled(inRows(interior, spots, pitchM, head ? (TAU / 4) * Math.round(4 * (head.turn / TAU + 0.5)) : 0));
  }
  const spot = SPOTS.indexOf(at === 'wall' ? 'wall' : 'open');
  if (at === 'middle' || at === 'head') {
    const quarterToward = (cell: Point): number =>
      Math.round((4 * turnToward(offsetOf(cell, middleOf(spots.box)))) / TAU);
    return fromTheMiddle(spots, spot).map((cell) => stanceAt(cell, (TAU / 4) * quarterToward(cell)));
  }
  return shuffled(cellsIn(spots, spot).map((cell) => stanceAt(cell, (TAU / 4) * Math.floor(4 * draw(cell, 1)))));
}

function stand(floor: FloorSpace, furniture: Furniture, salt: number): void {
  const { model, at, density, scale, tints } = furniture;
  const { grid, compartment } = floor.interior;
  const isHung = at === 'wall' && !isHard(model) && !isEnclosed(compartment);
  if (isHung && scale * halfSizeOf(model).heightM > wallHeightOf(grid, compartment)) return;
  const areaM2 = floor.spots.values.filter(Boolean).length * square(grid.gridM);
  const tint = tints?.[(mix(compartment.seed, tints.length) >>> 0) % tints.length];
  let left = Math.max(1, Math.round((density * areaM2) / 100 / (floor.flip ? 2 : 1)));
  for (const place of placesFor(floor, furniture, salt))
    if (floor.tryToStand({ model, scale, tint, ...place }, at === 'wall' || at === 'head') && --left === 0) return;
}

function furnitureOf({ furniture }: Furnishing, { kind, space, purpose = 'plain' }: Compartment): Furniture[] {
  if (kind === 'room') return furniture[space === 'caves' ? 'cave' : purpose];
  return kind === 'corridor' && space === 'streets' ? furniture.street : [];
}

/** A room that `isBare` has nothing that could be climbed, or could hide anything. */
export function furnish(floor: FloorSpace, style: Furnishing, isBare: boolean): Furnished {
  const { interior } = floor;
  const { compartment } = interior;
  const { kind, space, purpose, hasColumns } = compartment;
  const isHall = !isBare && kind === 'room' && isEnclosed(compartment);
  const balconies = isHall && space === 'rooms' && purpose === 'stairHall' ? balconiesIn(floor) : [];
  const furniture = isBare ? [] : [...furnitureOf(style, compartment).entries()];
  // Columns make way for what heads the room, and all else makes way for them.
  for (const [salt, each] of furniture) if (each.at === 'head') stand(floor, each, salt);
  const columns = isHall && !compartment.outline && (hasColumns || space === 'caves') ? columnsIn(floor) : [];
  for (const [salt, each] of furniture) if (each.at !== 'head') stand(floor, each, salt);
  const hasLamps = space !== 'caves' && isEnclosed(compartment) && (kind === 'room' || kind === 'corridor');
  const lamps = (hasLamps ? alongWalls(interior, LAMP_PITCH_M, { x: 0.3, y: 0 }) : [])
    .filter((place) => floor.standing.every((other) => distance(other, place) * interior.grid.gridM > 1.2))
    .map((place) => ({ model: style.lamp, scale: 1, ...place }));
  return { standing: [...floor.standing, ...lamps], columns, balconies };
}
