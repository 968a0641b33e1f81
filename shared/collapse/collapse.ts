/** Wave function collapse, on any graph. */
import { neighborsOf } from '../geometry/adjacency';
import { runToEnd } from '../graph/lists';
import { linkCells } from './cells';
import type { Conflict, Constraint, Outcome, Puzzle } from './puzzle';
import { TileSearch } from './search';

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

function meets({ cells, labels }: Puzzle, constraint: Constraint, tiles: Int32Array): boolean {
  const members = new Set([...tiles.keys()].filter((cell) => constraint.tiles.includes(tiles[cell])));
  if (!('opens' in constraint))
    return members.size >= (constraint.least ?? 0) && members.size <= (constraint.most ?? Infinity);
  const opensToward = (cell: number, next: number): boolean =>
    constraint.opens(labels?.[cells.neighborList.indexOf(next, cells.neighborStart[cell])] ?? 0, tiles[cell]);
  const joined = new Set(new Map([...members].map((cell) => [constraint.parts?.[cell], cell])).values());
  for (const cell of joined) {
    for (const next of neighborsOf(cells, cell))
      if (members.has(next) && opensToward(cell, next) && opensToward(next, cell)) joined.add(next);
  }
  return joined.size === members.size;
}

/** Whether the tiles meet every demand. It reads only the puzzle, so that no slip in the search can pass as success. */
function isSolution(puzzle: Puzzle, tiles: Int32Array): boolean {
  const { cells, labels, fits, startOf, constraints = [] } = puzzle;
  const { count, neighborStart, neighborList } = cells;
  for (let cell = 0; cell < count; cell++) {
    if (startOf?.(cell)?.includes(tiles[cell]) === false) return false;
    for (let at = neighborStart[cell]; at < neighborStart[cell + 1]; at++) {
      if (!fits(labels?.[at] ?? 0, tiles[cell], tiles[neighborList[at]])) return false;
    }
  }
  return constraints.every((constraint) => meets(puzzle, constraint, tiles));
}

export function* collapsing(puzzle: Puzzle, options: CollapseOptions = {}): Generator<Narrowing, Outcome> {
  const { mostUndos = USUAL_UNDOS.base + USUAL_UNDOS.perCell * puzzle.cells.count, pauses = 0 } = options;
  const search = new TileSearch(puzzle);
  const run = search.run(mostUndos, pauses);
  for (;;) {
    const { done, value } = run.next();
    if (!done) yield { done: value, candidatesOf: (cell) => search.wave.tilesOf(cell) };
    else if (value.kind !== 'solved' || isSolution(puzzle, value.tiles)) return value;
    else throw new Error('The collapse gave tiles that break its own rules.');
  }
}

export function collapse(puzzle: Puzzle, { mostUndos }: Pick<CollapseOptions, 'mostUndos'> = {}): Outcome {
  return runToEnd(collapsing(puzzle, { mostUndos }));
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
  /** One for each cell that was given its fallback. */
  readonly conflicts: readonly Conflict[];
  /** The wording of each constraint that was given up. */
  readonly unmet: readonly string[];
}

/** A constraint that has taken this many undos is given up. */
const CONSTRAINT_UNDOS = { base: 500, perCell: 0.5 };

/**
 * Always gives tiles. A cell that is left with none takes its fallback, whatever lies around it. The constraints are then
 * added one by one, so that a failure is laid at the door of the one that caused it.
 */
export function* collapsingWithFallback(
  { constraints = [], ...plain }: Puzzle,
  fallbackOf: (cell: number) => number,
  options: CollapseOptions = {},
): Generator<Narrowing, Patched> {
  const [conflicts, unmet]: [Conflict[], string[]] = [[], []];
  let puzzle: Puzzle = plain;
  let outcome = yield* collapsing(puzzle, options);
  while (outcome.kind !== 'solved') {
    conflicts.push(outcome.conflict);
    puzzle = withCellSetAside(puzzle, outcome.conflict.cell, fallbackOf(outcome.conflict.cell));
    outcome = yield* collapsing(puzzle, options);
  }
  let { tiles } = outcome;
  const mostUndos = CONSTRAINT_UNDOS.base + CONSTRAINT_UNDOS.perCell * plain.cells.count;
  for (const constraint of constraints) {
    const stricter = { ...puzzle, constraints: [...(puzzle.constraints ?? []), constraint] };
    const tried = meets(puzzle, constraint, tiles) ? { tiles } : collapse(stricter, { mostUndos });
    if ('tiles' in tried) [puzzle, tiles] = [stricter, tried.tiles];
    else unmet.push(constraint.wording);
  }
  return { tiles, conflicts, unmet };
}
