/** The number of an id that has none. */
export const UNKNOWN = 0;

/**
 * Numbers ids from 1, for good. A copy shares the table, which only grows, and sees the part that was there when it
 * was made. It takes a table of its own only if it adds an id after another has.
 */
export class Numbering {
  private table: Map<string, number>;
  private count: number;

  constructor(original?: Numbering) {
    this.table = original?.table ?? new Map<string, number>();
    this.count = original?.count ?? 0;
  }

  of(id: string): number {
    const number = this.table.get(id) ?? UNKNOWN;
    return number <= this.count ? number : UNKNOWN;
  }

  /** For an id that has no number yet. */
  add(id: string): number {
    if (this.table.size > this.count) this.table = this.ownPart();
    this.table.set(id, ++this.count);
    return this.count;
  }

  private ownPart(): Map<string, number> {
    const part = new Map<string, number>();
    for (const [id, number] of this.table) {
      if (number > this.count) break;
      part.set(id, number);
    }
    return part;
  }
}
