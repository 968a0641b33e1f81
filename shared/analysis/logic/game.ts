import type { Board, Lock, Move, Room, Stock } from './board';

/** All that a play has changed. A game keeps one object for each, so they can be compared and used as keys. */
export interface Progress {
  readonly index: number;
  /** How many of each stock are held, and then the flags. Each is 16 bits. */
  readonly words: readonly number[];
}

/** What is spent: a stock is listed once for each of it. */
type Cost = readonly Stock[];

const FREE: readonly Cost[] = [[]];
const NONE: readonly never[] = [];

const countIn = (cost: Cost, stock: Stock): number => cost.reduce((count, each) => count + Number(each === stock), 0);
const isWithin = (part: Cost, whole: Cost): boolean =>
  part.every((stock) => countIn(part, stock) <= countIn(whole, stock));

/** Nothing is spent that could be kept. */
function cheapest(costs: readonly Cost[]): readonly Cost[] {
  if (costs.length < 2) return costs;
  const kept: Cost[] = [];
  for (const cost of costs.toSorted((one, other) => one.length - other.length)) {
    if (!kept.some((other) => isWithin(other, cost))) kept.push(cost);
  }
  return kept;
}

/** The ways in which a lock can be met. */
function costsOf(lock: Lock, held: readonly number[]): readonly Cost[] {
  switch (lock.kind) {
    case 'item':
      if (held[lock.item.index] < lock.count) return NONE;
      return lock.item.isConsumable ? [Array<Stock>(lock.count).fill(lock.item)] : FREE;
    case 'not':
      return costsOf(lock.term, held).length > 0 ? NONE : FREE;
    case 'or':
      return cheapest(lock.terms.flatMap((term) => costsOf(term, held)));
    case 'and':
      return lock.terms.reduce((costs: readonly Cost[], term) => {
        const sums = costsOf(term, held).flatMap((more) => costs.map((cost) => [...cost, ...more]));
        return cheapest(sums.filter((sum) => sum.every((stock) => countIn(sum, stock) <= held[stock.index])));
      }, FREE);
  }
}

/** The rules of play. Where the player has a choice of what to spend, a method gives every outcome. */
export class Game {
  /** The outcome of a visit that wins. */
  readonly won: Progress = { index: -1, words: [] };
  readonly fresh: Progress;
  private readonly known = new Map<string, Progress>();

  constructor(readonly board: Board) {
    this.fresh = this.intern(Array<number>(board.stocks.length + Math.ceil(board.flagCount / 16)).fill(0));
  }

  isSet({ words }: Progress, flag: number | undefined): boolean {
    return flag !== undefined && (words[this.board.stocks.length + (flag >> 4)] & (1 << (flag & 15))) !== 0;
  }

  flagsOf(progress: Progress): number[] {
    return [...Array(this.board.flagCount).keys()].filter((flag) => this.isSet(progress, flag));
  }

  /** Whether the move can be made with nothing spent. */
  isOpen(progress: Progress, { lock, flag }: Move): boolean {
    return !lock || this.isSet(progress, flag) || costsOf(lock, progress.words)[0]?.length === 0;
  }

  /** Passes a move's lock. There are no outcomes if it is shut. */
  unlock(progress: Progress, { lock, flag }: Move): readonly Progress[] {
    if (!lock || this.isSet(progress, flag)) return [progress];
    return costsOf(lock, progress.words).map((cost) =>
      cost.length === 0 ? progress : this.changed(progress, flag, cost, NONE),
    );
  }

  visit(progress: Progress, { lock, flag, grants, isGoal }: Room): readonly Progress[] {
    if (!isGoal && (flag === undefined || this.isSet(progress, flag))) return [progress];
    const costs = lock ? costsOf(lock, progress.words) : FREE;
    if (costs.length === 0) return [progress];
    return isGoal ? [this.won] : costs.map((cost) => this.changed(progress, flag, cost, grants));
  }

  /** Passes the lock, and visits the room beyond. */
  take(progress: Progress, move: Move): readonly Progress[] {
    const unlocked = this.unlock(progress, move);
    return unlocked.length === 1
      ? this.visit(unlocked[0], move.to)
      : unlocked.flatMap((each) => this.visit(each, move.to));
  }

  /** The progress itself, and each that differs from it only in holding fewer of these stocks. */
  withFewer(progress: Progress, stocks: readonly Stock[]): Progress[] {
    const losing = (each: Progress, stock: Stock): Progress[] =>
      each.words[stock.index] === 0 ? [each] : [each, ...losing(this.changed(each, undefined, [stock], NONE), stock)];
    return stocks.reduce((all, stock) => all.flatMap((each) => losing(each, stock)), [progress]);
  }

  private changed(progress: Progress, flag: number | undefined, spent: Cost, gained: Cost): Progress {
    const words = progress.words.slice();
    if (flag !== undefined) words[this.board.stocks.length + (flag >> 4)] |= 1 << (flag & 15);
    for (const { index } of spent) words[index]--;
    for (const { index } of gained) words[index]++;
    return this.intern(words);
  }

  private intern(words: number[]): Progress {
    const key = String.fromCharCode(...words);
    let progress = this.known.get(key);
    if (!progress) this.known.set(key, (progress = { index: this.known.size, words }));
    return progress;
  }
}
