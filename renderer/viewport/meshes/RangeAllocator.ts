export interface Span {
  start: number;
  length: number;
}

/** Keeps track of which stretches of a buffer are taken. */
export class RangeAllocator {
  /** In order, and none touches the next. */
  private readonly gaps: Span[];

  constructor(readonly capacity: number) {
    this.gaps = [{ start: 0, length: capacity }];
  }

  /** Nothing is taken from here on. */
  get end(): number {
    const last = this.gaps.at(-1);
    return last && last.start + last.length === this.capacity ? last.start : this.capacity;
  }

  /** The first place where it fits, if any. */
  take(length: number): Span | undefined {
    const at = this.gaps.findIndex((gap) => gap.length >= length);
    if (at < 0) return undefined;
    const { start, length: room } = this.gaps[at];
    this.gaps.splice(at, 1, ...(room > length ? [{ start: start + length, length: room - length }] : []));
    return { start, length };
  }

  free({ start, length }: Span): void {
    const { gaps } = this;
    const at = gaps.findLastIndex((gap) => gap.start < start) + 1;
    gaps.splice(at, 0, { start, length });
    for (const first of [at, at - 1]) {
      const [one, next] = [gaps[first], gaps[first + 1]];
      if (!one || !next || one.start + one.length < next.start) continue;
      gaps.splice(first, 2, { start: one.start, length: one.length + next.length });
    }
  }
}
