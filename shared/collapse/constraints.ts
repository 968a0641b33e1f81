/** Demands on many cells at once. Each may narrow the wave, and may lean on a pick so that it is less often needed. */
import { clamp } from '../geometry/maths';
import { append } from '../graph/grouped';
import type { Conflict, Count, Path, Puzzle } from './puzzle';
import { maskOf, type Wave } from './wave';

export interface Constraint {
  enforce(lastCell: number): Conflict | undefined;
  /** Changes the weights of a cell's first `count` tiles. */
  steer(cell: number, tiles: Int32Array, weights: Float64Array, count: number): void;
}

/** How far ahead of an even pace a count is met, so that the last cells are not left to make it up. */
const HASTE = 1.5;

export class CountConstraint implements Constraint {
  private readonly inside: Int32Array;
  private readonly outside: Int32Array;
  /** How many cells may be one of the tiles, and how many must. */
  private possible = 0;
  private certain = 0;

  constructor(
    private readonly count: Count,
    private readonly wave: Wave,
    private readonly cellCount: number,
  ) {
    this.inside = maskOf(count.tiles, wave.words);
    this.outside = this.inside.map((word) => ~word);
    const tally = (cell: number, sign: number): void => {
      if (wave.meets(cell, this.inside)) this.possible += sign;
      if (!wave.meets(cell, this.outside)) this.certain += sign;
    };
    for (let cell = 0; cell < cellCount; cell++) tally(cell, 1);
    wave.watchers.push(tally);
  }

  enforce(lastCell: number): Conflict | undefined {
    const { wave, count, possible, certain } = this;
    const { least = 0, most = Infinity } = count;
    if (possible < least || certain > most || least > most)
      return { cell: lastCell, demands: [{ kind: 'count', count }] };
    const forced = certain === most ? this.outside : possible === least ? this.inside : undefined;
    if (forced && possible > certain) for (let cell = 0; cell < this.cellCount; cell++) wave.narrow(cell, forced);
    return undefined;
  }

  steer(_: number, tiles: Int32Array, weights: Float64Array, count: number): void {
    const isInside = (at: number): boolean => (this.inside[tiles[at] >> 5] & (1 << (tiles[at] & 31))) !== 0;
    let [inside, total] = [0, 0];
    for (let at = 0; at < count; at++) {
      total += weights[at];
      if (isInside(at)) inside += weights[at];
    }
    if (inside === 0 || inside === total) return;
    const { least = 0, most = Infinity } = this.count;
    const paceFor = (cells: number): number => (HASTE * (cells - this.certain)) / (this.possible - this.certain);
    const share = clamp(inside / total, Math.min(1, paceFor(least)), paceFor(most));
    for (let at = 0; at < count; at++) weights[at] *= isInside(at) ? share / inside : (1 - share) / (total - inside);
  }
}

export class PathConstraint implements Constraint {
  /** One way that is still open: for each cell on it, the labels of the sides that it uses. */
  private way = new Map<number, number[]>();
  private isStale = true;
  private readonly openings: Int32Array[] = [];

  constructor(
    private readonly path: Path,
    private readonly wave: Wave,
    private readonly puzzle: Puzzle,
  ) {
    wave.watchers.push((cell, sign) => {
      if (sign > 0 && this.way.get(cell)?.some((label) => !this.mayOpen(cell, label))) this.isStale = true;
    });
  }

  get cells(): number[] {
    return [...this.way.keys()];
  }

  /** The whole graph is searched only when the known way has closed. */
  enforce(): Conflict | undefined {
    if (!this.isStale) return undefined;
    const { neighborStart, neighborList } = this.puzzle.cells;
    const labelAt = (slot: number): number => this.puzzle.labels?.[slot] ?? 0;
    const { through } = this.path;
    const reached = new Map<number, { from: number; out: number; back: number } | undefined>(
      through.slice(0, 1).map((cell) => [cell, undefined]),
    );
    for (const cell of reached.keys()) {
      for (let slot = neighborStart[cell]; slot < neighborStart[cell + 1]; slot++) {
        const next = neighborList[slot];
        if (reached.has(next) || !this.mayOpen(cell, labelAt(slot))) continue;
        const back = labelAt(neighborList.indexOf(cell, neighborStart[next]));
        if (this.mayOpen(next, back)) reached.set(next, { from: cell, out: labelAt(slot), back });
      }
    }
    const cutOff = through.find((cell) => !reached.has(cell));
    if (cutOff !== undefined) return { cell: cutOff, demands: [{ kind: 'path' }] };
    const way = new Map<number, number[]>();
    const use = (cell: number, label: number): void => append(way, cell, label);
    for (let cell of through) {
      for (let step = reached.get(cell); step; step = reached.get((cell = step.from))) {
        use(cell, step.back);
        use(step.from, step.out);
        reached.set(cell, undefined);
      }
    }
    [this.way, this.isStale] = [way, false];
    return undefined;
  }

  steer(cell: number, tiles: Int32Array, weights: Float64Array, count: number): void {
    const labels = this.way.get(cell);
    if (!labels) return;
    for (let at = 0; at < count; at++) if (!labels.every((label) => this.path.opens(label, tiles[at]))) weights[at] = 0;
  }

  private mayOpen(cell: number, label: number): boolean {
    this.openings[label] ??= maskOf(
      [...Array(this.puzzle.tileCount).keys()].filter((tile) => this.path.opens(label, tile)),
      this.wave.words,
    );
    return this.wave.meets(cell, this.openings[label]);
  }
}
