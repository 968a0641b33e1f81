import { grown, type Box } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { RoomStyle } from '../../project/presets/roomStyles';
import { isEnclosed, isInRock, isOpenAir, type Compartment, type FloorPlan, type Opening } from '../plan/floorPlan';
import { beyond, blockAround, blockOf, cellsFor, commonTo, overlap, type Block, type Grid } from '../plan/grid';

/** The outside of everything in one square of the map, as plain data. */

const CHUNK_CELLS = 32;
/** How far in from its eaves a hipped roof goes on rising. */
export const ROOF_REACH_M = 4;

/** What a cell is from outside. Anything from 1 up is enclosed, and is one more than an index into `skins`. */
export const [OPEN, YARD, VIEW, BURIED] = [0, -1, -2, -3];

export interface Skin {
  style: RoomStyle;
  seed: number;
  isRock: boolean;
  /** It has no windows. */
  isBlind: boolean;
}

export interface ShellChunk {
  grid: Grid;
  /** The cells that it builds, and those that it knows of. */
  own: Box;
  known: Block;
  /** Storey by storey, and row by row. */
  cells: Int16Array;
  skins: Skin[];
  openings: Opening[];
}

/** Where in `cells` a cell that it knows of is. */
export const slotOf = (known: Block, x: number, y: number, storey: number): number =>
  ((storey - known.low) * (known.maxY - known.minY) + y - known.minY) * (known.maxX - known.minX) + x - known.minX;

export const cellOf = ({ known, cells }: ShellChunk, x: number, y: number, storey: number): number =>
  storey < known.low || storey > known.high || x < known.minX || x >= known.maxX || y < known.minY || y >= known.maxY
    ? OPEN
    : cells[slotOf(known, x, y, storey)];

/** The squares that a box touches. */
export function squaresOver({ minX, minY, maxX, maxY }: Box): Box[] {
  const squares: Box[] = [];
  for (let y = Math.floor(minY / CHUNK_CELLS) * CHUNK_CELLS; y < maxY; y += CHUNK_CELLS)
    for (let x = Math.floor(minX / CHUNK_CELLS) * CHUNK_CELLS; x < maxX; x += CHUNK_CELLS)
      squares.push({ minX: x, minY: y, maxX: x + CHUNK_CELLS, maxY: y + CHUNK_CELLS });
  return squares;
}

/** Caves have no outside unless there is something else to see it from. */
export function shellChunksOf(
  plan: FloorPlan,
  squares: readonly Box[],
  hasOutside: boolean,
  styleOf: (id: string) => RoomStyle,
): ShellChunk[] {
  const { grid } = plan;
  const blocks = new SpatialIndex(
    plan.compartments.flatMap((compartment) => compartment.blocks.map((block) => ({ block, compartment }))),
    ({ block }) => block,
    CHUNK_CELLS,
  );
  const openings = new SpatialIndex(plan.openings, (opening) => beyond(opening, 0), CHUNK_CELLS);
  return squares.map((own) => {
    const box = grown(own, cellsFor(grid, ROOF_REACH_M) + 2);
    const near = blocks.within(box).filter(({ block }) => overlap(block, box));
    const known = blockAround([blockOf(box, 0), ...near.map(({ block }) => blockOf(box, block.low, block.high))]);
    const [width, depth] = [box.maxX - box.minX, box.maxY - box.minY];
    const [cells, skins] = [new Int16Array(width * depth * (known.high - known.low + 1)), [] as Skin[]];
    function valueOf(compartment: Compartment): number {
      if (!isEnclosed(compartment)) return isOpenAir(compartment) ? YARD : VIEW;
      if (!hasOutside) return BURIED;
      const [isRock, isBlind] = [isInRock(compartment), compartment.space === 'caves'];
      // A wing is one building, and each lot another.
      const skin = {
        style: styleOf(compartment.style),
        seed: compartment.kind === 'mass' && compartment.space === 'streets' ? compartment.seed : 0,
        isRock,
        isBlind,
      };
      return (
        skins.findIndex(
          (each) =>
            each.style === skin.style && each.seed === skin.seed && each.isRock === isRock && each.isBlind === isBlind,
        ) + 1 || skins.push(skin)
      );
    }
    for (const { block, compartment } of near) {
      const [{ minX, minY, maxX, maxY, low, high }, value] = [commonTo(block, known), valueOf(compartment)];
      for (let storey = low; storey <= high; storey++)
        for (let y = minY; y < maxY; y++) {
          const row = ((storey - known.low) * depth + y - box.minY) * width - box.minX;
          cells.fill(value, row + minX, row + maxX);
        }
    }
    return { grid, own, known, cells, skins, openings: openings.within(box) };
  });
}
