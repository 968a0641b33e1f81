import type { Adjacency } from '../geometry/adjacency';

/** A demand on many cells at once, about those that take one of these tiles. */
interface OnTiles {
  /** What it asks, for when it cannot be had: "at least 3 of "Well"". */
  readonly wording: string;
  readonly tiles: readonly number[];
}

/** There must be between `least` and `most` of them. */
export interface Count extends OnTiles {
  readonly least?: number;
  readonly most?: number;
}

/** Any two must be joined by a chain of them, each of which opens toward the next and the last. */
export interface PathConstraint extends OnTiles {
  readonly opens: (label: number, tile: number) => boolean;
  /** By cell. With it, only those of one part must be joined. No two parts may touch. */
  readonly parts?: ArrayLike<number>;
}

export type Constraint = Count | PathConstraint;

/** Nothing if it has no bounds. */
export function countOf(tiles: readonly number[], what: string, { least, most }: Partial<Count>): Count[] {
  if (!least && most === undefined) return [];
  const bounds = [least ? `at least ${least}` : [], most === undefined ? [] : `at most ${most}`].flat();
  return [{ wording: `${bounds.join(' and ')} ${what}`, tiles, least, most }];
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
  readonly constraints?: readonly Constraint[];
  /** Picks in the order of the cells' numbers, and not outward from the first, so that adding one far away changes nothing. */
  readonly inOrder?: boolean;
  /** A hash of the seed and of where the cell is, which keys all chance. */
  readonly keyOf: (cell: number) => number;
}

/** One of the demands that together leave a cell no tile. */
export type Demand =
  | { kind: 'start'; tiles: readonly number[] }
  | { kind: 'neighbour'; cell: number; tiles: readonly number[] }
  | { kind: 'constraint'; wording: string };

export interface Conflict {
  readonly cell: number;
  readonly demands: readonly Demand[];
}

/** `undecided` means that the budget ran out, so a solution may yet exist. */
export type Outcome = { kind: 'solved'; tiles: Int32Array } | { kind: 'impossible' | 'undecided'; conflict: Conflict };

export interface PuzzleNames {
  readonly tile: (tile: number) => string;
  readonly cell: (cell: number) => string;
}

const MOST_LISTED = 4;

export function describeConflict({ cell, demands }: Conflict, names: PuzzleNames): string {
  const listed = (tiles: readonly number[]): string => {
    const shown = [...new Set(tiles.map((tile) => `"${names.tile(tile)}"`))];
    const more = shown.splice(MOST_LISTED).length;
    return more > 0 ? `${shown.join(', ')} or ${more} more` : shown.join(' or ') || 'nothing';
  };
  const inWords = (demand: Demand): string => {
    if (demand.kind === 'start') return `it must be ${listed(demand.tiles)}`;
    if (demand.kind === 'neighbour') return `it must fit ${listed(demand.tiles)} at ${names.cell(demand.cell)}`;
    return `there must be ${demand.wording}`;
  };
  return `No tile is left for ${names.cell(cell)}: ${demands.map(inWords).join(', and ')}.`;
}
