import { neighborsOf, type Adjacency } from '../geometry/adjacency';
import { mix, unit, waitingTime } from '../geometry/hash';
import { CountEnforcer, PathEnforcer, type Enforcer } from './constraints';
import type { Conflict, Demand, Outcome, Puzzle } from './puzzle';
import { maskOf, Wave } from './wave';

/** After this many undos without a new record of depth, the search jumps this far back from it. Each jump doubles both. */
const FIRST_JUMP = { afterUndos: 10, picks: 4 };
/** What stands for no weight, so that such tiles still have an order among themselves. */
const LEAST_WEIGHT = 1e-12;
/** A tile that a constraint leans against comes after even those. */
const STEERED_AWAY = 1e-24;

/**
 * Breadth first, from each cell that is left. A compact front fails at once, where undoing is
 * cheap. Least entropy would enclose holes that no tile can fill, long after the pick that caused them.
 */
function frontOrder({ count, neighborStart, neighborList }: Adjacency): Int32Array {
  const [order, isListed] = [new Int32Array(count), new Uint8Array(count)];
  let length = 0;
  const list = (cell: number): void => {
    if (!isListed[cell]) order[length++] = cell;
    isListed[cell] = 1;
  };
  for (let at = 0, spare = 0; at < count; at++) {
    while (at === length) list(spare++);
    for (let slot = neighborStart[order[at]]; slot < neighborStart[order[at] + 1]; slot++) list(neighborList[slot]);
  }
  return order;
}

/** Picks a tile for each cell in turn, and backtracks. Given time, it finds a solution or shows that there is none. */
export class TileSearch {
  readonly wave: Wave;
  private readonly enforcers: Enforcer[];
  private readonly tiles: Int32Array;
  private readonly weights: Float64Array;
  private readonly mask: Int32Array;

  constructor(private readonly puzzle: Puzzle) {
    const wave = (this.wave = new Wave(puzzle));
    this.enforcers = (puzzle.constraints ?? []).map((each) =>
      'opens' in each ? new PathEnforcer(each, wave, puzzle) : new CountEnforcer(each, wave, puzzle.cells.count),
    );
    [this.tiles, this.weights] = [new Int32Array(puzzle.tileCount), new Float64Array(puzzle.tileCount)];
    this.mask = new Int32Array(wave.words);
  }

  /** Yields the share of the cells that it has passed: 0 before the first pick, and then `pauses` times in all. */
  *run(mostUndos: number, pauses: number): Generator<number, Outcome> {
    const { wave, puzzle } = this;
    const { count } = puzzle.cells;
    const first = this.start();
    if (first) return { kind: 'impossible', conflict: first };
    const order = puzzle.inOrder ? [...Array(count).keys()] : frontOrder(puzzle.cells);
    const picks: { at: number; tile: number; mark: number }[] = [];
    const jump = { record: 0, undosSince: 0, scale: 1, made: 0 };
    let [undos, pausesMade] = [0, 0];

    for (let at = 0; at < count; at++) {
      if (pausesMade < pauses && at >= (pausesMade * count) / pauses) yield pausesMade++ / pauses;
      const tile = this.pick(order[at], jump.undosSince > 0 || jump.scale > 1 ? jump.made : 0);
      if (tile < 0) continue;
      picks.push({ at, tile, mark: wave.mark });
      let conflict = this.settle(order[at], tile, true);
      if (!conflict && at > jump.record) Object.assign(jump, { record: at, undosSince: 0, scale: 1 });
      while (conflict) {
        const last = picks.pop();
        if (!last) return { kind: 'impossible', conflict };
        if (++undos > mostUndos) return { kind: 'undecided', conflict };
        if (++jump.undosSince <= FIRST_JUMP.afterUndos * jump.scale) {
          wave.undoTo(last.mark);
          at = last.at - 1;
          conflict = this.settle(order[last.at], last.tile, false);
          continue;
        }
        // A jump rules nothing out: it only draws again.
        const [target = last] = picks.splice(Math.max(0, picks.length - FIRST_JUMP.picks * jump.scale));
        wave.undoTo(target.mark);
        at = target.at - 1;
        Object.assign(jump, { undosSince: 0, scale: 2 * jump.scale, made: jump.made + 1 });
        conflict = this.enforce(order[target.at]);
      }
    }
    return {
      kind: 'solved',
      tiles: Int32Array.from({ length: count }, (_, cell) => (wave.list(cell, this.tiles), this.tiles[0])),
    };
  }

  private start(): Conflict | undefined {
    const { wave, puzzle } = this;
    for (let cell = 0; cell < puzzle.cells.count; cell++) {
      const tiles = puzzle.tileCount === 0 ? [] : puzzle.startOf?.(cell);
      if (tiles && !wave.narrow(cell, maskOf(tiles, wave.words))) return { cell, demands: [{ kind: 'start', tiles }] };
    }
    return this.enforce(0);
  }

  /**
   * The winner of a keyed race among the cell's tiles, or -1 if it has only one. Ruling out a loser changes nothing, so an
   * edit reaches no further than it must.
   */
  private pick(cell: number, redraw: number): number {
    const { tiles, weights, puzzle } = this;
    const count = this.wave.list(cell, tiles);
    if (count === 1) return -1;
    for (let at = 0; at < count; at++) weights[at] = Math.max(puzzle.weightOf(tiles[at], cell), LEAST_WEIGHT);
    for (const enforcer of this.enforcers) enforcer.steer(cell, tiles, weights, count);
    const key = mix(puzzle.keyOf(cell), redraw);
    let [best, soonest] = [tiles[0], Infinity];
    for (let at = 0; at < count; at++) {
      const time = waitingTime(unit(mix(key, tiles[at]))) / Math.max(weights[at], STEERED_AWAY);
      if (time < soonest) [best, soonest] = [tiles[at], time];
    }
    return best;
  }

  /** Gives the cell that tile, or takes it away, and follows what comes of it. */
  private settle(cell: number, tile: number, isTaken: boolean): Conflict | undefined {
    this.mask.fill(isTaken ? 0 : -1);
    this.mask[tile >> 5] ^= 1 << (tile & 31);
    this.wave.narrow(cell, this.mask);
    return this.enforce(cell);
  }

  private enforce(lastCell: number): Conflict | undefined {
    const { wave } = this;
    for (;;) {
      const emptied = wave.propagate();
      if (emptied >= 0) return this.conflictAt(emptied);
      const { mark } = wave;
      for (const enforcer of this.enforcers) {
        const conflict = enforcer.enforce(lastCell);
        if (conflict) return conflict;
      }
      if (wave.mark === mark) return undefined;
    }
  }

  private conflictAt(cell: number): Conflict {
    const { puzzle, wave } = this;
    const start = puzzle.startOf?.(cell);
    const around = neighborsOf(puzzle.cells, cell).map((other) => ({ cell: other, tiles: wave.tilesOf(other) }));
    const narrowed = around.filter(({ tiles }) => tiles.length < puzzle.tileCount);
    const demands = (narrowed.length > 0 ? narrowed : around).map((each): Demand => ({ kind: 'neighbour', ...each }));
    return { cell, demands: start ? [{ kind: 'start', tiles: start }, ...demands] : demands };
  }
}
