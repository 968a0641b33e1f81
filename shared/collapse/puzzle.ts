import type { Adjacency } from '../geometry/adjacency';

/** Between `least` and `most` cells must take one of these tiles. */
export interface Count {
  readonly tiles: readonly number[];
  readonly least?: number;
  readonly most?: number;
}

/** These cells must be joined by a chain of neighbours, each of which opens toward the next and the last. */
export interface Path {
  readonly through: readonly number[];
  readonly opens: (label: number, tile: number) => boolean;
}

/** Cells that each take one of some numbered tiles. The cells may be any graph in which neighbours list each other. */
export interface Puzzle {
  readonly cells: Adjacency;
  /** Parallel to `neighborList`: which way the neighbour lies, or whatever else `fits` depends on. The default is 0. */
  readonly labels?: Uint8Array;
  readonly tileCount: number;
  /** Whether `other` may lie beside `tile`, across a side of that label. It must agree with the view from the other cell. */
  readonly fits: (label: number, tile: number, other: number) => boolean;
  /** A tile without weight is taken only where nothing else is left. */
  readonly weightOf: (tile: number, cell: number) => number;
  /** The tiles that a cell starts with, where that is not all of them. One tile fixes it. */
  readonly startOf?: (cell: number) => readonly number[] | undefined;
  readonly counts?: readonly Count[];
  readonly path?: Path;
  /** Picks in the order of the cells' numbers, and not outward from the first, so that adding one far away changes nothing. */
  readonly inOrder?: boolean;
  /** A hash of the seed and of where the cell is, which keys all chance. */
  readonly keyOf: (cell: number) => number;
}

/** One of the demands that together leave a cell no tile. */
export type Demand =
  | { kind: 'start'; tiles: readonly number[] }
  | { kind: 'neighbour'; cell: number; tiles: readonly number[] }
  | { kind: 'count'; count: Count }
  | { kind: 'path' };

export interface Conflict {
  readonly cell: number;
  readonly demands: readonly Demand[];
}

/** `undecided` means that the budget ran out, so a solution may yet exist. */
export type Outcome = { kind: 'solved'; tiles: Int32Array } | { kind: 'impossible' | 'undecided'; conflict: Conflict };

export interface Names {
  readonly tile: (tile: number) => string;
  readonly cell: (cell: number) => string;
}

const MOST_LISTED = 4;

export function describeConflict({ cell, demands }: Conflict, names: Names): string {
  const listed = (tiles: readonly number[]): string => {
    const shown = [...new Set(tiles.map((tile) => `"${names.tile(tile)}"`))];
    const more = shown.splice(MOST_LISTED).length;
    return more > 0 ? `${shown.join(', ')} or ${more} more` : shown.join(' or ') || 'nothing';
  };
  const inWords = (demand: Demand): string => {
    if (demand.kind === 'start') return `it must be ${listed(demand.tiles)}`;
    if (demand.kind === 'neighbour') return `it must fit ${listed(demand.tiles)} at ${names.cell(demand.cell)}`;
    if (demand.kind === 'path') return 'the path must get through';
    const { tiles, least = 0, most } = demand.count;
    return `${most === undefined ? `at least ${least}` : `${least} to ${most}`} cells must be ${listed(tiles)}`;
  };
  return `No tile is left for ${names.cell(cell)}: ${demands.map(inWords).join(', and ')}.`;
}
