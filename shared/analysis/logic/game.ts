import { mix } from '../../geometry/hash';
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
      return lock.item.isConsumable
        ? [lock.count === 1 ? [lock.item] : Array<Stock>(lock.count).fill(lock.item)]
        : FREE;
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

/** Whether a lock can be met with nothing spent. */
function isMetFreely(lock: Lock, held: readonly number[]): boolean {
  if (lock.kind === 'item' && lock.count > 0) return !lock.item.isConsumable && held[lock.item.index] >= lock.count;
  return costsOf(lock, held)[0]?.length === 0;
}

function sameWords(one: readonly number[], other: readonly number[]): boolean {
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

/** Small enough that a map keeps it as an integer. */
const HASH_MASK = 0x3fff_ffff;

/** The rules of play. Where the player has a choice of what to spend, a method gives every outcome. */
export class Game {
  /** The outcome of a visit that wins. */
  readonly won: Progress = { index: -1, words: [] };
  readonly fresh: Progress;
  /** By a hash of the words. Where that is taken, by the next free number. */
  private readonly known = new Map<number, Progress>();
  /** The words of the progress that is being made. Most are known already, and so are never copied. */
  private readonly draft: number[];

  constructor(readonly board: Board) {
    this.draft = Array.from({ length: board.stocks.length + Math.ceil(board.flagCount / 16) }, () => 0);
    this.fresh = this.intern();
  }

  isSet({ words }: Progress, flag: number | undefined): boolean {
    return flag !== undefined && (words[this.board.stocks.length + (flag >> 4)] & (1 << (flag & 15))) !== 0;
  }

  flagsOf(progress: Progress): number[] {
    return [...Array(this.board.flagCount).keys()].filter((flag) => this.isSet(progress, flag));
  }

  /** Whether the move can be made with nothing spent. */
  isOpen(progress: Progress, { lock, flag }: Move): boolean {
    return !lock || this.isSet(progress, flag) || isMetFreely(lock, progress.words);
  }

  /** Whether taking the move is possible, and changes nothing but where the player is. */
  isIdle(progress: Progress, move: Move): boolean {
    const { isGoal, flag } = move.to;
    return !isGoal && (flag === undefined || this.isSet(progress, flag)) && this.isOpen(progress, move);
  }

  /** Passes a move's lock. There are no outcomes if it is shut. */
  unlock(progress: Progress, { lock, flag }: Move): readonly Progress[] {
    if (!lock || this.isSet(progress, flag)) return [progress];
    return costsOf(lock, progress.words).map((cost) =>
      cost.length === 0 ? progress : this.toggled(progress, flag, cost, NONE),
    );
  }

  visit(progress: Progress, { lock, flag, grants, isGoal }: Room): readonly Progress[] {
    if (!isGoal && (flag === undefined || this.isSet(progress, flag))) return [progress];
    const costs = lock ? costsOf(lock, progress.words) : FREE;
    if (costs.length === 0) return [progress];
    return isGoal ? [this.won] : costs.map((cost) => this.toggled(progress, flag, cost, grants));
  }

  /** Passes the lock, and visits the room beyond. */
  take(progress: Progress, move: Move): readonly Progress[] {
    const unlocked = this.unlock(progress, move);
    if (unlocked.length === 0) return unlocked;
    return unlocked.length === 1
      ? this.visit(unlocked[0], move.to)
      : unlocked.flatMap((each) => this.visit(each, move.to));
  }

  /** As if a collected room had not been. There is no such progress if what it granted has been spent. */
  without(progress: Progress, { flag, grants }: Room): Progress | undefined {
    const isSpent = grants.some((stock) => progress.words[stock.index] < countIn(grants, stock));
    return isSpent ? undefined : this.toggled(progress, flag, grants, NONE);
  }

  /** With the flag turned over: callers know which way it lies. */
  private toggled({ words }: Progress, flag: number | undefined, spent: Cost, gained: Cost): Progress {
    const { draft } = this;
    for (let at = 0; at < words.length; at++) draft[at] = words[at];
    if (flag !== undefined) draft[this.board.stocks.length + (flag >> 4)] ^= 1 << (flag & 15);
    for (const { index } of spent) draft[index]--;
    for (const { index } of gained) draft[index]++;
    return this.intern();
  }

  private intern(): Progress {
    const { draft, known } = this;
    let key = 0;
    for (const word of draft) key = mix(key, word) & HASH_MASK;
    for (let found = known.get(key); found; found = known.get(++key)) if (sameWords(found.words, draft)) return found;
    const progress = { index: known.size, words: draft.slice() };
    known.set(key, progress);
    return progress;
  }
}
