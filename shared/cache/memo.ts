/** Results by key, kept for as long as builds go on asking for them. */
export class Memo {
  private current = new Map<string, unknown>();
  private previous = new Map<string, unknown>();
  /** How many results of each kind were worked out, rather than found, since the last sweep. */
  readonly misses = new Map<string, number>();
  /** The names that have been asked for since the last sweep, in order. */
  private asked: string[] = [];

  has(kind: string, key: string): boolean {
    return this.current.has(`${kind} ${key}`) || this.previous.has(`${kind} ${key}`);
  }

  /** `key` must change with everything that `compute` reads. One `kind` always has one type of result. */
  recall<Result>(kind: string, key: string, compute: () => Result): Result {
    const name = `${kind} ${key}`;
    this.asked.push(name);
    if (!this.current.has(name)) {
      if (!this.previous.has(name)) this.countMiss(kind);
      this.current.set(name, this.previous.has(name) ? this.previous.get(name) : compute());
    }
    return this.current.get(name) as Result;
  }

  /** For work that can tell for itself how much of its last result still holds. `key` only names the work. It is a miss unless all of it does. */
  revise<Result>(kind: string, key: string, compute: (last: Result | undefined) => Result): Result {
    const name = `${kind} ${key}`;
    this.asked.push(name);
    const last = (this.current.get(name) ?? this.previous.get(name)) as Result | undefined;
    const result = compute(last);
    if (result !== last) this.countMiss(kind);
    this.previous.delete(name);
    this.current.set(name, result);
    return result;
  }

  /** Returns a function that lists what has been asked for since this call. */
  mark(): () => string[] {
    const { asked } = this;
    const first = asked.length;
    return () => asked.slice(first);
  }

  /** Spares from the next sweep the results that skipped work would have asked for. */
  keep(names: readonly string[]): void {
    for (const name of names)
      if (!this.current.has(name) && this.previous.has(name)) this.current.set(name, this.previous.get(name));
  }

  /** Forgets whatever has not been asked for since the last sweep. */
  sweep(): void {
    this.previous = this.current;
    this.restart();
  }

  /** As a sweep, after a build that was dropped part way: what it had yet to ask for is kept too. */
  carryOver(): void {
    for (const [name, result] of this.current) this.previous.set(name, result);
    this.restart();
  }

  private restart(): void {
    this.current = new Map();
    this.asked = [];
    this.misses.clear();
  }

  private countMiss(kind: string): void {
    this.misses.set(kind, (this.misses.get(kind) ?? 0) + 1);
  }
}
