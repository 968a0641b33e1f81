import { nearPlace, outlineProblem, type DrawnFloor } from '../../flow/drawnFloor';
import { boxAround, boxOf, direction, dot, imageOfPoint, moved, type Point } from '../../geometry/plane';
import {
  depthIn,
  nearestOnOutline,
  offsetOutline,
  outlineAround,
  outwardsOf,
  placeWithin,
  reachAlong,
  type Polygon,
} from '../../geometry/polygon';
import type { GraphNode } from '../../graph/elements';
import { heartDepthIn, otherEndOf, ROUTE_ENDS } from '../../project/outlines';
import type { Problem } from '../../project/problem';
import type { Space } from '../../vocabulary/builtWords';
import { isWalked, type BuiltPlace, type BuiltWay } from '../plan/builtSketch';
import type { DrawnRoom } from '../plan/floorPlan';
import {
  alongOf,
  areaOf,
  blockAround,
  blocksWhere,
  cellsFor,
  faceOf,
  HALF_WALL_M,
  inCells,
  lengthOfSpan,
  mapPointOf,
  pointOn,
  SIDES,
  STEP_X,
  STEP_Y,
  turned,
  type Block,
  type Grid,
  type Side,
  type Span,
} from '../plan/grid';
import { imageOfBlock, imageOfSpan } from '../plan/mirror';
import { distanceToSpan, wantedDoorIn } from '../plan/roomWalls';
import { doorCellsOf, type RoomFootprint } from './footprints';

/** Lays the cells of the rooms whose outlines were drawn. */

/** Around a chamber, beyond what the grid rounds off. */
const ROCK_M = 0.6;
const TOLERANCE_M = 0.5;
/** A mouth in rock is this much wider than a corridor. */
const MOUTH_M = 2;

/** Where a way wants to meet a room. One that the designer has not placed only has a place to head for. */
export type DoorRequest = { place: Point } | { toward: Point };

class CellSet {
  private readonly keys = new Set<number>();
  readonly box = boxOf([]);

  has(x: number, y: number): boolean {
    return this.keys.has(Math.floor(y) * 0x20000 + Math.floor(x));
  }

  add(place: Point): void {
    const [x, y] = [Math.floor(place.x), Math.floor(place.y)];
    this.keys.add(y * 0x20000 + x);
    Object.assign(this.box, boxAround([this.box, { minX: x, minY: y, maxX: x + 1, maxY: y + 1 }]));
  }

  blocksOn(storey: number): Block[] {
    return blocksWhere(this.box, storey, (x, y) => this.has(x, y));
  }

  wallsOn(storey: number): Span[] {
    return SIDES.flatMap((side) => {
      const [face, across] = [faceOf(this.box, side, storey), faceOf(this.box, turned(side, 1), storey)];
      const walls: Span[] = [];
      for (let line = across.first; line <= across.last; line++)
        for (let at = face.first; at < face.last; at++) {
          const [inside, outside] = [-0.5, 0.5].map((out) => pointOn({ ...face, line }, at + 0.5, out));
          if (!this.has(inside.x, inside.y) || this.has(outside.x, outside.y)) continue;
          const open = walls.at(-1);
          if (open?.line === line && open.last === at) open.last++;
          else walls.push({ side, line, first: at, last: at + 1, storey });
        }
      return walls;
    });
  }
}

/** Those that can be reached from one place, of the cells whose middles are within a margin of an outline. */
function cellsWithin(outline: Polygon, start: Point, margin: number): CellSet {
  const cells = new CellSet();
  const open = [{ x: Math.floor(start.x) + 0.5, y: Math.floor(start.y) + 0.5 }];
  cells.add(open[0]);
  for (const cell of open)
    for (const side of SIDES) {
      const next = { x: cell.x + STEP_X[side], y: cell.y + STEP_Y[side] };
      if (cells.has(next.x, next.y) || depthIn(outline, next) <= -margin) continue;
      cells.add(next);
      open.push(next);
    }
  return cells;
}

/** A slanted side is a flight of short walls. This fills some of its steps, to make one that a door fits in. */
function squareOff(cells: CellSet, outline: Polygon, near: Point, width: number): void {
  const place = nearestOnOutline(outline, near);
  const outward = outwardsOf(outline)[place.side];
  const side: Side = Math.abs(outward.x) >= Math.abs(outward.y) ? (outward.x > 0 ? 0 : 2) : outward.y > 0 ? 1 : 3;
  const first = Math.round(alongOf({ side }, place) - width / 2);
  const span = {
    side,
    line: Math.round(alongOf({ side: turned(side, 1) }, place)),
    first,
    last: first + width,
    storey: 0,
  };
  const columns = Array.from({ length: width }, (_, at) =>
    Array.from({ length: 2 * width }, (_, out) => pointOn(span, first + at + 0.5, out - width + 0.5)),
  );
  const ends = columns.map((column) => column.findLastIndex(({ x, y }) => cells.has(x, y)));
  const [shortest, longest] = [Math.min(...ends.filter((end) => end >= 0)), Math.max(...ends)];
  for (const column of columns) for (const cell of column.slice(shortest, longest + 1)) cells.add(cell);
}

/** Says where the faces of a room's walls stand furthest from its outline, if that is too far. */
function strayProblems(grid: Grid, place: BuiltPlace, outline: Polygon, corners: Polygon): Problem[] {
  const faces = offsetOutline(corners, -HALF_WALL_M / grid.gridM);
  const [{ point, awayM }] = [
    ...faces.map((each) => ({ point: each, awayM: Math.abs(depthIn(outline, each)) * grid.gridM })),
    ...outline.map((each) => ({ point: each, awayM: Math.abs(depthIn(faces, each)) * grid.gridM })),
  ].sort((one, other) => other.awayM - one.awayM);
  if (awayM <= TOLERANCE_M + 1e-6) return [];
  const cause = `is missed by ${awayM.toFixed(1)} m ${nearPlace(mapPointOf(grid, point))}, since walls stand on the lines of the ${grid.gridM} m grid.`;
  return [
    outlineProblem(
      place,
      'warning',
      `${cause} Draw its sides along those lines, or choose a finer grid in the project’s Metrics.`,
    ),
  ];
}

export function drawnRoomOf(
  grid: Grid,
  place: BuiltPlace,
  floor: DrawnFloor,
  requests: readonly DoorRequest[],
  report: (problem: Problem) => void,
): DrawnRoom {
  const [outline, heart] = [floor.outline.map((corner) => inCells(grid, corner)), inCells(grid, floor.heart)];
  const isCave = place.space === 'caves';
  const cells = cellsWithin(outline, heart, isCave ? Math.SQRT1_2 + ROCK_M / grid.gridM : HALF_WALL_M / grid.gridM);
  if (!isCave) strayProblems(grid, place, outline, outlineAround(cells.blocksOn(0))).forEach(report);

  const width = leastWallOf(grid, place.space);
  const long = cells.wallsOn(0).filter((wall) => lengthOfSpan(wall) >= width);
  for (const request of requests) {
    const near =
      'place' in request
        ? nearestOnOutline(outline, request.place)
        : moved(heart, direction(heart, request.toward), reachAlong(outline, heart, direction(heart, request.toward)));
    const serves = (wall: Span): boolean =>
      'place' in request
        ? distanceToSpan(wall, near) < width / 2
        : dot({ x: STEP_X[wall.side], y: STEP_Y[wall.side] }, direction(heart, request.toward)) > 0.3;
    if (!long.some(serves)) squareOff(cells, outline, near, width);
  }
  const [blocks, walls] = [cells.blocksOn(place.storey), cells.wallsOn(place.storey)];
  return {
    blocks,
    walls: walls.filter((wall) => lengthOfSpan(wall) >= Math.min(width, Math.max(...walls.map(lengthOfSpan)))),
    edge: isCave ? outline : outlineAround(blocks),
  };
}

/** In cells: the shortest wall of a drawn room that gets a door. */
const leastWallOf = (grid: Grid, space: Space): number =>
  space === 'caves' ? cellsFor(grid, Math.max(grid.corridorM, grid.doorWidthM + 1.4) + MOUTH_M) : doorCellsOf(grid);

export const imageOfDrawnRoom = (flip: Point, { blocks, walls, edge }: DrawnRoom): DrawnRoom => ({
  blocks: blocks.map((block) => imageOfBlock(flip, block)),
  walls: walls.map((wall) => imageOfSpan(flip, wall)),
  edge: edge.map((corner) => imageOfPoint(flip, corner)),
});

export const wishesAt = (grid: Grid, { id }: BuiltPlace, ways: readonly BuiltWay[]): DoorRequest[] =>
  ways.filter(isWalked).flatMap((way) =>
    ROUTE_ENDS.filter((end) => way[end].id === id).map((end) => {
      const place = wantedDoorIn(grid, way, end);
      return place
        ? { place }
        : { toward: inCells(grid, way.waypoints.at(end === 'from' ? 0 : -1) ?? way[otherEndOf(end)]) };
    }),
  );

/** It neither grows nor is trimmed. */
export function drawnFootprintOf(
  grid: Grid,
  place: BuiltPlace,
  node: GraphNode,
  drawn: DrawnRoom,
  heart: Point,
): RoomFootprint {
  const centre = placeWithin(drawn.edge, inCells(grid, heart), heartDepthIn(place.space).leastM / grid.gridM);
  const wantedArea = drawn.blocks.reduce((sum, block) => sum + areaOf(block), 0);
  return { place, node, centre, box: blockAround(drawn.blocks), wantedArea, cuts: [], kept: [], drawn };
}
