import { mix } from '../../geometry/hash';
import { boxAround, distanceToSegment, middleOf, signedDistance, type Box, type Point } from '../../geometry/plane';
import { defineLayer } from '../../pipeline/layers';
import { defineOperator } from '../../pipeline/operator';
import type { Column, Tiles } from '../../rewrite/tiles/tileRule';
import { counted } from '../../text/wording';
import { BUILT_SPACES, PAVINGS, PURPOSES, SPOTS } from '../../vocabulary/builtWords';
import { BUILT_SKETCH } from '../plan/builtSketch';
import { chamberOf } from '../plan/chamber';
import { FLOOR_PLAN, lowestOf } from '../plan/floorPlan';
import { areaOf, lengthOfSpan, pointOn, shareFaces, SIDES, STEP_X, STEP_Y, type Grid } from '../plan/grid';
import { interiorsOf, outlineOfChamfer, toLanesM, type Interior } from '../plan/interior';

/** The cells of every level floor, as tiles for rules to rewrite. */
export interface Cells extends Tiles {
  readonly interiors: readonly Interior[];
  /** Parallel to `interiors`, and one more: the first of each one's cells. */
  readonly firsts: readonly number[];
}

export const FLOOR_CELLS = defineLayer<Cells>('cells of the floors');

const ROLES = ['room', 'corridor'];

interface OwnCells {
  places: Point[];
  wallsM: Float32Array;
  lanesM: Float32Array;
  /** Four for each cell, or -1. */
  beside: Int32Array;
}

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

function cellsOf(interior: Interior): OwnCells {
  const { compartment } = interior;
  const [storey, toWalls, box] = [lowestOf(compartment), toWallsOf(interior), boxAround(compartment.blocks)];
  const indexOf = (x: number, y: number): number => (y - box.minY + 1) * (box.maxX - box.minX + 2) + x - box.minX + 1;
  const [indices, places, wallsM] = [new Map<number, number>(), [] as Point[], [] as number[]];
  for (const { minX, minY, maxX, maxY } of ROLES.includes(compartment.kind)
    ? compartment.blocks.filter(({ low }) => low === storey)
    : [])
    for (let y = minY; y < maxY; y++)
      for (let x = minX; x < maxX; x++) {
        const wallM = indices.has(indexOf(x, y)) ? 0 : toWalls(x + 0.5, y + 0.5);
        if (wallM <= 0) continue;
        indices.set(indexOf(x, y), places.push({ x, y }) - 1);
        wallsM.push(wallM);
      }
  return {
    places,
    wallsM: Float32Array.from(wallsM),
    lanesM: Float32Array.from(places, ({ x, y }) => Math.min(99, toLanesM(interior, x + 0.5, y + 0.5))),
    beside: Int32Array.from(
      places.flatMap(({ x, y }) => SIDES.map((side) => indices.get(indexOf(x + STEP_X[side], y + STEP_Y[side])) ?? -1)),
    ),
  };
}

function joined({ gridM, origin }: Grid, interiors: readonly Interior[], owned: readonly OwnCells[]): Cells {
  const firsts = [0];
  for (const { places } of owned) firsts.push(firsts[firsts.length - 1] + places.length);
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
  const [keys, neighborStart, neighborList] = [
    new Uint32Array(count),
    new Int32Array(count + 1),
    new Int32Array(4 * count),
  ];
  const [axes, xs, ys] = [columns.axis.values, columns.x.values, columns.y.values];
  let listed = 0;
  owned.forEach(({ places, wallsM, lanesM, beside }, at) => {
    const [first, { compartment, flip }] = [firsts[at], interiors[at]];
    const { kind, space, purpose = 'plain', seed } = compartment;
    columns.wall.values.set(wallsM, first);
    columns.lane.values.set(lanesM, first);
    const alike = {
      storey: lowestOf(compartment),
      role: ROLES.indexOf(kind),
      space: BUILT_SPACES.indexOf(space),
      purpose: PURPOSES.indexOf(purpose),
    };
    for (const name of ['storey', 'role', 'space', 'purpose'] as const)
      columns[name].values.fill(alike[name], first, firsts[at + 1]);
    const box = boxAround(compartment.blocks);
    const [middle, isWide] = [middleOf(box), box.maxX - box.minX > box.maxY - box.minY];
    for (let own = 0; own < places.length; own++) {
      const { x, y } = places[own];
      axes[first + own] = gridM * Math.abs(isWide ? y + 0.5 - middle.y : x + 0.5 - middle.x);
      xs[first + own] = origin.x + (x + 0.5) * gridM;
      ys[first + own] = origin.y + (y + 0.5) * gridM;
      keys[first + own] = mix(mix(seed, flip.x * (2 * x + 1)), flip.y * (2 * y + 1));
      for (let side = 4 * own; side < 4 * own + 4; side++)
        if (beside[side] >= 0) neighborList[listed++] = first + beside[side];
      neighborStart[first + own + 1] = listed;
    }
  });
  return { count, neighborStart, neighborList: neighborList.subarray(0, listed), keys, columns, interiors, firsts };
}

/** Finds the walls of each compartment, and makes a tile of each cell of its floor. */
export const layCells = defineOperator({
  id: 'lay-cells',
  reads: { sketch: BUILT_SKETCH, plan: FLOOR_PLAN },
  writes: { cells: FLOOR_CELLS },
  *run({ sketch, plan, memo }) {
    const interiors = interiorsOf(plan, sketch.twins.flip);
    const cells = joined(
      plan.grid,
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

export function markingOf({ interiors, firsts, columns }: Cells, at: number, name: 'paving' | 'spot'): Marking {
  const { grid, compartment } = interiors[at];
  const box = boxAround(compartment.blocks);
  const values = new Uint8Array(firsts[at + 1] > firsts[at] ? areaOf(box) : 0);
  const [xs, ys, own] = [columns.x.values, columns.y.values, columns[name].values];
  for (let cell = firsts[at]; cell < firsts[at + 1]; cell++) {
    const x = Math.floor((xs[cell] - grid.origin.x) / grid.gridM);
    const y = Math.floor((ys[cell] - grid.origin.y) / grid.gridM);
    values[(y - box.minY) * (box.maxX - box.minX) + x - box.minX] = own[cell] + 1;
  }
  return { box, values };
}

/** An index into the column's names, or -1 off the floor. */
export const markAt = ({ box, values }: Marking, x: number, y: number): number =>
  x < box.minX || x >= box.maxX || y < box.minY || y >= box.maxY
    ? -1
    : (values[(Math.floor(y) - box.minY) * (box.maxX - box.minX) + Math.floor(x) - box.minX] ?? 0) - 1;
