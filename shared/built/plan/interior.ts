import { fingerprint } from '../../cache/fingerprint';
import { cos, lerp, sin, TAU } from '../../geometry/maths';
import { between, distance, distanceToSegment, type Point } from '../../geometry/plane';
import { append, grouped } from '../../graph/grouped';
import type { Post } from '../../scene/post';
import type { RoomShape } from '../../vocabulary/builtWords';
import { ownersOf, type CellOwners } from './cellOwners';
import { isEnclosed, isOpenAir, jambsOf, lowestOf, type Compartment, type FloorPlan, type Opening } from './floorPlan';
import {
  blockAround,
  faceOf,
  floorOf,
  fromBehind,
  inCells,
  middleOfSpan,
  SIDES,
  SLAB_M,
  storeyAt,
  type Grid,
  type Span,
} from './grid';

/** All that the inside of one compartment is made from, as plain data. */

/** What lies across a wall: the open, a place under the sky, or something with a roof. */
export type Across = 'open' | 'yard' | 'built';

/** How a wall ends: in a corner of the room, at a corner that juts into it, or in more wall. */
export type WallEnd = 'inner' | 'outer' | 'straight';

/** A straight wall that is the same all along. It looks out of its compartment. */
export interface Wall extends Span {
  across: Across;
  ends: [first: WallEnd, last: WallEnd];
  /** Whether the compartment goes on above it, and whether it does so under the cells across it. */
  isUnderOwn: boolean;
  isOverOwn: boolean;
  /** It stands under the sky, on something that a footing would break into. */
  isOverRoof: boolean;
}

/** A corner of a box that is filled in, from the floor to the ceiling. */
export interface Chamfer extends Point {
  /** Toward the room, along each axis. */
  inward: Point;
  size: number;
}

export interface Interior {
  grid: Grid;
  compartment: Compartment;
  walls: Wall[];
  /** Those in its walls, looking out. */
  openings: Opening[];
  chamfers: Chamfer[];
  /** In cells: the lines that the player walks or looks along in it. */
  lanes: [Point, Point][];
  /** What its noise is multiplied by, if it is an image. */
  flip: Point;
  key: string;
}

export const owns = ({ blocks }: Compartment, x: number, y: number, storey: number): boolean =>
  blocks.some(
    (block) =>
      block.low <= storey &&
      storey <= block.high &&
      block.minX <= x &&
      x < block.maxX &&
      block.minY <= y &&
      y < block.maxY,
  );

const acrossOf = (other: Compartment | undefined): Across =>
  isEnclosed(other) ? 'built' : isOpenAir(other) ? 'yard' : 'open';

/** A number that is alike along one wall of a compartment, and -1 where a face has none. */
function sortAt(owners: CellOwners, own: Compartment, face: Span, along: number): number {
  const { storey } = face;
  const other = owners.beside(face, along, 0.5, storey);
  if (other === own || owners.beside(face, along, -0.5, storey) !== own) return -1;
  const below = owners.beside(face, along, 0.5, storey - 1);
  const isOverRoof =
    !isEnclosed(own) && (isEnclosed(below) || isEnclosed(owners.beside(face, along, -0.5, storey - 1)));
  return (
    8 * (isEnclosed(other) ? 2 : Number(isOpenAir(other))) +
    4 * Number(isOverRoof) +
    2 * Number(owners.beside(face, along, -0.5, storey + 1) === own) +
    Number(below === own)
  );
}

function endAt(owners: CellOwners, own: Compartment, face: Span, along: number): WallEnd {
  const other = owners.beside(face, along, 0.5, face.storey);
  if (owners.beside(face, along, -0.5, face.storey) !== own) return 'inner';
  if (other === own) return 'outer';
  return !isEnclosed(own) && isEnclosed(other) ? 'inner' : 'straight';
}

/** Each is whole, though it may run on past the face. */
function wallsOn(owners: CellOwners, own: Compartment, face: Span): Wall[] {
  const { side, line, storey } = face;
  const walls: Wall[] = [];
  for (let first = face.first, last = first + 1; first < face.last; first = last++) {
    const sort = sortAt(owners, own, face, first);
    if (sort < 0) continue;
    while (sortAt(owners, own, face, first - 1) === sort) first--;
    while (sortAt(owners, own, face, last) === sort) last++;
    walls.push({
      side,
      line,
      first,
      last,
      storey,
      across: acrossOf(owners.beside(face, first, 0.5, storey)),
      ends: [endAt(owners, own, face, first - 1), endAt(owners, own, face, last)],
      isOverRoof: (sort & 4) > 0,
      isUnderOwn: (sort & 2) > 0,
      isOverOwn: (sort & 1) > 0,
    });
  }
  return walls;
}

function wallsOf(owners: CellOwners, own: Compartment): Wall[] {
  const walls = new Map<string, Wall>();
  for (const block of own.blocks)
    for (let storey = block.low; storey <= block.high; storey++)
      for (const side of SIDES)
        for (const wall of wallsOn(owners, own, faceOf(block, side, storey)))
          walls.set(`${storey} ${side} ${wall.line} ${wall.first}`, wall);
  return [...walls.values()];
}

const CHAMFER_SHARES: Partial<Record<RoomShape, number>> = { octagon: 0.28, round: 0.46 };
const LEAST_CHAMFER_M = 1.2;

/** Each is as large as its shape asks, and as the openings beside it allow. */
function chamfersOf(grid: Grid, compartment: Compartment, openings: readonly Opening[]): Chamfer[] {
  const share = compartment.shape && CHAMFER_SHARES[compartment.shape];
  if (!share || !isEnclosed(compartment) || compartment.space === 'caves') return [];
  const box = blockAround(compartment.blocks);
  const jambs = openings.flatMap((opening) => jambsOf(grid, opening).map((jamb) => inCells(grid, jamb)));
  return [
    [box.minX, 1],
    [box.maxX, -1],
  ].flatMap(([x, inX]) =>
    [
      [box.minY, 1],
      [box.maxY, -1],
    ].flatMap(([y, inY]) => {
      const beside = jambs.filter((jamb) => Math.abs(jamb.x - x) < 1e-6 || Math.abs(jamb.y - y) < 1e-6);
      const size = Math.min(
        share * Math.min(box.maxX - box.minX, box.maxY - box.minY),
        ...beside.map((jamb) => distance(jamb, { x, y }) - 0.7 / grid.gridM),
      );
      const isWhole = owns(compartment, x + 0.5 * inX, y + 0.5 * inY, box.high);
      return isWhole && size * grid.gridM >= LEAST_CHAMFER_M ? [{ x, y, inward: { x: inX, y: inY }, size }] : [];
    }),
  );
}

/** From one wall round to the other, in cells. */
export function outlineOfChamfer({ x, y, inward, size }: Chamfer, shape: RoomShape | undefined): Point[] {
  const facets = shape === 'round' ? 4 : 1;
  return Array.from({ length: facets + 1 }, (_, at) => {
    const angle = (TAU / 4) * (at / facets);
    return { x: x + inward.x * size * (1 - sin(angle)), y: y + inward.y * size * (1 - cos(angle)) };
  });
}

/** For each compartment that can be entered or seen into. */
export function interiorsOf(plan: FloorPlan, flip: Point): Interior[] {
  const [{ grid }, owners] = [plan, ownersOf(plan)];
  const openings = grouped(
    plan.openings.flatMap((opening) =>
      [opening, { ...opening, ...fromBehind(opening) }].map(
        (each) => [owners.under(middleOfSpan(each, -0.5), each.storey), each] as const,
      ),
    ),
  );
  const lanes = new Map<Compartment | undefined, [Point, Point][]>();
  const addLane = (from: Post, to: Post, ...among: (Compartment | undefined)[]): void => {
    for (const owner of new Set(among)) append(lanes, owner, [inCells(grid, from), inCells(grid, to)]);
  };
  const ownerOf = (post: Point, heightM: number): Compartment | undefined =>
    owners.under(inCells(grid, post), storeyAt(grid, heightM + 0.01));
  for (const leg of plan.passages.flatMap(({ legs }) => legs))
    leg
      .slice(1)
      .forEach((to, at) =>
        addLane(leg[at], to, ownerOf(between(leg[at], to, 0.5), (leg[at].heightM + to.heightM) / 2)),
      );
  for (const { eye, target } of plan.views.filter(({ isHidden }) => !isHidden)) {
    const count = Math.ceil(distance(eye, target));
    addLane(
      eye,
      target,
      ...Array.from({ length: count + 1 }, (_, at) =>
        ownerOf(between(eye, target, at / count), lerp(eye.heightM, target.heightM, at / count)),
      ),
    );
  }
  for (const room of plan.rooms)
    append(lanes, owners.under(room, room.box.low), [
      { x: room.x, y: room.y },
      { x: room.x, y: room.y },
    ]);

  return plan.compartments
    .filter((each) => each.kind !== 'mass' && (each.kind !== 'gap' || isEnclosed(each)))
    .map((compartment) => {
      const own = openings.get(compartment) ?? [];
      // A door that no route passes, such as a closet's, is kept clear too.
      const doorsteps = own
        .filter(({ sillM }) => sillM === 0)
        .map((door): [Point, Point] => [middleOfSpan(door), middleOfSpan(door, -1.5 / grid.gridM)]);
      const interior = {
        grid,
        compartment,
        walls: wallsOf(owners, compartment),
        openings: own,
        chamfers: chamfersOf(grid, compartment, own),
        lanes: [...(lanes.get(compartment) ?? []), ...doorsteps],
        flip: compartment.leader ? flip : { x: 1, y: 1 },
      };
      return { key: fingerprint(interior), ...interior };
    });
}

/** From a point in cells, in metres. */
export function toLanesM({ lanes, grid }: Interior, x: number, y: number): number {
  let least = Infinity;
  for (const lane of lanes) least = Math.min(least, distanceToSegment(lane[0], lane[1], x, y));
  return least * grid.gridM;
}

/** Of the ceiling over a storey of a compartment, where it does not go on above. */
export const ceilingOf = (grid: Grid, compartment: Compartment, storey: number): number =>
  Math.min(
    floorOf(grid, storey + 1) - SLAB_M,
    floorOf(grid, lowestOf(compartment)) + (compartment.ceilingM ?? Infinity),
  );
