import { PAVINGS } from '../../vocabulary/builtWords';
import type { RoomStyle } from '../../vocabulary/roomStyles';
import { markAt, type Marking } from '../cells/layCells';
import { lowestOf } from '../plan/floorPlan';
import { blockAround, blocksWhere, floorOf } from '../plan/grid';
import { ceilingOf, owns, type Interior } from '../plan/interior';
import { holesIn } from './holes';
import { paintOf, type Mason, type Paint } from './Mason';

/** Floors are cut about this often, so that the check, which takes a triangle at a time, finds its way round furniture and stairs. */
const PITCH_M = { usual: 3, underStairs: 1 };
/** What is laid on a floor lies this far over it. */
const PAVING_M = 0.015;

/** Where a floor is cut along one axis. With a cut at each jamb, the floors on both sides of a door meet edge to edge. */
function cutsOf({ grid, compartment, openings }: Interior, axis: 'x' | 'y'): number[] {
  const edges = compartment.blocks
    .flatMap((block) => (axis === 'x' ? [block.minX, block.maxX] : [block.minY, block.maxY]))
    .map((line) => line * grid.gridM);
  const [least, most] = [Math.min(...edges), Math.max(...edges)];
  const jambs = openings
    .filter(({ side, sillM }) => sillM === 0 && side % 2 === (axis === 'x' ? 1 : 0))
    .flatMap((opening) => holesIn(grid, opening, [opening]).map(({ along }) => along));
  const pitchM = PITCH_M[compartment.kind === 'well' || compartment.kind === 'spiral' ? 'underStairs' : 'usual'];
  const lattice = Array.from(
    { length: Math.ceil((most - least) / pitchM) + 1 },
    (_, at) => (Math.floor(least / pitchM) + at) * pitchM,
  ).filter((cut) => cut > least && cut < most && jambs.every(([from, to]) => cut < from - 0.3 || cut > to + 0.3));
  return [...new Set([...edges, ...jambs.flat(), ...lattice])].sort((one, other) => one - other);
}

/** Wherever the compartment does not go on below. */
export function buildFloors(mason: Mason, interior: Interior, paint: Paint): void {
  const { grid, compartment } = interior;
  const [xs, ys, { low, high }] = [cutsOf(interior, 'x'), cutsOf(interior, 'y'), blockAround(compartment.blocks)];
  for (let storey = low; storey <= (compartment.kind === 'gap' ? high : low); storey++) {
    mason.storey = storey;
    for (const [row, maxY] of ys.slice(1).entries())
      for (const [column, maxX] of xs.slice(1).entries()) {
        const [minX, minY] = [xs[column], ys[row]];
        const [x, y] = [(minX + maxX) / 2 / grid.gridM, (minY + maxY) / 2 / grid.gridM];
        if (owns(compartment, x, y, storey) && !owns(compartment, x, y, storey - 1))
          mason.with(paint).level({ minX, minY, maxX, maxY }, floorOf(grid, storey), 1);
      }
  }
}

export function buildCeilings(mason: Mason, { grid, compartment }: Interior, paint: Paint): void {
  const box = blockAround(compartment.blocks);
  for (let storey = box.low; storey <= box.high; storey++) {
    mason.storey = storey;
    const isTop = (x: number, y: number): boolean =>
      owns(compartment, x, y, storey) && !owns(compartment, x, y, storey + 1);
    for (const block of blocksWhere(box, storey, isTop))
      mason.with(paint, 'overhead').level(mason.scaled(block), ceilingOf(grid, compartment, storey), -1);
  }
}

export function buildPaving(mason: Mason, { grid, compartment }: Interior, paving: Marking, style: RoomStyle): void {
  mason.storey = lowestOf(compartment);
  for (const [index, name] of PAVINGS.entries()) {
    if (name === 'plain' || !paving.values.includes(index + 1)) continue;
    mason.with(paintOf(style.pavings[name], compartment.seed), 'trim');
    for (const block of blocksWhere(paving.box, 0, (x, y) => markAt(paving, x, y) === index))
      mason.level(mason.scaled(block), floorOf(grid, mason.storey) + PAVING_M, 1);
  }
}
