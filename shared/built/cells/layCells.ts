import type { Adjacency } from '../../geometry/adjacency';
import { mix } from '../../geometry/hash';
import { boxAround, distanceToSegment, middleOf, signedDistance, type Box } from '../../geometry/plane';
import { defineLayer } from '../../pipeline/layers';
import { defineOperator } from '../../pipeline/operator';
import type { Column, Tiles } from '../../rewrite/tiles/tileRule';
import { counted } from '../../text/wording';
import { BUILT_SPACES, PAVINGS, PURPOSES, SPOTS } from '../../vocabulary/builtWords';
import { BUILT_SKETCH } from '../plan/builtSketch';
import { chamberOf } from '../plan/chamber';
import { FLOOR_PLAN, lowestOf } from '../plan/floorPlan';
import { areaOf, lengthOfSpan, pointOn, shareFaces, STEP_X, STEP_Y } from '../plan/grid';
import { interiorsOf, outlineOfChamfer, toLanesM, type Interior } from '../plan/interior';

/** The cells of every level floor, as tiles for rules to rewrite. */
export interface Cells extends Tiles {
  readonly interiors: readonly Interior[];
  /** Parallel to `interiors`, and one more: the first of each one's cells. */
  readonly firsts: readonly number[];
  /** For each cell: where it lies in the box around its interior, counted row by row. */
  readonly slots: Int32Array;
}

export const FLOOR_CELLS = defineLayer<Cells>('cells of the floors');

const ROLES = ['room', 'corridor'];

const MEASURES = ['x', 'y', 'wall', 'lane', 'axis'] as const;

/** The cells of one interior. They are kept from build to build, so that joining them is little more than a copy. */
interface OwnCells extends Adjacency, Record<(typeof MEASURES)[number], Float32Array> {
  slots: Int32Array;
  keys: Uint32Array;
}

const slotIn = ({ minX, minY, maxX }: Box, x: number, y: number): number => (y - minY) * (maxX - minX) + x - minX;

function toWallsOf(interior: Interior): (x: number, y: number) => number {
  const { grid, compartment, walls, chamfers } = interior;
  const edges = walls
    .filter(
      (wall) =>
        wall.storey === lowestOf(compartment) &&
        !interior.openings.some(
          (gap) => gap.topM === Infinity && shareFaces(gap, wall) && lengthOfSpan(gap) >= lengthOfSpan(wall),
        ),
    )
    .map((wall) => ({ from: pointOn(wall, wall.first), to: pointOn(wall, wall.last) }));
  const corners = chamfers.map((chamfer) => [chamfer, ...outlineOfChamfer(chamfer, compartment.shape)]);
  const chamber = compartment.space === 'caves' && compartment.kind === 'room' ? chamberOf(interior) : undefined;
  return (x, y) => {
    let least = Infinity;
    for (const { from, to } of edges) least = Math.min(least, distanceToSegment(from, to, x, y));
    for (const corner of corners) least = Math.min(least, signedDistance(corner, x, y));
    return chamber ? Math.min(least * grid.gridM - 1, chamber(x, y)) : least * grid.gridM;
  };
}

/** The slot of each cell that has floor, and how far that is from a wall. */
function floorIn(interior: Interior, box: Box): { slots: number[]; wallsM: number[] } {
  const { compartment } = interior;
  const [storey, toWalls, isSeen] = [lowestOf(compartment), toWallsOf(interior), new Uint8Array(areaOf(box))];
  const blocks = ROLES.includes(compartment.kind) ? compartment.blocks.filter(({ low }) => low === storey) : [];
  const floor = { slots: [] as number[], wallsM: [] as number[] };
  for (const { minX, minY, maxX, maxY } of blocks)
    for (let y = minY; y < maxY; y++)
      for (let x = minX; x < maxX; x++) {
        const slot = slotIn(box, x, y);
        const wallM = isSeen[slot] ? 0 : toWalls(x + 0.5, y + 0.5);
        isSeen[slot] = 1;
        if (wallM <= 0) continue;
        floor.slots.push(slot);
        floor.wallsM.push(wallM);
      }
  return floor;
}

/** East, south, west and north, as far as there are cells. */
function adjacencyIn(box: Box, slots: Int32Array): Adjacency {
  const [width, count] = [box.maxX - box.minX, slots.length];
  const cellAt = new Int32Array(areaOf(box)).fill(-1);
  slots.forEach((slot, cell) => (cellAt[slot] = cell));
  const [neighborStart, neighborList] = [new Int32Array(count + 1), new Int32Array(4 * count)];
  let listed = 0;
  for (let cell = 0; cell < count; cell++) {
    for (let side = 0; side < 4; side++) {
      const column = (slots[cell] % width) + STEP_X[side];
      const slot = slots[cell] + STEP_X[side] + STEP_Y[side] * width;
      const isInside = column >= 0 && column < width && slot >= 0 && slot < cellAt.length;
      if (isInside && cellAt[slot] >= 0) neighborList[listed++] = cellAt[slot];
    }
    neighborStart[cell + 1] = listed;
  }
  return { count, neighborStart, neighborList: neighborList.subarray(0, listed) };
}

function cellsOf(interior: Interior): OwnCells {
  const { grid, compartment, flip } = interior;
  const box = boxAround(compartment.blocks);
  const [floor, middle, width] = [floorIn(interior, box), middleOf(box), box.maxX - box.minX];
  const slots = new Int32Array(floor.slots);
  const measure = (): Float32Array => new Float32Array(slots.length);
  const cells: OwnCells = {
    slots,
    keys: new Uint32Array(slots.length),
    x: measure(),
    y: measure(),
    wall: new Float32Array(floor.wallsM),
    lane: measure(),
    axis: measure(),
    ...adjacencyIn(box, slots),
  };
  slots.forEach((slot, cell) => {
    const x = box.minX + (slot % width) + 0.5;
    const y = box.minY + Math.floor(slot / width) + 0.5;
    cells.x[cell] = grid.origin.x + x * grid.gridM;
    cells.y[cell] = grid.origin.y + y * grid.gridM;
    cells.lane[cell] = Math.min(99, toLanesM(interior, x, y));
    cells.axis[cell] = grid.gridM * Math.abs(width > box.maxY - box.minY ? y - middle.y : x - middle.x);
    cells.keys[cell] = mix(mix(compartment.seed, flip.x * 2 * x), flip.y * 2 * y);
  });
  return cells;
}

function putShifted(into: Int32Array, first: number, values: Int32Array, by: number): void {
  for (let at = 0; at < values.length; at++) into[first + at] = values[at] + by;
}

function joined(interiors: readonly Interior[], owned: readonly OwnCells[]): Cells {
  const firsts = [0];
  for (const { count } of owned) firsts.push(firsts[firsts.length - 1] + count);
  const count = firsts[owned.length];
  const measure = (): Column => ({ values: new Float32Array(count) });
  const named = (names: readonly string[]): Column => ({ values: new Uint8Array(count), names });
  const columns = {
    x: measure(),
    y: measure(),
    storey: measure(),
    wall: measure(),
    lane: measure(),
    axis: measure(),
    role: named(ROLES),
    space: named(BUILT_SPACES),
    purpose: named(PURPOSES),
    paving: named(PAVINGS),
    spot: named(SPOTS),
  };
  const [keys, slots] = [new Uint32Array(count), new Int32Array(count)];
  const [neighborStart, neighborList] = [new Int32Array(count + 1), new Int32Array(4 * count)];
  owned.forEach((own, at) => {
    const [first, { compartment }] = [firsts[at], interiors[at]];
    const { kind, space, purpose = 'plain' } = compartment;
    keys.set(own.keys, first);
    slots.set(own.slots, first);
    putShifted(neighborList, neighborStart[first], own.neighborList, first);
    putShifted(neighborStart, first, own.neighborStart, neighborStart[first]);
    for (const name of MEASURES) columns[name].values.set(own[name], first);
    const alike = {
      storey: lowestOf(compartment),
      role: ROLES.indexOf(kind),
      space: BUILT_SPACES.indexOf(space),
      purpose: PURPOSES.indexOf(purpose),
    };
    for (const name of ['storey', 'role', 'space', 'purpose'] as const)
      columns[name].values.fill(alike[name], first, firsts[at + 1]);
  });
  const listed = neighborList.subarray(0, neighborStart[count]);
  return { count, neighborStart, neighborList: listed, keys, columns, interiors, firsts, slots };
}

/** Finds the walls of each compartment, and makes a tile of each cell of its floor. */
export const layCells = defineOperator({
  id: 'lay-cells',
  reads: { sketch: BUILT_SKETCH, plan: FLOOR_PLAN },
  writes: { cells: FLOOR_CELLS },
  *run({ sketch, plan, memo }) {
    const interiors = interiorsOf(plan, sketch.twins.flip);
    const cells = joined(
      interiors,
      interiors.map((interior) => memo.recall('cells', interior.key, () => cellsOf(interior))),
    );
    yield { name: 'Lay the cells', detail: counted(cells.count, 'cell'), layers: { cells } };
  },
});

/** What rules have made of one interior's cells: row by row over its box, each an index into the column's names, plus 1. */
export interface Marking {
  box: Box;
  values: Uint8Array;
}

export function markingOf({ interiors, firsts, slots, columns }: Cells, at: number, name: 'paving' | 'spot'): Marking {
  const box = boxAround(interiors[at].compartment.blocks);
  const values = new Uint8Array(firsts[at + 1] > firsts[at] ? areaOf(box) : 0);
  const own = columns[name].values;
  for (let cell = firsts[at]; cell < firsts[at + 1]; cell++) values[slots[cell]] = own[cell] + 1;
  return { box, values };
}

/** An index into the column's names, or -1 off the floor. */
export const markAt = ({ box, values }: Marking, x: number, y: number): number =>
  x < box.minX || x >= box.maxX || y < box.minY || y >= box.maxY
    ? -1
    : (values[slotIn(box, Math.floor(x), Math.floor(y))] ?? 0) - 1;
