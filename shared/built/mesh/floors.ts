import { linearOf, shade } from '../../geometry/rgb';
import type { RoomStyle } from '../../project/presets/roomStyles';
import { PAVINGS } from '../../vocabulary/builtWords';
import { markAt, type Marking } from '../cells/layCells';
import { lowestOf } from '../plan/floorPlan';
import { blockAround, blocksWhere, faceOf, floorOf, lengthOfSpan, SIDES, STEP_X, STEP_Y, turned } from '../plan/grid';
import { ceilingOf, owns, type Interior } from '../plan/interior';
import { paintOf, type GridMesher, type Paint } from './GridMesher';
import { holesIn, postsAlong } from './holes';
import type { Paints } from './interiorWalls';

/** Floors are cut about this often, so that the check, which takes a triangle at a time, finds its way round furniture and stairs. */
const PITCH_M = { usual: 3, underStairs: 1 };
/** What is laid on a floor lies this far over it. */
const PAVING_M = 0.015;
const KERB_M = 0.14;
const BEAM_M = 0.28;
/** A team's colour would glare from a whole carpet. */
const DYED_SHADE = 0.45;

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
export function buildFloors(mesher: GridMesher, interior: Interior, paint: Paint): void {
  const { grid, compartment } = interior;
  const [xs, ys, { low, high }] = [cutsOf(interior, 'x'), cutsOf(interior, 'y'), blockAround(compartment.blocks)];
  for (let storey = low; storey <= (compartment.kind === 'gap' ? high : low); storey++) {
    mesher.storey = storey;
    for (let row = 1; row < ys.length; row++)
      for (let column = 1; column < xs.length; column++) {
        const piece = { minX: xs[column - 1], minY: ys[row - 1], maxX: xs[column], maxY: ys[row] };
        const x = (piece.minX + piece.maxX) / 2 / grid.gridM;
        const y = (piece.minY + piece.maxY) / 2 / grid.gridM;
        if (owns(compartment, x, y, storey) && !owns(compartment, x, y, storey - 1))
          mesher.with(paint).level(piece, floorOf(grid, storey), 1);
      }
  }
}

/** Beams span a ceiling the short way, from post to post. */
export function buildCeilings(
  mesher: GridMesher,
  { grid, compartment }: Interior,
  style: RoomStyle,
  paints: Paints,
): void {
  const box = blockAround(compartment.blocks);
  const hasBeams = compartment.kind === 'room' || compartment.kind === 'corridor';
  for (let storey = box.low; storey <= box.high; storey++) {
    mesher.storey = storey;
    const heightM = ceilingOf(grid, compartment, storey);
    const isTop = (x: number, y: number): boolean =>
      owns(compartment, x, y, storey) && !owns(compartment, x, y, storey + 1);
    for (const block of blocksWhere(box, storey, isTop)) {
      mesher.with(paints.ceiling, 'overhead').level(mesher.scaled(block), heightM, -1);
      const along = compartment.kind === 'room' ? box : block;
      const side = along.maxX - along.minX > along.maxY - along.minY ? 1 : 0;
      const [wall, across] = [faceOf(block, side, storey), faceOf(block, turned(side, 1), storey)];
      mesher.with(paints.trim, 'overheadTrim');
      for (const post of hasBeams ? postsAlong(style, [wall.first * grid.gridM, wall.last * grid.gridM], []) : [])
        mesher.beam(wall, post, [-lengthOfSpan(across) * grid.gridM, 0], [heightM - BEAM_M, heightM + 0.01]);
    }
  }
}

export function buildPaving(
  mesher: GridMesher,
  { grid, compartment }: Interior,
  paving: Marking,
  style: RoomStyle,
  dye: string | undefined,
): void {
  mesher.storey = lowestOf(compartment);
  const floorM = floorOf(grid, mesher.storey);
  for (const [index, name] of PAVINGS.entries()) {
    if (name === 'plain' || !paving.values.includes(index + 1)) continue;
    const isLaid = (x: number, y: number): boolean => markAt(paving, x, y) === index;
    const blocks = blocksWhere(paving.box, mesher.storey, isLaid);
    const paint = paintOf(style.pavings[name], compartment.seed);
    mesher.with(name === 'carpet' && dye ? { ...paint, color: shade(linearOf(dye), DYED_SHADE) } : paint, 'trim');
    for (const block of blocks) mesher.level(mesher.scaled(block), floorM + PAVING_M, 1);
    if (name !== 'pool') continue;
    mesher.with(paintOf(style.trim, compartment.seed), 'trim');
    for (const side of SIDES) {
      const isEdge = (x: number, y: number): boolean => isLaid(x, y) && !isLaid(x + STEP_X[side], y + STEP_Y[side]);
      for (const edge of blocksWhere(paving.box, mesher.storey, isEdge).map((each) =>
        faceOf(each, side, mesher.storey),
      ))
        mesher.beam(
          edge,
          [edge.first * grid.gridM - KERB_M, edge.last * grid.gridM + KERB_M],
          [-KERB_M, KERB_M],
          [floorM, floorM + KERB_M + side / 1000],
        );
    }
  }
}
