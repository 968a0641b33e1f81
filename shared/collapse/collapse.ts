/** Wave function collapse, on any graph. */
import { neighborsOf } from '../geometry/adjacency';
import { linkCells } from './cells';
import type { Conflict, Outcome, Puzzle } from './puzzle';
import { Search } from './search';

export interface CollapseOptions {
  /** How many picks may be taken back. */
  readonly mostUndos?: number;
  /** How many times to yield on the way. */
  readonly pauses?: number;
}

/** A pause in a collapse. It can be read only until the collapse goes on. */
export interface Narrowing {
  /** From 0 to 1. */
  readonly done: number;
  readonly candidatesOf: (cell: number) => number[];
}

const USUAL_UNDOS = { base: 20_000, perCell: 20 };

/** Whether the tiles meet every demand. It reads only the puzzle, so that no slip in the search can pass as success. */
export function isSolution({ cells, labels, fits, startOf, counts = [], path }: Puzzle, tiles: Int32Array): boolean {
  const { count, neighborStart, neighborList } = cells;
  for (let cell = 0; cell < count; cell++) {
    if (startOf?.(cell)?.includes(tiles[cell]) === false) return false;
    for (let at = neighborStart[cell]; at < neighborStart[cell + 1]; at++) {
      if (!fits(labels?.[at] ?? 0, tiles[cell], tiles[neighborList[at]])) return false;
    }
  }
  const opensToward = (cell: number, next: number): boolean =>
    path?.opens(labels?.[neighborList.indexOf(next, neighborStart[cell])] ?? 0, tiles[cell]) ?? false;
  const joined = new Set(path?.through.slice(0, 1));
  for (const cell of joined) {
    for (const next of neighborsOf(cells, cell))
      if (opensToward(cell, next) && opensToward(next, cell)) joined.add(next);
  }
  return (
    (path?.through ?? []).every((cell) => joined.has(cell)) &&
    counts.every(({ tiles: counted, least = 0, most = Infinity }) => {
      const found = tiles.filter((tile) => counted.includes(tile)).length;
      return found >= least && found <= most;
    })
  );
}

export function* collapsing(puzzle: Puzzle, options: CollapseOptions = {}): Generator<Narrowing, Outcome> {
  const { mostUndos = USUAL_UNDOS.base + USUAL_UNDOS.perCell * puzzle.cells.count, pauses = 0 } = options;
  const search = new Search(puzzle);
  const run = search.run(mostUndos, pauses);
  for (;;) {
    const { done, value } = run.next();
    if (!done) yield { done: value, candidatesOf: (cell) => search.wave.tilesOf(cell) };
    else if (value.kind !== 'solved' || isSolution(puzzle, value.tiles)) return value;
    else throw new Error('The collapse gave tiles that break its own rules.');
  }
}

export function collapse(puzzle: Puzzle, { mostUndos }: Pick<CollapseOptions, 'mostUndos'> = {}): Outcome {
  const run = collapsing(puzzle, { mostUndos });
  for (;;) {
    const next = run.next();
    if (next.done) return next.value;
  }
}

/** The same puzzle, but that the cell touches nothing and holds the given tile. */
function withCellSetAside(puzzle: Puzzle, aside: number, tile: number): Puzzle {
  const { cells, labels, startOf } = puzzle;
  const linked = linkCells(cells.count, (cell) =>
    neighborsOf(cells, cell).flatMap((next, at): [number, number][] =>
      cell === aside || next === aside ? [] : [[next, labels?.[cells.neighborStart[cell] + at] ?? 0]],
    ),
  );
  return { ...puzzle, ...linked, startOf: (cell) => (cell === aside ? [tile] : startOf?.(cell)) };
}

export interface Patched {
  readonly tiles: Int32Array;
  /** One for each cell that was given its fallback, and for each count or path that was given up. */
  readonly conflicts: readonly Conflict[];
}

/** Always gives tiles. A cell that is left with none takes its fallback, whatever lies around it. */
export function* collapsingWithFallback(
  whole: Puzzle,
  fallbackOf: (cell: number) => number,
  options: CollapseOptions = {},
): Generator<Narrowing, Patched> {
  const conflicts: Conflict[] = [];
  for (let puzzle = whole; ;) {
    const outcome = yield* collapsing(puzzle, options);
    if (outcome.kind === 'solved') return { tiles: outcome.tiles, conflicts };
    const { cell, demands } = outcome.conflict;
    const [demand] = demands;
    conflicts.push(outcome.conflict);
    if (demand.kind === 'path') puzzle = { ...puzzle, path: undefined };
    else if (demand.kind === 'count')
      puzzle = { ...puzzle, counts: puzzle.counts?.filter((each) => each !== demand.count) };
    else puzzle = withCellSetAside(puzzle, cell, fallbackOf(cell));
  }
}
