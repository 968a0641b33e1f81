import { linkCells } from '../collapse/cells';
import { collapsingWithFallback } from '../collapse/collapse';
import { describeConflict } from '../collapse/puzzle';
import type { Palette, Tile } from './palette';
import { bestOf } from './sockets';

export interface Slot {
  /** By side: the slot across it, or -1. */
  across: readonly number[];
  routeSides: ReadonlySet<number>;
  /** Indices into the palette's tiles. A slot that allows none must be left out. */
  allowed: readonly number[];
  key: number;
  name: string;
}

export interface Filled {
  tile: Tile;
  /** Those with no neighbour that fits. */
  openSides: number[];
}

const MOST_UNDOS = 400;

/** Of the tiles that a slot allows, those that carry its routes, and then meet the terrain with open ground, best. */
function startOf(palette: Palette, { across, routeSides, allowed }: Slot): readonly number[] {
  const flawsOf = ({ piece, edges }: Tile): number =>
    edges.reduce(
      (flaws, { kind }, side) => {
        if (routeSides.has(side)) return flaws + (kind === 'path' ? 0 : 100);
        const isOut = across[side] < 0 && kind !== 'ground';
        return flaws + (isOut || (routeSides.size > 0 && kind === 'path') ? 1 : 0);
      },
      piece.role === 'bridge' ? 0.5 : 0,
    );
  const flaws = allowed.map((tile) => flawsOf(palette.tiles[tile]));
  const fewest = Math.min(...flaws);
  return allowed.filter((_, at) => flaws[at] === fewest);
}

/** Routes first, and then the solver. A slot that nothing fits takes the lowest piece, and is named in `conflicts`. */
export function fillSlots(
  palette: Palette,
  slots: readonly Slot[],
  favourOf: (tile: Tile, slot: number) => number = () => 1,
): { filled: Filled[]; conflicts: string[] } {
  const { tiles } = palette;
  const sideBack = (slot: number, other: number): number => slots[other].across.indexOf(slot);
  const starts = slots.map((slot) => startOf(palette, slot));
  const run = collapsingWithFallback(
    {
      ...linkCells(slots.length, (slot) =>
        slots[slot].across.flatMap((other, side): [number, number][] =>
          other < 0 ? [] : [[other, palette.labelOf(side, sideBack(slot, other))]],
        ),
      ),
      ...palette.rules,
      startOf: (slot) => starts[slot],
      // A road that is no route would mislead, so the kit adds one only where nothing else fits.
      weightOf: (tile, slot) =>
        tiles[tile].piece.role !== 'other' && slots[slot].routeSides.size === 0
          ? 0
          : tiles[tile].piece.weight * favourOf(tiles[tile], slot),
      keyOf: (slot) => slots[slot].key,
      inOrder: true,
    },
    (slot) => bestOf(starts[slot], (tile) => -tiles[tile].piece.height) ?? 0,
    { mostUndos: MOST_UNDOS },
  );
  let next = run.next();
  while (!next.done) next = run.next();
  const chosen = Array.from(next.value.tiles, (tile) => tiles[tile]);
  return {
    filled: chosen.map((tile, slot) => ({
      tile,
      openSides: slots[slot].across.flatMap((other, side) =>
        other >= 0 && palette.fit(tile.edges[side], chosen[other].edges[sideBack(slot, other)]) ? [] : [side],
      ),
    })),
    conflicts: next.value.conflicts.map((conflict) =>
      describeConflict(conflict, { tile: (tile) => tiles[tile].piece.name, cell: (slot) => slots[slot].name }),
    ),
  };
}
