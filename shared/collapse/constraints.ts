/** Demands on many cells at once. Each may narrow the wave, and may lean on a pick so that it is less often needed. */
import { neighborsOf } from '../geometry/adjacency';
import { clamp } from '../geometry/maths';
import { append } from '../graph/grouped';
import type { Conflict, Constraint, Count, PathConstraint, Puzzle } from './puzzle';
import { maskOf, type Wave } from './wave';

export interface Enforcer {
  enforce(lastCell: number): Conflict | undefined;
  /** Changes the weights of a cell's first `count` tiles. */
  steer(cell: number, tiles: Int32Array, weights: Float64Array, count: number): void;
}

const holds = (mask: Int32Array, tile: number): boolean => (mask[tile >> 5] & (1 << (tile & 31))) !== 0;

const conflictOver = ({ wording }: Constraint, cell: number): Conflict => ({
  cell,
  demands: [{ kind: 'constraint', wording }],
});

/** How far ahead of an even pace a count is met, so that the last cells are not left to make it up. */
const HASTE = 1.5;

export class CountEnforcer implements Enforcer {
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
    if (possible < least || certain > most || least > most) return conflictOver(count, lastCell);
    const forced = certain === most ? this.outside : possible === least ? this.inside : undefined;
    if (forced && possible > certain) for (let cell = 0; cell < this.cellCount; cell++) wave.narrow(cell, forced);
    return undefined;
  }

  steer(_: number, tiles: Int32Array, weights: Float64Array, count: number): void {
    const isInside = (at: number): boolean => holds(this.inside, tiles[at]);
    let [inside, outside] = [0, 0];
    for (let at = 0; at < count; at++) {
      if (isInside(at)) inside += weights[at];
      else outside += weights[at];
    }
    if (inside === 0 || outside === 0) return;
    const { least = 0, most = Infinity } = this.count;
    const paceFor = (cells: number): number => (HASTE * (cells - this.certain)) / (this.possible - this.certain);
    const share = clamp(inside / (inside + outside), Math.min(1, paceFor(least)), paceFor(most));
    for (let at = 0; at < count; at++) weights[at] *= isInside(at) ? share / inside : (1 - share) / outside;
  }
}

/** How a flood came to a cell, or that it has not. */
const [UNREACHED, ROOT] = [-2, -1];

export class PathEnforcer implements Enforcer {
  /** One way that is still open between the cells that must be joined: for each on it, the labels of the sides that it uses. */
  private way = new Map<number, number[]>();
  /** The parts that have such a cell. */
  private readonly begun = new Set<number>();
  private isStale = true;
  private readonly inside: Int32Array;
  private readonly outside: Int32Array;
  private readonly openings: Int32Array[] = [];
  /** For each of the puzzle's links, the one that leads back. */
  private readonly backs: Int32Array;

  constructor(
    private readonly path: PathConstraint,
    private readonly wave: Wave,
    private readonly puzzle: Puzzle,
  ) {
    this.inside = maskOf(path.tiles, wave.words);
    this.outside = this.inside.map((word) => ~word);
    const { count, neighborStart, neighborList } = puzzle.cells;
    this.backs = new Int32Array(neighborList.length);
    for (let cell = 0; cell < count; cell++) {
      for (let link = neighborStart[cell]; link < neighborStart[cell + 1]; link++)
        this.backs[link] = neighborList.indexOf(cell, neighborStart[neighborList[link]]);
    }
    wave.watchers.push((cell) => void (this.isStale ||= wave.meets(cell, this.inside)));
  }

  /** Floods each part from its first certain cell. What that does not reach can be no part of the path. */
  enforce(): Conflict | undefined {
    if (!this.isStale) return undefined;
    const { wave, begun, backs, outside } = this;
    const { count, neighborList } = this.puzzle.cells;
    const linkBack = new Int32Array(count).fill(UNREACHED);
    const way = new Map<number, number[]>();
    begun.clear();
    for (let cell = 0; cell < count; cell++) {
      if (wave.meets(cell, outside) || way.has(cell)) continue;
      if (!begun.has(this.partOf(cell))) this.flood(cell, linkBack);
      begun.add(this.partOf(cell));
      if (linkBack[cell] === UNREACHED) return conflictOver(this.path, cell);
      way.set(cell, []);
      for (let at = cell, isJoined = false; !isJoined && linkBack[at] !== ROOT; at = neighborList[linkBack[at]]) {
        const link = linkBack[at];
        isJoined = way.has(neighborList[link]);
        append(way, at, this.labelOf(link));
        append(way, neighborList[link], this.labelOf(backs[link]));
      }
    }
    for (let cell = 0; cell < count && begun.size > 0; cell++)
      if (linkBack[cell] === UNREACHED && begun.has(this.partOf(cell))) wave.narrow(cell, outside);
    [this.way, this.isStale] = [way, false];
    return undefined;
  }

  /** A cell on the way keeps it open, and one that does not touch it starts nothing that would have to be joined. */
  steer(cell: number, tiles: Int32Array, weights: Float64Array, count: number): void {
    const { way, path } = this;
    const labels = way.get(cell);
    const isAstray =
      this.begun.has(this.partOf(cell)) && !neighborsOf(this.puzzle.cells, cell).some((next) => way.has(next));
    for (let at = 0; at < count; at++) {
      const isInside = holds(this.inside, tiles[at]);
      if (labels ? !isInside || !labels.every((label) => path.opens(label, tiles[at])) : isInside && isAstray)
        weights[at] = 0;
    }
  }

  /** Certain cells go first, so that the way keeps to what is there already. */
  private flood(root: number, linkBack: Int32Array): void {
    const { neighborStart, neighborList } = this.puzzle.cells;
    const [certain, others]: number[][] = [[root], []];
    linkBack[root] = ROOT;
    for (let taken = 0; certain.length > 0 || taken < others.length;) {
      const cell = certain.pop() ?? others[taken++];
      for (let link = neighborStart[cell]; link < neighborStart[cell + 1]; link++) {
        const [next, back] = [neighborList[link], this.backs[link]];
        if (linkBack[next] !== UNREACHED || !this.mayOpen(cell, link) || !this.mayOpen(next, back)) continue;
        linkBack[next] = back;
        (this.wave.meets(next, this.outside) ? others : certain).push(next);
      }
    }
  }

  private partOf(cell: number): number {
    return this.path.parts?.[cell] ?? 0;
  }

  private labelOf(link: number): number {
    return this.puzzle.labels?.[link] ?? 0;
  }

  private mayOpen(cell: number, link: number): boolean {
    const label = this.labelOf(link);
    this.openings[label] ??= maskOf(
      this.path.tiles.filter((tile) => this.path.opens(label, tile)),
      this.wave.words,
    );
    return this.wave.meets(cell, this.openings[label]);
  }
}
