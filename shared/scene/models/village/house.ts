import { atan2, length2, TAU } from '../../../geometry/maths';
import type { Vec3 } from '../../../geometry/vec3';
import { BARK, DARKNESS, GLOW, GOLD, LEAF, OLD_STONE, PINK, RED, STONE, TIMBER, WHITE } from '../palette';
import { around, join, pair, repeat, vary, type Shape } from '../shape';
import { block, box, drum, lathe, slab } from '../solids';
import { archedPlate, keyedPick, plate, stones } from './masonry';
import { PAINTS, ROOFS, WALLS } from './styles';

export interface HouseDoor {
  /** In quarter turns from the front. */
  side: number;
  /** From the middle of that side. */
  alongM: number;
  /** Of the ground before it. */
  sillY: number;
}

export interface House {
  widthM: number;
  depthM: number;
  storeys: number;
  walls: keyof typeof WALLS;
  roof: keyof typeof ROOFS;
  hasBelfry: boolean;
  doors: HouseDoor[];
  /** How far the ground falls under it. */
  footingM: number;
  seed: number;
}

/** Eaves are out of a jump's reach. */
const GROUND_STOREY_M = 3;
const UPPER_STOREY_M = 2.2;
const PLINTH_M = 0.6;
const OVERHANG_M = 0.36;
const BEAM_M = 0.09;

function windowOf({ walls, seed }: House, key: number): Shape {
  const paint = keyedPick(PAINTS, seed, 1);
  const glass = vary(0, 1, seed, key, 2) < 0.6 ? GLOW : DARKNESS;
  if (walls === 'adobe')
    return join(archedPlate(0.4, -0.5, 0.55, 0.04).paint(paint), archedPlate(0.28, -0.38, 0.43, 0.05).paint(glass));
  const bloom = (at: number): Shape =>
    plate(-0.08, 0.08, -0.08, 0.08, 0.09)
      .roll(45)
      .move(0.22 * at - 0.33, vary(-0.44, -0.34, key, at), 0)
      .paint(keyedPick([PINK, RED, WHITE], seed, at));
  return join(
    plate(-0.4, 0.4, -0.48, 0.48, 0.05).paint(TIMBER),
    pair((x) => pair((y) => plate(-0.14, 0.14, -0.18, 0.18, 0.06).move(0.17 * x, 0.21 * y, 0))).paint(glass),
    pair((side) => plate(-0.15, 0.15, -0.46, 0.46, 0.06).move(0.57 * side, 0, 0)).paint(paint),
    vary(0, 1, seed, key, 3) < 0.5
      ? join(
          plate(-0.46, 0.46, -0.7, -0.52, 0.08).paint(BARK),
          plate(-0.5, 0.5, -0.54, -0.38, 0.07).paint(LEAF),
          repeat(4, bloom),
        )
      : join(),
  );
}

const doorOf = ({ seed }: House, { alongM, sillY }: HouseDoor): Shape =>
  join(
    archedPlate(0.74, -0.5, 2.36, 0.06).paint(STONE),
    archedPlate(0.57, -0.5, 2.19, 0.07)
      .paint(keyedPick(PAINTS, seed, 1))
      .darken(0.8),
    repeat(3, (at) => plate(-0.012, 0.012, 0, 2.08, 0.08).move(0.28 * (at - 1), 0, 0)).paint(TIMBER),
    plate(0.36, 0.46, 1, 1.1, 0.08).paint(GOLD),
  ).move(alongM, sillY, 0);

/** What shows of the stuff that one storey of one side is made of. */
function facingOf(
  { walls, seed }: House,
  color: Vec3,
  widthM: number,
  fromY: number,
  toY: number,
  bays: number,
): Shape {
  const halfM = widthM / 2;
  const key = seed + Math.round(9 * (widthM + fromY));
  if (walls === 'planks') {
    const boards = Math.round((toY - fromY) / 0.3);
    const boardM = (toY - fromY) / boards;
    return repeat(boards, (at) =>
      plate(-halfM, halfM, fromY + at * boardM + 0.04, fromY + (at + 1) * boardM, 0.02)
        .paint(color)
        .darken(vary(0.9, 1.3, key, at)),
    );
  }
  if (walls !== 'timber') return stones(widthM, fromY, toY, color, key, walls === 'stone' ? 0.6 : 0.08);
  return join(
    repeat(bays + 1, (at) =>
      plate(-BEAM_M, BEAM_M, fromY, toY, 0.03).move((at / bays - 0.5) * (widthM - BEAM_M), 0, 0),
    ),
    plate(-halfM, halfM, toY - 2 * BEAM_M, toY, 0.035),
    plate(-halfM, halfM, fromY, fromY + 2 * BEAM_M, 0.035),
  ).paint(TIMBER);
}

/** The eaves are where the floor of one storey more would be. */
export const floorY = (storey: number): number => (storey === 0 ? 0 : GROUND_STOREY_M + (storey - 1) * UPPER_STOREY_M);

export const storeysBelowRoof = (eavesM: number): number =>
  1 + Math.max(0, Math.round((eavesM - GROUND_STOREY_M) / UPPER_STOREY_M));

function sideOf(house: House, color: Vec3, side: number): Shape {
  const { seed, storeys, footingM } = house;
  const [widthM, depthM] = side % 2 ? [house.depthM, house.widthM] : [house.widthM, house.depthM];
  const doors = house.doors.filter((door) => door.side === side);
  const bays = Math.max(2, Math.floor(widthM / 1.75));
  const bayOf = (storey: number, bay: number): Shape => {
    const [x, key] = [((bay + 0.5) / bays - 0.5) * widthM, 100 * side + 10 * storey + bay];
    const y = floorY(storey) + (storey === 0 ? 1.8 : 1.15);
    if (storey === 0 && doors.some(({ alongM }) => Math.abs(alongM - x) < 1.45)) return join();
    if (side === 0 || vary(0, 1, seed, key) < 0.7) return windowOf(house, key).move(x, y, 0);
    if (house.walls !== 'timber') return join();
    const brace = plate(-0.07, 0.07, -1.25, 1.25, 0.025).roll(bay % 2 ? 40 : -40);
    return brace.move(x, y, 0).paint(TIMBER);
  };
  return join(
    stones(widthM, -footingM, PLINTH_M, OLD_STONE, seed + side, 0.7),
    repeat(storeys, (storey) =>
      join(
        facingOf(house, color, widthM, Math.max(PLINTH_M, floorY(storey)), floorY(storey + 1), bays),
        repeat(bays, (bay) => bayOf(storey, bay)),
      ),
    ),
    ...doors.map((door) => doorOf(house, door)),
  )
    .move(0, 0, depthM / 2)
    .turn(90 * side);
}

/** Two slopes and their gables, with the ridge along Z and the eaves at the origin's height. */
function gabledRoof(house: House, wall: Vec3, spanM: number, lengthM: number, riseM: number): Shape {
  const { seed, roof } = house;
  const [color, isThatch] = [keyedPick(ROOFS[roof], seed, 4), roof === 'thatch'];
  const slopeM = length2(spanM / 2, riseM) * (1 + (2 * OVERHANG_M) / spanM);
  const fullM = lengthM + 2 * OVERHANG_M;
  const [courses, across] = isThatch ? [3, 1] : [Math.round(slopeM / 0.6), Math.round(fullM / 0.8)];
  const [courseM, thickM] = [slopeM / courses, isThatch ? 0.36 : 0.1];
  const piece = (side: number, course: number, at: number): Shape =>
    block(courseM + 0.1, fullM / across, 0, thickM + vary(0, 0.03, seed, side, course, at), isThatch ? 0.15 : 0.03)
      .roll(-6)
      .move((course + 0.5) * courseM - 0.04, 0.06, ((at + 0.5) / across - 0.5) * fullM)
      .paint(color)
      .darken(vary(0.8, 1.1, seed, side, at, course));
  const slope = (side: number): Shape =>
    repeat(courses, (course) => repeat(across, (at) => piece(side, course, at)))
      .roll((360 / TAU) * atan2(riseM, spanM / 2))
      .move(0, riseM, 0);
  const loft = join(
    archedPlate(0.36, 0.2 * riseM, 0.2 * riseM + 0.85, 0.04).paint(TIMBER),
    archedPlate(0.24, 0.2 * riseM + 0.1, 0.2 * riseM + 0.74, 0.05).paint(GLOW),
  );
  const framing = join(
    plate(-BEAM_M, BEAM_M, 0, riseM, 0.02),
    plate(-0.19 * spanM, 0.19 * spanM, 0.6 * riseM - BEAM_M, 0.6 * riseM + BEAM_M, 0.03),
    pair((side) => plate(-BEAM_M, BEAM_M, 0, 0.6 * riseM, 0.02).move(side * 0.17 * spanM, 0, 0)),
  ).paint(TIMBER);
  const gable = house.walls === 'timber' || house.walls === 'planks' ? join(loft, framing) : loft;
  return join(
    slab(lengthM, [-spanM / 2, 0], [spanM / 2, 0], [0, riseM]).paint(wall),
    around(2, (side) => join(slope(side), gable.move(0, 0, lengthM / 2))),
    drum(6, thickM + 0.08, -fullM / 2 - 0.03, fullM / 2 + 0.03)
      .pitch(90)
      .move(0, riseM + 0.12, 0)
      .paint(color)
      .darken(0.72),
  );
}

const chimneyOf = (toY: number): Shape =>
  join(
    box(0.8, 0.8, 0, toY, 0.85)
      .paint(STONE)
      .shade(toY - 2, toY, 0.7),
    block(0.86, 0.86, toY, toY + 0.18).paint(OLD_STONE),
    lathe(6, [0.2, toY], [0.16, toY + 0.55], [0, toY + 0.4]).paint(ROOFS.tile[1]),
  );

const belfryOf = (wall: Vec3, roof: Vec3): Shape =>
  join(
    box(1.4, 1.4, -1, 2).paint(wall),
    around(4, () => archedPlate(0.36, 0.8, 1.8, 0.71).paint(DARKNESS)),
    lathe(4, [0, 1.95], [1.35, 1.95], [0.6, 2.8], [0, 4.6]).paint(roof),
    lathe(4, [0, 4.4], [0.16, 4.7], [0, 5.2]).paint(GOLD),
  );

function pitchedTop(house: House, wall: Vec3): Shape {
  const { widthM, depthM, seed, hasBelfry } = house;
  const isGableFront = vary(0, 1, seed, 5) < 0.35;
  const [spanM, lengthM] = isGableFront ? [widthM, depthM] : [depthM, widthM];
  const riseM = spanM * vary(0.5, 0.64, seed, 6);
  const end = vary(0, 1, seed, 7) < 0.5 ? -1 : 1;
  const hasCrossGable = !isGableFront && vary(0, 1, seed, 8) < 0.6;
  return join(
    join(
      gabledRoof(house, wall, spanM, lengthM, riseM),
      chimneyOf(riseM + 0.6).move(0.16 * spanM, 0, end * (lengthM / 2 - 0.8)),
    ).turn(isGableFront ? 0 : 90),
    hasCrossGable
      ? gabledRoof(house, wall, 2.6, depthM / 2, 1.7).move(
          -end * vary(0, 0.18, seed, 9) * widthM,
          0.1,
          depthM / 4 + 0.02,
        )
      : join(),
    hasBelfry ? belfryOf(wall, keyedPick(ROOFS.slate, seed)).move(0, riseM, 0) : join(),
  );
}

/** A terrace behind a parapet, with the ends of its beams showing, and a dome or a stairhead. */
function flatTop({ widthM, depthM, seed, hasBelfry }: House, wall: Vec3): Shape {
  const parapet = (side: number): Shape => {
    const [longM, shortM] = side % 2 ? [depthM, widthM] : [widthM, depthM];
    const beam = (at: number): Shape => box(0.16, 0.7, -0.25, -0.09).move(((at + 0.5) / 5 - 0.5) * longM, 0, 0.2);
    return join(block(longM + 0.1, 0.36, 0, 0.5 + 0.02 * side).paint(wall), repeat(5, beam).paint(TIMBER)).move(
      0,
      0,
      shortM / 2 - 0.13,
    );
  };
  const dome = lathe(10, [1.5, 0], [1.55, 0.9], [1.3, 1.6], [0.75, 2.15], [0, 2.45]).soften();
  const stairhead = join(block(2.2, 2, 0, 1.9).paint(wall), archedPlate(0.42, 0, 1.55, 1.02).paint(DARKNESS));
  const isDomed = hasBelfry || vary(0, 1, seed, 5) < 0.3;
  return join(
    box(widthM - 0.2, depthM - 0.2, 0, 0.08).paint(ROOFS.flat[0]),
    around(4, parapet),
    hasBelfry
      ? dome.scale(1.25).paint(PAINTS[3])
      : (isDomed ? dome.scale(0.85).paint(WALLS.adobe[2]) : stairhead).move(vary(-1.2, 1.2, seed, 6), 0, -0.5),
  );
}

/** With its floor on the origin, and its front toward +Z. */
export function houseShape(house: House): Shape {
  const { widthM, depthM, storeys, footingM, seed } = house;
  const [wall, eavesY] = [keyedPick(WALLS[house.walls], seed), floorY(storeys)];
  return join(
    box(widthM, depthM, -footingM, PLINTH_M).paint(OLD_STONE).shade(-0.5, PLINTH_M, 0.7),
    box(widthM, depthM, PLINTH_M, eavesY).paint(wall).shade(0, eavesY, 0.8),
    repeat(4, (side) => sideOf(house, wall, side)),
    (house.roof === 'flat' ? flatTop : pitchedTop)(house, wall).move(0, eavesY, 0),
  );
}
