import { keyedUnit } from '../../geometry/hash';
import { clamp } from '../../geometry/maths';
import { between, boxAround, boxOf, grown, imageOfPoint, inBox, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { GraphNode } from '../../graph/elements';
import { ROOM } from '../../vocabulary/builtKinds';
import type { RoomShape } from '../../vocabulary/builtWords';
import type { BuiltPlace } from '../plan/builtSketch';
import type { DrawnRoom } from '../plan/floorPlan';
import {
  alongOf,
  alongside,
  areaOf,
  beyond,
  blockOf,
  BOUND_OF_SIDE,
  cellsFor,
  commonTo,
  faceOf,
  inCells,
  lengthOfSpan,
  opposite,
  overlap,
  shareCells,
  SIDES,
  signOf,
  stretchOf,
  turned,
  type Block,
  type Grid,
  type Side,
  type Span,
} from '../plan/grid';
import { imageOfBlock, imageOfSide } from '../plan/mirror';
import { sharedAmong } from '../plan/roomWalls';

/** The floors of rooms as boxes, while they are fitted to each other. Whatever is done to one is done to its twin. */

export interface RoomFootprint {
  place: BuiltPlace;
  /** Its leader's, if it has one. */
  node: GraphNode;
  centre: Point;
  box: Block;
  /** In cells. */
  wantedArea: number;
  /** What that was, if a repair has made it less. */
  unshrunkArea?: number;
  /** Its box before any other room had a say, and that box's area before the grid rounded it. */
  asked?: { box: Block; area: number };
  /** Corners that are not part of it. */
  cuts: Box[];
  /** What no retreat and no cut may take: its middle, and the way from there to each door. */
  kept: Box[];
  twin?: RoomFootprint;
  /** With this, its box is only what lies around it, and never changes. */
  drawn?: DrawnRoom;
}

/** How much larger than its floor the box of each shape is. */
const BOX_SHARES: Record<RoomShape, number> = { box: 1, long: 1, ell: 1.16, cross: 1.25, octagon: 1.15, round: 1.25 };
const LONG_ASPECT = 1.8;
/** A chamber is a blob within its box, with rock around it. */
const ROCK_M = 2;
const LEAST_SIDE_M = 3;
const CORE_M = 1.5;
/** After it has grown toward its neighbours, a room gives back what it can of the area over the first, and is cut if over the second. */
const MOST_SHARE = { retreat: 1.2, uncut: 1.4 };
const CUT_SHARES = { ell: 0.4, cross: 0.24 };

/** Alike to each side of 0, so that twins round alike. */
const rounded = (value: number): number => 0 + Math.sign(value) * Math.round(Math.abs(value));

export function roomFootprintOf(
  grid: Grid,
  place: BuiltPlace,
  node: GraphNode,
  at: Point,
  axis: keyof Point,
  share: number,
): RoomFootprint {
  const [shape, radiusM] = [ROOM.shape(node), ROOM.radius(node) * share];
  const sideM = place.space === 'caves' ? 2 * (radiusM + ROCK_M) : Math.sqrt(Math.PI * BOX_SHARES[shape]) * radiusM;
  const aspect = shape === 'long' ? Math.sqrt(LONG_ASPECT) : 1;
  const stretch = axis === 'x' ? aspect : 1 / aspect;
  const [halfX, halfY] = [sideM * stretch, sideM / stretch].map(
    (lengthM) => Math.max(cellsFor(grid, LEAST_SIDE_M) + 0.01, lengthM / grid.gridM) / 2,
  );
  const centre = inCells(grid, at);
  const box = {
    minX: rounded(centre.x - halfX),
    minY: rounded(centre.y - halfY),
    maxX: rounded(centre.x + halfX),
    maxY: rounded(centre.y + halfY),
  };
  const asked = { box: blockOf(box, place.storey), area: 4 * halfX * halfY };
  return { place, node, centre, box: asked.box, wantedArea: areaOf(box), asked, cuts: [], kept: [] };
}

const floorOf = ({ drawn, box }: RoomFootprint): Block[] => drawn?.blocks ?? [box];

const collide = (one: RoomFootprint, other: RoomFootprint): boolean =>
  shareCells(one.box, other.box) && floorOf(one).some((own) => floorOf(other).some((block) => shareCells(own, block)));

const facesOf = ({ drawn, box }: RoomFootprint): Span[] =>
  drawn?.walls ?? SIDES.map((side) => faceOf(box, side, box.low));

/** The longest wall that two rooms share, looking out of the first. */
export const wallBetween = (one: RoomFootprint, other: RoomFootprint): Span | undefined =>
  sharedAmong(facesOf(one), facesOf(other)).at(0);

/** Where on their shared wall two rooms would have their door. */
export const doorPlaceOf = (span: Span, one: Point, other: Point): number => alongOf(span, between(one, other, 0.5));

export const doorCellsOf = (grid: Grid): number => cellsFor(grid, grid.doorWidthM + 1);

type Move = [room: RoomFootprint, side: Side, line: number];

export class Footprints {
  constructor(
    private readonly grid: Grid,
    private readonly flip: Point,
    public all: RoomFootprint[],
  ) {}

  /** Parts the rooms that overlap, along a line between their centres. Returns the pairs of which the first had to go. */
  part(): [RoomFootprint, RoomFootprint][] {
    const lost = new Map<RoomFootprint, RoomFootprint>();
    const index = new SpatialIndex(this.all, ({ box }) => box);
    for (const one of this.all) {
      for (const other of index.within(one.box)) {
        if (other === one || lost.has(one) || lost.has(other) || !collide(one, other)) continue;
        if (one.drawn ?? other.drawn) {
          const [firm, loose] =
            one.drawn && !(other.drawn && other.wantedArea > one.wantedArea) ? [one, other] : [other, one];
          if (loose.drawn || !this.retreat(loose, firm)) lost.set(loose, firm);
          continue;
        }
        const common = commonTo(one.box, other.box);
        const [x, y] = [other.centre.x - one.centre.x, other.centre.y - one.centre.y];
        const side: Side = Math.abs(x) >= Math.abs(y) ? (x >= 0 ? 0 : 2) : y > 0 ? 1 : 3;
        const line = rounded((common[BOUND_OF_SIDE[side]] + common[BOUND_OF_SIDE[opposite(side)]]) / 2);
        const undo = this.change([one, side, line], [other, opposite(side), line]);
        if (this.hasRoom(one) && this.hasRoom(other)) continue;
        undo();
        if (one.wantedArea < other.wantedArea) lost.set(one, other);
        else lost.set(other, one);
      }
    }
    this.all = this.all.filter((each) => !lost.has(each));
    return [...lost];
  }

  /** Grows two rooms until they share a wall for a door, if they are near enough and no other is in the way. */
  meet(one: RoomFootprint, other: RoomFootprint, reachM: number): void {
    if (one.drawn ?? other.drawn)
      return one.drawn ? this.growUpTo(other, one, reachM) : this.growUpTo(one, other, reachM);
    const gapOn = (side: Side): number =>
      signOf(side) * (other.box[BOUND_OF_SIDE[opposite(side)]] - one.box[BOUND_OF_SIDE[side]]);
    const [ahead, aside] = SIDES.toSorted((first, second) => gapOn(second) - gapOn(first));
    const door = doorCellsOf(this.grid);
    const [gap, lack] = [gapOn(ahead), Math.max(0, gapOn(aside) + door)];
    if (one.box.low !== other.box.low || gap < 0 || gap + lack === 0 || (gap + lack) * this.grid.gridM > reachM) return;
    const sharesOf = (cells: number): Set<number> => new Set([Math.floor(cells / 2), cells, 0]);
    const grownBy = (room: RoomFootprint, side: Side, cells: number): Move[] =>
      cells > 0 ? [[room, side, room.box[BOUND_OF_SIDE[side]] + signOf(side) * cells]] : [];
    for (const wider of sharesOf(lack))
      for (const longer of sharesOf(gap)) {
        const undo = this.change(
          ...grownBy(one, ahead, longer),
          ...grownBy(other, opposite(ahead), gap - longer),
          ...grownBy(one, aside, wider),
          ...grownBy(other, opposite(aside), lack - wider),
        );
        const wall = wallBetween(one, other);
        if (wall && lengthOfSpan(wall) >= door && this.isClear(one) && this.isClear(other)) return;
        undo();
      }
  }

  /** Keeps the place of a door between two rooms, if they touch. */
  keepDoor(one: RoomFootprint, other: RoomFootprint): void {
    const span = wallBetween(one, other);
    if (!span) return;
    const door = stretchOf(span, doorCellsOf(this.grid) + 2, doorPlaceOf(span, one.centre, other.centre));
    for (const room of [one, other]) room.kept.push(beyond(door, room === one ? -1 : 1));
  }

  /** Brings a room back toward its area, and gives it its shape. */
  trim(room: RoomFootprint, seed: number): void {
    const { grid } = this;
    const inner = grown(
      room.box,
      -Math.min(CORE_M / grid.gridM, 0.5 * Math.min(room.box.maxX - room.box.minX, room.box.maxY - room.box.minY)),
    );
    room.centre = { x: clamp(room.centre.x, inner.minX, inner.maxX), y: clamp(room.centre.y, inner.minY, inner.maxY) };
    if (room.twin && room.twin !== room) room.twin.centre = imageOfPoint(this.flip, room.centre);
    const core = boxOf([room.centre], CORE_M / grid.gridM);
    const needed = boxAround([grown(core, 1.5 / grid.gridM), ...room.kept]);
    const lengthOn = (side: Side): number => lengthOfSpan(faceOf(room.box, side, 0));
    const spareOn = (side: Side): number =>
      lengthOn(side) > LONG_ASPECT * (lengthOn(turned(side, 1)) - 1)
        ? 0
        : signOf(side) * (room.box[BOUND_OF_SIDE[side]] - needed[BOUND_OF_SIDE[side]]);
    while (areaOf(room.box) > MOST_SHARE.retreat * room.wantedArea) {
      const side = SIDES.reduce((best, each) => (spareOn(each) > spareOn(best) ? each : best));
      if (spareOn(side) < 1) break;
      this.change([room, side, room.box[BOUND_OF_SIDE[side]] - signOf(side)]);
    }
    const shape = ROOM.shape(room.node);
    const isSwollen = shape === 'box' && areaOf(room.box) > MOST_SHARE.uncut * room.wantedArea;
    if (room.place.space === 'caves' || (shape !== 'ell' && shape !== 'cross' && !isSwollen)) return;
    const cuts = SIDES.flatMap(
      (side) => this.cornerOf(room, core, side, CUT_SHARES[shape === 'ell' ? shape : 'cross']) ?? [],
    );
    const largest = cuts.toSorted(
      (one, other) =>
        areaOf(other) - areaOf(one) || keyedUnit(seed, one.minX - other.minX, one.minY - other.minY) - 0.5,
    );
    room.cuts.push(...(shape === 'ell' ? largest.slice(0, 1) : cuts));
    room.twin?.cuts.push(...room.cuts.map((cut) => imageOfBlock(this.flip, blockOf(cut, 0))));
  }

  private isClear(room: RoomFootprint): boolean {
    return this.all.every((each) => each === room || !collide(each, room));
  }

  /** Takes a room off a drawn one, at the least loss. Returns whether enough of it is left. */
  private retreat(room: RoomFootprint, drawn: RoomFootprint): boolean {
    for (const block of floorOf(drawn)) {
      if (!shareCells(room.box, block)) continue;
      const moves = SIDES.map((side): Move => [room, side, block[BOUND_OF_SIDE[opposite(side)]]]);
      const areas = moves.map((move) => {
        const undo = this.change(move);
        const area = this.hasRoom(room) ? areaOf(room.box) : 0;
        undo();
        return area;
      });
      if (Math.max(...areas) === 0) return false;
      this.change(moves[areas.indexOf(Math.max(...areas))]);
    }
    return true;
  }

  /** Grows a room straight up to the nearest wall of a drawn one that has room for their door. */
  private growUpTo(room: RoomFootprint, drawn: RoomFootprint, reachM: number): void {
    const gapOf = ({ side, line }: Span): number => signOf(side) * (room.box[BOUND_OF_SIDE[opposite(side)]] - line);
    const isFacing = (wall: Span): boolean =>
      gapOf(wall) >= 0 &&
      gapOf(wall) * this.grid.gridM <= reachM &&
      lengthOfSpan(alongside(wall, faceOf(room.box, wall.side, 0))) >= doorCellsOf(this.grid);
    const walls = room.drawn || room.box.low !== drawn.box.low ? [] : facesOf(drawn).filter(isFacing);
    for (const { side, line } of walls.sort((one, other) => gapOf(one) - gapOf(other))) {
      const undo = this.change([room, opposite(side), line]);
      if (this.isClear(room)) return;
      undo();
    }
  }

  /** The largest cut up to a share of each side, at the corner after one side, that leaves the room whole. */
  private cornerOf({ box, kept }: RoomFootprint, core: Box, side: Side, share: number): Box | undefined {
    const sides = [side, turned(side, 1)];
    for (let part = share; part > 0.1; part *= 0.75) {
      const cut = { ...box };
      for (const each of sides) {
        const [edge, far] = [BOUND_OF_SIDE[each], BOUND_OF_SIDE[opposite(each)]];
        const depth = Math.min(
          Math.round(part * Math.abs(box[edge] - box[far])),
          Math.floor(Math.abs(box[edge] - core[edge])),
        );
        cut[far] = box[edge] - signOf(each) * depth;
      }
      const isWorthIt = Math.min(cut.maxX - cut.minX, cut.maxY - cut.minY) * this.grid.gridM >= 2;
      if (isWorthIt && !kept.some((each) => overlap(each, cut))) return cut;
    }
    return undefined;
  }

  private hasRoom({ box, centre }: RoomFootprint): boolean {
    const least = cellsFor(this.grid, LEAST_SIDE_M);
    return (
      box.maxX - box.minX >= least &&
      box.maxY - box.minY >= least &&
      inBox(grown(box, 1 / this.grid.gridM), centre.x, centre.y)
    );
  }

  /** Moves walls to lines of the grid, and returns what moves them back. */
  private change(...moves: Move[]): () => void {
    const before = moves.flatMap(([room]) => [room, room.twin ?? room]).map((room) => [room, room.box] as const);
    for (const [room, side, line] of moves) {
      room.box = { ...room.box, [BOUND_OF_SIDE[side]]: line };
      const image = imageOfSide(this.flip, side);
      if (room.twin) room.twin.box = { ...room.twin.box, [BOUND_OF_SIDE[image]]: image === side ? line : 0 - line };
    }
    return () => before.forEach(([room, box]) => (room.box = box));
  }
}
