interface Reading<Extent, Result> {
  result: Result;
  read: Extent;
  key: string;
}

/** Results by key, kept for as long as builds go on asking for them. */
export class Memo {
  private current = new Map<string, unknown>();
  private previous = new Map<string, unknown>();
  /** How many results of each kind were worked out, rather than found, since the last sweep. */
  readonly misses = new Map<string, number>();

  /** `key` must change with everything that `compute` reads. One `kind` always has one type of result. */
  recall<Result>(kind: string, key: string, compute: () => Result): Result {
    const name = `${kind} ${key}`;
    if (!this.current.has(name)) {
      if (!this.previous.has(name)) this.countMiss(kind);
      this.current.set(name, this.previous.has(name) ? this.previous.get(name) : compute());
    }
    return this.current.get(name) as Result;
  }

  /**
   * For work that learns only as it goes how far it must look. `key` names the work, and its last result holds for as
   * long as `keyWithin` says the same of the part of the world that it read.
   */
  recallWithin<Extent, Result>(
    kind: string,
    key: string,
    keyWithin: (extent: Extent) => string,
    compute: () => { result: Result; read: Extent },
  ): Result {
    const slot = this.recall(`last ${kind}`, key, (): { last?: Reading<Extent, Result> } => ({}));
    if (!slot.last || keyWithin(slot.last.read) !== slot.last.key) {
      const { result, read } = compute();
      slot.last = { result, read, key: keyWithin(read) };
      this.countMiss(kind);
    }
    return slot.last.result;
  }

  /** Forgets whatever has not been asked for since the last sweep. */
  sweep(): void {
    this.previous = this.current;
    this.current = new Map();
    this.misses.clear();
  }

  /** As a sweep, after a build that was dropped part way: what it had yet to ask for is kept too. */
  carryOver(): void {
    for (const [name, result] of this.current) this.previous.set(name, result);
    this.current = new Map();
    this.misses.clear();
  }

  private countMiss(kind: string): void {
    this.misses.set(kind, (this.misses.get(kind) ?? 0) + 1);
  }
}
