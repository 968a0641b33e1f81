import { linkCells } from '../collapse/cells';
import { collapsingWithFallback } from '../collapse/collapse';
import { countOf, describeConflict, type Constraint, type PathConstraint } from '../collapse/puzzle';
import { piecesOf, type Adjacency } from '../geometry/adjacency';
import { leastBy, runToEnd } from '../graph/lists';
import type { Palette, Tile } from './palette';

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

/** In words. */
export interface Faults {
  conflicts: string[];
  unmet: readonly string[];
}

const MOST_UNDOS = 400;

/** Of the tiles that a slot allows, those that carry its routes, and then meet the terrain with open ground, best. */
function startOf(palette: Palette, { across, routeSides, allowed }: Slot, mayBranch: boolean): readonly number[] {
  const flawsOf = ({ piece, edges }: Tile): number =>
    edges.reduce(
      (flaws, { kind }, side) => {
        if (routeSides.has(side)) return flaws + (kind === 'path' ? 0 : 100);
        const isOut = across[side] < 0 && kind !== 'ground';
        return flaws + (isOut || (!mayBranch && routeSides.size > 0 && kind === 'path') ? 1 : 0);
      },
      piece.role === 'bridge' ? 0.5 : 0,
    );
  const flaws = allowed.map((tile) => flawsOf(palette.tiles[tile]));
  const fewest = Math.min(...flaws);
  return allowed.filter((_, at) => flaws[at] === fewest);
}

/** No piece crosses a cliff or a deck, so each stretch of cells that has a route has a network, and the others have none. */
function networksOf(slots: readonly Slot[], cells: Adjacency): Int32Array {
  const stretches = piecesOf(cells, () => true);
  const routed = [...new Set(stretches.filter((_, slot) => slots[slot].routeSides.size > 0))];
  return stretches.map((stretch) => Math.max(0, routed.indexOf(stretch)));
}

function constraintsOf(palette: Palette, slots: readonly Slot[], cells: Adjacency): Constraint[] {
  const counts = palette.pieces.flatMap((piece) =>
    countOf(
      palette.tilesWhere((tile) => tile.piece === piece),
      `of the piece "${piece.name}"`,
      piece,
    ),
  );
  const kit = palette.kits.find(({ connected }) => connected);
  if (!kit) return counts;
  const path: PathConstraint = {
    wording: `connected paths of the kit "${kit.id}"`,
    tiles: palette.tilesWhere(({ edges }) => edges.some(({ kind }) => kind === 'path')),
    opens: (label, tile) => palette.tiles[tile].edges[palette.sideOf(label)].kind === 'path',
    parts: networksOf(slots, cells),
  };
  return [...counts, path];
}

/** Routes first, and then the solver. A slot that nothing fits takes the lowest piece, and is named in `conflicts`. */
export function fillSlots(
  palette: Palette,
  slots: readonly Slot[],
  favourOf: (tile: Tile, slot: number) => number = () => 1,
): Faults & { filled: Filled[] } {
  const { tiles } = palette;
  const sideBack = (slot: number, other: number): number => slots[other].across.indexOf(slot);
  const mayBranch = palette.kits.some(({ connected }) => connected);
  const starts = slots.map((slot) => startOf(palette, slot, mayBranch));
  const linked = linkCells(slots.length, (slot) =>
    slots[slot].across.flatMap((other, side): [number, number][] =>
      other < 0 ? [] : [[other, palette.labelOf(side, sideBack(slot, other))]],
    ),
  );
  // A road that is no route would mislead, so the kit adds one only where nothing else fits, or a demand asks for it.
  const misleads = ({ piece, edges }: Tile, { routeSides }: Slot): boolean =>
    routeSides.size === 0
      ? piece.role !== 'other'
      : mayBranch && edges.some(({ kind }, side) => kind === 'path' && !routeSides.has(side));
  const run = collapsingWithFallback(
    {
      ...linked,
      ...palette.rules,
      constraints: constraintsOf(palette, slots, linked.cells),
      startOf: (slot) => starts[slot],
      weightOf: (tile, slot) =>
        misleads(tiles[tile], slots[slot]) ? 0 : tiles[tile].piece.weight * favourOf(tiles[tile], slot),
      keyOf: (slot) => slots[slot].key,
      inOrder: true,
    },
    (slot) => leastBy(starts[slot], (tile) => tiles[tile].piece.height) ?? 0,
    { mostUndos: MOST_UNDOS },
  );
  const outcome = runToEnd(run);
  const chosen = Array.from(outcome.tiles, (tile) => tiles[tile]);
  return {
    filled: chosen.map((tile, slot) => ({
      tile,
      openSides: slots[slot].across.flatMap((other, side) =>
        other >= 0 && palette.fit(tile.edges[side], chosen[other].edges[sideBack(slot, other)]) ? [] : [side],
      ),
    })),
    unmet: outcome.unmet,
    conflicts: outcome.conflicts.map((conflict) =>
      describeConflict(conflict, { tile: (tile) => tiles[tile].piece.name, cell: (slot) => slots[slot].name }),
    ),
  };
}
