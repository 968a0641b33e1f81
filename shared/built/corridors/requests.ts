import { keyedUnit } from '../../geometry/hash';
import { lerp, sin } from '../../geometry/maths';
import {
  between,
  boxOf,
  direction,
  distance,
  grown,
  middleOf,
  moved,
  movedAside,
  segmentCrossing,
  type Box,
  type Point,
  type Segment,
} from '../../geometry/plane';
import type { SpatialIndex } from '../../geometry/spatialIndex';
import type { GraphEdge } from '../../graph/elements';
import { leastBy } from '../../graph/lists';
import { PASSAGE } from '../../vocabulary/builtKinds';
import type { BuiltSpace } from '../../vocabulary/builtWords';
import type { BuiltWay } from '../plan/builtSketch';
import { ownersOf, type CellOwners } from '../plan/cellOwners';
import { isOpenAir, type Compartment, type FloorPlan, type Room } from '../plan/floorPlan';
import {
  alongOf,
  beyond,
  blockAround,
  blockOf,
  BOUND_OF_SIDE,
  cellsFor,
  faceOf,
  fromBehind,
  HALF_WALL_M,
  inCells,
  lengthOfSpan,
  mapPointOf,
  middleOfSpan,
  overlap,
  SIDES,
  signOf,
  STEP_X,
  STEP_Y,
  type Block,
  type Grid,
  type Span,
} from '../plan/grid';
import { imageOfBlock, imageOfSide } from '../plan/mirror';
import { sizeOfHall } from '../plan/obstacleHalls';
import { outerWallsOf, wantedDoorIn } from '../plan/roomWalls';
import { lengthOfClimb, sizeOfWinding, type StraightClimb, type WindingClimb } from '../plan/stairs';
import type { DoorMove } from '../repairs';
import type { PathRequest } from './negotiate';
import { backward, imageOfPieces, oneAfter, passagePiecesOf, type Pieces } from './pieces';
import { squareAt, tollOn, type Climb, type CorridorPath, type CorridorSearch, type Terminal } from './search';

/** What each way asks of the search. */

export interface WayToLay {
  way: BuiltWay;
  passage: GraphEdge | undefined;
  /** The room that the search starts at, and the one that it ends at, unless that end is on the land or on the mirror. */
  start: Room;
  end?: Room;
  /** Whether the search runs against the way, since that starts on the land. */
  isBackward: boolean;
  /** It is its own twin and crosses the mirror, so only its first half is searched for. */
  isHalf: boolean;
  hasTwin: boolean;
  width: number;
  runM: number;
  seed: number;
  /** What the land has asked its forecourt to keep clear of. */
  shunned: readonly Pick<DoorMove, 'from' | 'clearM'>[];
}

/** A cave's corridor has rock within its own cells, and never narrows past its door. */
const CAVE = { rockM: 2, besideDoorM: 1.2 };
const ELBOW_ROOM_M: Record<BuiltSpace, number> = { rooms: 0, caves: 2, streets: 7 };
const TURN_COSTS: Record<BuiltSpace, number> = { rooms: 4, caves: 0.05, streets: 9 };
const CLIMB_COST = { wanted: 8, other: 30 };
/** For each cell that a door lies from the middle of its room. */
const OFF_CENTRE_COST = 1.15;
/** For each cell that a door lies from where it was put, and how far it may give way to another, in widths of its corridor. */
const OFF_WANTED = { cost: 12, mostWidths: 1.2 };
/** For each cell of a corridor over a room that is open to the sky. */
const SKY_TOLL = 2;
const ELBOW_TOLL = 0.04;
/** For each cell of the path to an outer door, against 1 of corridor: a tunnel runs out to meet it, and a building does not. */
const PATH_COST = { underground: 1.5, aboveGround: 0.8 };
/**
 * A door counts as this much further from its place on the land if other ways make a ring or a bay between them, and for each
 * place that the land has asked it to keep clear of.
 */
const HINDRANCE_M = 200;
/** What is kept empty before a door to the land, how far out the land has its middle, and how far the door may be brought out from its room. */
export const FORECOURT_M = { side: 16, middle: 3, furthest: 40 };

export function widthOf(grid: Grid, passage: GraphEdge | undefined, isOwnTwin: boolean): number {
  const widthM = PASSAGE.width(passage) ?? grid.corridorM;
  const isRock = PASSAGE.space(passage) === 'caves' || PASSAGE.hewn(passage);
  const leastM = isRock
    ? Math.max(widthM, grid.doorWidthM + CAVE.besideDoorM) + CAVE.rockM
    : Math.max(widthM, grid.doorWidthM + 2 * HALF_WALL_M);
  const width = cellsFor(grid, leastM);
  // Only an even width can lie evenly about a line of the grid.
  return isOwnTwin ? width + (width % 2) : width;
}

function climbsOf(grid: Grid, { way, passage, runM }: WayToLay): Climb[] {
  const straight = (kind: StraightClimb, cost: number): Climb => ({
    kind,
    cost,
    length: lengthOfClimb(grid, kind, runM),
  });
  const winding = (kind: WindingClimb, cost: number): Climb => ({ kind, cost, ...sizeOfWinding(grid, kind, runM) });
  const { wanted, other } = CLIMB_COST;
  if (way.link) return [winding('shaft', wanted), straight('flight', other)];
  const isChosen = way.form === 'spiral' || way.form === 'ramp';
  const climbs = {
    stairs: [straight('flight', wanted), winding('well', other)],
    well: [winding('well', wanted), straight('flight', other)],
    spiral: [winding('spiral', wanted), ...(isChosen && PASSAGE.rise(passage) ? [] : [straight('flight', other)])],
    ramp: [straight('ramp', wanted), ...(isChosen ? [] : [winding('spiral', 2 * other)])],
  }[PASSAGE.climb(passage)];
  if (way.obstacle)
    return [
      ...climbs,
      { kind: 'obstacle', cost: wanted, ...sizeOfHall(grid, way.obstacle, PASSAGE.space(passage) === 'caves') },
    ];
  return dropsOn(grid, way, passage) ? [...climbs, straight('drop', wanted)] : climbs;
}

const DEEPEST_DROP_M = 6;

/** A storey that can be jumped back up, or is too deep to fall, makes no drop. */
const dropsOn = (
  { storeyM, parapetM }: Grid,
  { oneWay, from, to }: BuiltWay,
  passage: GraphEdge | undefined,
): boolean =>
  oneWay &&
  PASSAGE.drops(passage) &&
  from.space !== 'land' &&
  to.space !== 'land' &&
  storeyM <= DEEPEST_DROP_M &&
  storeyM > parapetM;

function mustOn(grid: Grid, { way, passage }: WayToLay): CorridorSearch['must'] {
  if (way.link || way.obstacle) return way.link ? 'shaft' : 'obstacle';
  return dropsOn(grid, way, passage) ? 'drop' : PASSAGE.turns(passage) ? 'turn' : undefined;
}

const poseBefore = (span: Span, width: number, cost: number, claim?: Block): Terminal => {
  const { minX: x, minY: y } = beyond(span, width);
  return { x, y, storey: span.storey, side: span.side, cost, claim };
};

/**
 * Every place along a room's walls where a corridor could begin. One that is wider than the wall covers it. For a door that
 * the designer has placed, they are only the nearest that are free.
 */
function terminalsAt(owners: CellOwners, room: Room, width: number, wanted: Point | undefined): Terminal[] {
  const doors = outerWallsOf(owners, room).flatMap((wall) => {
    const [least, most] = [Math.min(wall.first, wall.last - width), Math.max(wall.first, wall.last - width)];
    return Array.from({ length: lengthOfSpan(wall) > 0 ? most - least + 1 : 0 }, (_, at) => {
      const span = { ...wall, first: least + at, last: least + at + width };
      const aside = Math.abs(span.first + width / 2 - alongOf(wall, room.drawn ? middleOfSpan(wall) : room));
      return { span, cost: wanted ? OFF_WANTED.cost * distance(middleOfSpan(span), wanted) : OFF_CENTRE_COST * aside };
    });
  });
  if (!wanted) return doors.map(({ span, cost }) => poseBefore(span, width, cost));
  const free = doors.filter(({ span }) => owners.isFree(beyond(span, width)));
  const least = Math.min(...free.map(({ cost }) => cost));
  return free
    .filter(({ cost }) => cost - least <= OFF_WANTED.cost * OFF_WANTED.mostWidths * width)
    .map(({ span, cost }) => poseBefore(span, width, cost - least));
}

/** Where the first half of a way can meet its own image: at the centre of a turn, or anywhere on a mirror. */
function terminalsOnMirror(flip: Point, { start, width }: WayToLay, window: Box): Terminal[] {
  const isTurn = flip.x < 0 && flip.y < 0;
  return SIDES.filter((side) => imageOfSide(flip, side) !== side).flatMap((side) => {
    const { first, last } = isTurn ? { first: -width / 2, last: width / 2 } : faceOf(window, side, 0);
    return Array.from({ length: last - first - width + 1 }, (_, at) =>
      poseBefore({ side, line: 0, first: first + at, last: first + at + width, storey: start.box.low }, width, 0),
    );
  });
}

/** Whether a wall stands between two points, and one of them has walls on three sides or more. */
function isWalledOff(walls: readonly Segment[], one: Point, other: Point): boolean {
  const isCut = (from: Point, to: Point): boolean =>
    walls.some(([start, end]) => segmentCrossing(from, to, start, end));
  const isEnclosed = (point: Point): boolean =>
    SIDES.filter((side) => isCut(point, moved(point, { x: STEP_X[side], y: STEP_Y[side] }, 1e5))).length >= 3;
  return isCut(one, other) && (isEnclosed(one) || isEnclosed(other));
}

/** Doors to the land, each with an empty forecourt and nothing built between that and the open. */
function terminalsOutside(
  grid: Grid,
  obstacles: readonly Block[],
  joined: readonly (readonly [Room, Room])[],
  { way, start, width, isBackward, shunned }: WayToLay,
): Terminal[] {
  const land = inCells(grid, isBackward ? way.from : way.to);
  const inner = wantedDoorIn(grid, way, isBackward ? 'to' : 'from') ?? start;
  const [storey, size] = [Math.min(0, start.box.low), cellsFor(grid, FORECOURT_M.side)];
  const walls = joined.filter(([one, other]) => Math.max(one.box.low, other.box.low) >= storey);
  const steps = Array.from(
    { length: 9 },
    (_, at) => width + Math.round((at * cellsFor(grid, FORECOURT_M.furthest)) / 8),
  );
  return SIDES.flatMap((side) =>
    steps.flatMap((out) =>
      [0, -1, 1, -2, 2].flatMap((aside) => {
        const first = Math.round(alongOf({ side }, inner) - width / 2) + Math.round((aside * size) / 2);
        const door = {
          side,
          line: start.box[BOUND_OF_SIDE[side]] + signOf(side) * out,
          first,
          last: first + width,
          storey,
        };
        const wide = { ...door, first: first - ((size - width) >> 1), last: first + width + ((size - width) >> 1) };
        if (obstacles.some((block) => overlap(block, beyond(wide, 20 * size)))) return [];
        const middle = middleOfSpan(door, FORECOURT_M.middle / grid.gridM);
        const hindrances =
          Number(isWalledOff(walls, middle, land)) +
          shunned.filter(({ from, clearM }) => distance(from, mapPointOf(grid, middle)) < clearM).length;
        const path = distance(middleOfSpan(door, size), land) + hindrances * cellsFor(grid, HINDRANCE_M);
        const cost = PATH_COST[storey < 0 ? 'underground' : 'aboveGround'] * path;
        return poseBefore(fromBehind(door), width, cost, blockOf(beyond(wide, size), storey, storey + 1));
      }),
    ),
  );
}

/** A tunnel swings to each side in turn, by up to a share of the length of a swing. */
const MEANDER = { swingM: 19, aside: 0.3, pitchM: 3 };

const rimOf = ({ box, x, y }: Room, toward: Point): Point =>
  moved({ x, y }, direction({ x, y }, toward), Math.min(box.maxX - box.minX, box.maxY - box.minY) / 2);

/** A line that winds from one point to another. */
function meanderOf({ gridM }: Grid, from: Point, to: Point, seed: number): Point[] {
  const lengthM = distance(from, to) * gridM;
  const [swings, steps] = [Math.max(1, Math.round(lengthM / MEANDER.swingM)), Math.ceil(lengthM / MEANDER.pitchM) + 1];
  const hand = keyedUnit(seed, 'hand') < 0.5 ? 1 : -1;
  return Array.from({ length: steps + 1 }, (_, at) => {
    const swung = (swings * at) / steps;
    const reachM = (MEANDER.aside * lengthM * lerp(0.6, 1.2, keyedUnit(seed, Math.floor(swung)))) / swings;
    return movedAside(between(from, to, at / steps), from, to, (hand * reachM * sin(Math.PI * swung)) / gridM);
  });
}

/**
 * The line that a tunnel winds along, and where it may end. It has none if its ramps leave no room to wind. One to the land is
 * held to its best door, since winding is dear and would make the nearest win.
 */
function windingOf(
  grid: Grid,
  { start, end, width, runM, seed }: WayToLay,
  goals: Terminal[],
): Pick<CorridorSearch, 'course' | 'goals'> | undefined {
  const doorOf = (goal: Terminal): Point => middleOf(squareAt(goal, width));
  const goal = leastBy(goals, (each) => each.cost + distance(start, doorOf(each)));
  if (!goal) return undefined;
  const [from, to] = end ? [rimOf(start, end), rimOf(end, start)] : [rimOf(start, doorOf(goal)), doorOf(goal)];
  const ramps = Math.abs(goal.storey - start.box.low) * (lengthOfClimb(grid, 'ramp', runM) + 2 * width);
  return distance(from, to) < ramps
    ? undefined
    : { course: meanderOf(grid, from, to, seed), goals: end ? goals : [{ ...goal, cost: 0 }] };
}

/** Both halves of a way that crosses the mirror. */
export function wholeOf(flip: Point, { isHalf, width }: WayToLay, path: CorridorPath): Pieces {
  const pieces = passagePiecesOf(path, width);
  return isHalf ? oneAfter(pieces, backward(imageOfPieces(flip, pieces))) : pieces;
}

export function requestOf(
  plan: FloorPlan,
  flip: Point,
  index: SpatialIndex<Compartment>,
  joined: readonly (readonly [Room, Room])[],
  toLay: WayToLay,
): PathRequest {
  const { grid } = plan;
  const { way, passage, start, end, width } = toLay;
  const [owners, space] = [ownersOf(plan), PASSAGE.space(passage)];
  const drawn = way.waypoints.map((point) => inCells(grid, point));
  const waypoints = toLay.isBackward ? drawn.reverse() : toLay.isHalf ? drawn.slice(0, drawn.length >> 1) : drawn;
  const outside =
    end || toLay.isHalf
      ? []
      : terminalsOutside(
          grid,
          plan.rooms.map(({ box }) => box),
          joined,
          toLay,
        );
  const least = Math.min(...outside.map(({ cost }) => cost));
  const fixed = end
    ? terminalsAt(owners, end, width, wantedDoorIn(grid, way, 'to'))
    : outside.map((each) => ({ ...each, cost: each.cost - least }));
  const [starts, climbs, elbowRoom] = [
    terminalsAt(owners, start, width, wantedDoorIn(grid, way, toLay.isBackward ? 'to' : 'from')),
    climbsOf(grid, toLay),
    Math.round(ELBOW_ROOM_M[space] / grid.gridM),
  ];
  const around = blockAround([
    start.box,
    ...(end ? [end.box] : outside.flatMap(({ claim }) => claim ?? [])),
    ...[...waypoints, ...(toLay.isHalf ? [{ x: 0, y: 0 }] : [])].map((point) =>
      blockOf(boxOf([{ x: Math.round(point.x), y: Math.round(point.y) }]), start.box.low),
    ),
  ]);
  const winding = space === 'caves' && waypoints.length === 0 ? windingOf(grid, toLay, fixed) : undefined;
  return {
    elbowRoom,
    searchWithin(marginM) {
      const { below = 0, above = 0 } = way.obstacle
        ? sizeOfHall(grid, way.obstacle, PASSAGE.space(passage) === 'caves')
        : {};
      const spare = Math.max(below, above, 1) + Number(marginM > HARD_PRESSED_M);
      const window = blockOf(grown(around, cellsFor(grid, marginM) + width), around.low - spare, around.high + spare);
      const near = index.within(window);
      const others = near
        .filter(({ id }) => id !== start.id && id !== end?.id)
        .flatMap(({ blocks }) => (elbowRoom > 0 ? blocks : []));
      const skies = near.filter((each) => each.kind === 'room' && isOpenAir(each)).flatMap(({ blocks }) => blocks);
      return {
        window,
        width,
        starts,
        goals: toLay.isHalf ? terminalsOnMirror(flip, toLay, window) : fixed,
        waypoints,
        climbs,
        must: mustOn(grid, toLay),
        obstacles: near.flatMap(({ blocks }) => blocks),
        tolls: [
          ...skies.map((block) => tollOn(blockOf(block, block.high + 1, window.high), SKY_TOLL)),
          ...others.map((block) => tollOn(block, ELBOW_TOLL, elbowRoom)),
        ],
        turnCost: TURN_COSTS[space] / grid.gridM,
        ...((end || marginM <= HELD_TO_DOOR_M) && winding),
      };
    },
    cellsOf(path) {
      const own = [
        ...wholeOf(flip, toLay, path).pieces.map(({ blocks }) => blocks),
        ...(path.claim ? [[path.claim]] : []),
      ];
      return toLay.hasTwin ? [...own, ...own.map((blocks) => blocks.map((block) => imageOfBlock(flip, block)))] : own;
    },
  };
}

/** A way that has had to look this far around may also go a second storey out of its way. */
const HARD_PRESSED_M = 30;
/** A tunnel that has had to look further may go to any door to the land. One that is fought over is soon too dear to search for. */
const HELD_TO_DOOR_M = 20;
