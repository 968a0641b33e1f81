import { withRoom } from '../graph/withRoom';

const EMPTY = 0;
const FIRST_SLOTS = 256;

/** Numbers rows of words from 1, so that equal rows have one number. They lie end to end, and so make no garbage. */
export class RowTable {
  private words: Int32Array;
  /** Row numbers, by a hash of their words. Where that is taken, in the next free slot. */
  private slots = new Int32Array(FIRST_SLOTS);
  /** The row that is being made, which lies after all the others. */
  private draft = 1;

  constructor(private readonly width: number) {
    this.words = new Int32Array(width * FIRST_SLOTS);
  }

  wordOf(row: number, column: number): number {
    return this.words[row * this.width + column];
  }

  startDraftFrom(row: number): void {
    const { words, width, draft } = this;
    for (let column = 0; column < width; column++) words[draft * width + column] = words[row * width + column];
  }

  addToDraft(column: number, amount: number): void {
    this.words[this.draft * this.width + column] += amount;
  }

  flipInDraft(column: number, bits: number): void {
    this.words[this.draft * this.width + column] ^= bits;
  }

  /** The number of the row that equals the draft. The first draft is all zeros. */
  finishDraft(): number {
    const slot = this.slotOf(this.draft);
    if (this.slots[slot] !== EMPTY) return this.slots[slot];
    const row = (this.slots[slot] = this.draft++);
    if (2 * this.draft === this.slots.length) this.grow();
    return row;
  }

  /** Where an equal row is listed, or else where this one belongs. */
  private slotOf(row: number): number {
    const { words, width, slots } = this;
    let hash = 0;
    for (let column = 0; column < width; column++) {
      hash = Math.imul(hash ^ words[row * width + column], 0x9e3779b1);
      hash ^= hash >>> 16;
    }
    let slot = hash & (slots.length - 1);
    while (slots[slot] !== EMPTY && !this.areEqual(slots[slot], row)) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  private areEqual(one: number, other: number): boolean {
    const { words, width } = this;
    for (let column = 0; column < width; column++) {
      if (words[one * width + column] !== words[other * width + column]) return false;
    }
    return true;
  }

  private grow(): void {
    this.slots = new Int32Array(4 * this.slots.length);
    this.words = withRoom(this.words, (this.width * this.slots.length) / 2);
    for (let row = 1; row < this.draft; row++) this.slots[this.slotOf(row)] = row;
  }
}
