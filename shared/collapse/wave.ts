import type { Puzzle } from './puzzle';

/** Sets of tiles are bits, in `words` 32-bit words. */
export function maskOf(tiles: Iterable<number>, words: number): Int32Array {
  const mask = new Int32Array(words);
  for (const tile of tiles) mask[tile >> 5] |= 1 << (tile & 31);
  return mask;
}

/** Told of each change to a cell, forward and back: -1 just before it, and 1 just after. */
export type Watcher = (cell: number, sign: -1 | 1) => void;

/** The tiles that each cell may still take, and a trail by which any narrowing can be undone. */
export class Wave {
  readonly words: number;
  readonly bits: Int32Array;
  readonly watchers: Watcher[] = [];
  private trail = new Int32Array(1024);
  private trailLength = 0;
  private readonly waiting: Int32Array;
  private waitingCount = 0;
  private readonly isWaiting: Uint8Array;
  /** By label: for each byte of a set and each value of it, the tiles that fit beside any of those. */
  private readonly unions: Int32Array[] = [];
  private readonly support: Int32Array;

  constructor(private readonly puzzle: Puzzle) {
    const { cells, tileCount } = puzzle;
    const words = (this.words = Math.max(1, Math.ceil(tileCount / 32)));
    const all = maskOf(Array(tileCount).keys(), words);
    this.bits = new Int32Array(cells.count * words);
    for (let at = 0; at < this.bits.length; at++) this.bits[at] = all[at % words];
    this.support = new Int32Array(words);
    // Every cell is looked at once, since a tile that nothing fits would otherwise never be ruled out.
    this.waiting = Int32Array.from({ length: cells.count }, (_, cell) => cells.count - 1 - cell);
    this.waitingCount = cells.count;
    this.isWaiting = new Uint8Array(cells.count).fill(1);
  }

  get mark(): number {
    return this.trailLength;
  }

  /** Writes the cell's tiles into `into`, and returns how many there are. */
  list(cell: number, into: Int32Array): number {
    let count = 0;
    for (let word = 0; word < this.words; word++) {
      for (let rest = this.bits[cell * this.words + word]; rest !== 0; rest &= rest - 1) {
        into[count++] = 32 * word + 31 - Math.clz32(rest & -rest);
      }
    }
    return count;
  }

  tilesOf(cell: number): number[] {
    const tiles = new Int32Array(this.puzzle.tileCount);
    return [...tiles.subarray(0, this.list(cell, tiles))];
  }

  meets(cell: number, mask: Int32Array): boolean {
    for (let word = 0; word < this.words; word++) if (this.bits[cell * this.words + word] & mask[word]) return true;
    return false;
  }

  /** Keeps only the tiles of the mask. If that would leave none, it changes nothing and returns false. */
  narrow(cell: number, mask: Int32Array): boolean {
    const { bits, words } = this;
    const first = cell * words;
    let [kept, lost] = [0, 0];
    for (let word = 0; word < words; word++) {
      kept |= bits[first + word] & mask[word];
      lost |= bits[first + word] & ~mask[word];
    }
    if (kept === 0 || lost === 0) return kept !== 0;
    if (this.trailLength + words + 1 > this.trail.length) {
      const longer = new Int32Array(2 * this.trail.length + words);
      longer.set(this.trail);
      this.trail = longer;
    }
    this.tell(cell, -1);
    for (let word = 0; word < words; word++) {
      this.trail[this.trailLength++] = bits[first + word];
      bits[first + word] &= mask[word];
    }
    this.trail[this.trailLength++] = cell;
    this.tell(cell, 1);
    if (!this.isWaiting[cell]) this.waiting[this.waitingCount++] = cell;
    this.isWaiting[cell] = 1;
    return true;
  }

  /** Rules out whatever has lost its last partner. Returns a cell that this leaves with no tile, or -1. */
  propagate(): number {
    const { neighborStart, neighborList } = this.puzzle.cells;
    const { labels } = this.puzzle;
    while (this.waitingCount > 0) {
      const cell = this.waiting[--this.waitingCount];
      this.isWaiting[cell] = 0;
      let lastLabel = -1;
      for (let at = neighborStart[cell]; at < neighborStart[cell + 1]; at++) {
        const label = labels ? labels[at] : 0;
        if (label !== lastLabel) this.findSupport(cell, (lastLabel = label));
        if (!this.narrow(neighborList[at], this.support)) return neighborList[at];
      }
    }
    return -1;
  }

  undoTo(mark: number): void {
    const { bits, words, trail } = this;
    while (this.waitingCount > 0) this.isWaiting[this.waiting[--this.waitingCount]] = 0;
    while (this.trailLength > mark) {
      const cell = trail[--this.trailLength];
      this.tell(cell, -1);
      for (let word = words - 1; word >= 0; word--) bits[cell * words + word] = trail[--this.trailLength];
      this.tell(cell, 1);
    }
  }

  private tell(cell: number, sign: -1 | 1): void {
    for (const watcher of this.watchers) watcher(cell, sign);
  }

  private findSupport(cell: number, label: number): void {
    const { bits, words, support } = this;
    const unions = (this.unions[label] ??= this.unionsOf(label));
    for (let word = 0; word < words; word++) support[word] = 0;
    for (let from = 0; from < words; from++) {
      for (let rest = bits[cell * words + from], byte = 4 * from; rest !== 0; rest >>>= 8, byte++) {
        const row = (256 * byte + (rest & 255)) * words;
        for (let word = 0; word < words; word++) support[word] |= unions[row + word];
      }
    }
  }

  private unionsOf(label: number): Int32Array {
    const { words } = this;
    const { tileCount, fits } = this.puzzle;
    const unions = new Int32Array(4 * words * 256 * words);
    const tiles = [...Array(tileCount).keys()];
    for (const tile of tiles) {
      const partners = maskOf(
        tiles.filter((other) => fits(label, tile, other)),
        words,
      );
      const [table, bit] = [256 * (tile >> 3), 1 << (tile & 7)];
      for (let lower = 0; lower < bit; lower++) {
        for (let word = 0; word < words; word++) {
          unions[(table + bit + lower) * words + word] = unions[(table + lower) * words + word] | partners[word];
        }
      }
    }
    return unions;
  }
}
