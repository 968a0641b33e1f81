const NONE: ReadonlySet<never> = new Set();

/** Sets by key. A clone shares each set with its original until either of them writes to it. */
export class Groups<Member> {
  private readonly sets: Map<string, Set<Member>>;
  /** The sets that are this one's alone. Until the first clone, all are. */
  private owned: Set<Set<Member>> | undefined;

  constructor(original?: Groups<Member>) {
    this.sets = new Map(original?.sets);
    if (original) [this.owned, original.owned] = [new Set(), new Set()];
  }

  keys(): Iterable<string> {
    return this.sets.keys();
  }

  get(key: string): ReadonlySet<Member> {
    return this.sets.get(key) ?? NONE;
  }

  add(key: string, member: Member): void {
    this.writable(key).add(member);
  }

  delete(key: string, member: Member): void {
    const set = this.writable(key);
    set.delete(member);
    if (set.size > 0) return;
    this.sets.delete(key);
    this.owned?.delete(set);
  }

  private writable(key: string): Set<Member> {
    const found = this.sets.get(key);
    if (found && (!this.owned || this.owned.has(found))) return found;
    const set = new Set(found);
    this.sets.set(key, set);
    this.owned?.add(set);
    return set;
  }
}
