import { square } from '../geometry/maths';
import type { Board, BoardMove, BoardRoom, Lock, Prize, Stock } from './board';
import type { SpendLooks } from './budget';
import { RowTable } from './rowTable';

/** All that a play has changed. A game gives each a number of its own, which is never 0. */
export type PlayProgress = number;

/** What is spent: a stock is listed once for each of it. */
type Cost = readonly Stock[];

const FREE: readonly Cost[] = [[]];
const NONE: readonly never[] = [];

/** What it costs to keep a progress, beside its width. */
const LOOKS_PER_PROGRESS = 4;
const WORDS_PER_LOOK = 6;

function countIn(cost: Cost, stock: Stock): number {
  let count = 0;
  for (const each of cost) if (each === stock) count++;
  return count;
}

const isWithin = (part: Cost, whole: Cost): boolean =>
  part.every((stock) => countIn(part, stock) <= countIn(whole, stock));

const byLength = (one: Cost, other: Cost): number => one.length - other.length;
const longestOf = (sorted: readonly Cost[]): number => sorted[sorted.length - 1].length;

/** The rules of play. Where the player has a choice of what to spend, a method gives every outcome. */
export class Game {
  /** The outcome of a visit that wins. */
  readonly won: PlayProgress = -1;
  readonly fresh: PlayProgress;
  /** A row for each progress: the flags, 32 to a word, and then how many of each stock are held. */
  private readonly table: RowTable;
  private readonly firstStockColumn: number;
  private readonly looksPerProgress: number;
  /** By stock: the costs of a lock that takes one of it. */
  private readonly costsOfOne: readonly (readonly Cost[])[];

  /** A search hands in `spend`, which is told of all the work, and may throw. */
  constructor(
    readonly board: Board,
    readonly spend: SpendLooks = () => undefined,
  ) {
    this.firstStockColumn = Math.ceil(board.flagCount / 32);
    const width = this.firstStockColumn + board.stocks.length;
    this.table = new RowTable(width);
    this.looksPerProgress = LOOKS_PER_PROGRESS + Math.floor(width / WORDS_PER_LOOK);
    this.costsOfOne = board.stocks.map((stock) => [[stock]]);
    this.fresh = this.table.finishDraft();
  }

  countOf(progress: PlayProgress, { index }: Stock): number {
    return this.table.wordOf(progress, this.firstStockColumn + index);
  }

  /** Whether two hold as many of each item that cannot be spent. Only those open a lock for nothing. */
  holdsSameLastingItems(one: PlayProgress, other: PlayProgress): boolean {
    for (const stock of this.board.stocks) {
      if (!stock.isConsumable && this.countOf(one, stock) !== this.countOf(other, stock)) return false;
    }
    return true;
  }

  isSet(progress: PlayProgress, flag: number | undefined): boolean {
    return flag !== undefined && (this.table.wordOf(progress, flag >> 5) & (1 << flag)) !== 0;
  }

  /** Whether there is a flag, and it has yet to be set. */
  isPending(progress: PlayProgress, flag: number | undefined): boolean {
    return flag !== undefined && (this.table.wordOf(progress, flag >> 5) & (1 << flag)) === 0;
  }

  flagsOf(progress: PlayProgress): number[] {
    const flags: number[] = [];
    for (let flag = 0; flag < this.board.flagCount; flag++) if (this.isSet(progress, flag)) flags.push(flag);
    return flags;
  }

  /** Whether the move can be made with nothing spent. */
  isOpen(progress: PlayProgress, { lock, flag }: BoardMove): boolean {
    return lock === undefined || this.isSet(progress, flag) || this.isMetFreely(progress, lock);
  }

  /** Whether taking the move is possible, and changes nothing but where the player is. */
  isIdle(progress: PlayProgress, move: BoardMove): boolean {
    const { isGoal, flag } = move.to;
    return !isGoal && !this.isPending(progress, flag) && this.isOpen(progress, move);
  }

  /** Passes a move's lock. There are no outcomes if it is shut. */
  unlock(progress: PlayProgress, { lock, flag }: BoardMove): readonly PlayProgress[] {
    if (!lock || this.isSet(progress, flag)) return [progress];
    const costs = this.costsOf(progress, lock);
    if (costs.length === 0) return NONE;
    return costs[0].length === 0 ? [progress] : this.afterPaying(progress, flag, costs, NONE);
  }

  visit(progress: PlayProgress, room: BoardRoom): readonly PlayProgress[] {
    if (!room.isGoal && !this.isPending(progress, room.flag)) return [progress];
    return room.stages ? this.claimInTurn(progress, room, room.stages) : this.claim(progress, room);
  }

  /** The progress of a player who has done nothing, and holds some items all the same. */
  holding(items: readonly string[]): PlayProgress {
    const held = items.flatMap((item) => this.board.stocks.filter(({ id }) => id === item));
    return this.toggled(this.fresh, undefined, NONE, held);
  }

  /** The progress that is like one of another game. `originOf` gives that game's id for an element of this one. */
  like(other: Game, progress: PlayProgress, originOf: (element: string) => string): PlayProgress {
    const counts = new Map(other.board.stocks.map((stock) => [stock.id, other.countOf(progress, stock)]));
    const isDone = (element: string): boolean => other.isSet(progress, other.board.flagOf.get(originOf(element)));
    const done = new Set([...this.board.flagOf].flatMap(([element, flag]) => (isDone(element) ? flag : [])));
    this.table.startDraftFrom(this.fresh);
    for (const flag of done) this.amendDraft(flag, NONE, 1);
    for (const { id, index } of this.board.stocks)
      this.table.addToDraft(this.firstStockColumn + index, counts.get(id) ?? 0);
    return this.table.finishDraft();
  }

  /** Passes the lock, and visits the room beyond. */
  take(progress: PlayProgress, move: BoardMove): readonly PlayProgress[] {
    const unlocked = this.unlock(progress, move);
    if (unlocked.length === 0) return unlocked;
    return unlocked.length === 1 ? this.visit(unlocked[0], move.to) : this.visitFromEach(unlocked, move.to);
  }

  /** With all that a visit would collect from the harmless rooms of the first `count` of some areas. */
  collect(progress: PlayProgress, areas: readonly { prizes: readonly BoardRoom[] }[], count: number): PlayProgress {
    let gains = 0;
    for (let at = 0; at < count; at++) {
      const { prizes } = areas[at];
      for (let each = 0; each < prizes.length; each++) {
        const { flag, lock, grants } = prizes[each];
        if (!this.isPending(progress, flag) || (lock && !this.isMetFreely(progress, lock))) continue;
        if (gains++ === 0) this.table.startDraftFrom(progress);
        this.amendDraft(flag, grants, 1);
      }
    }
    if (gains === 0) return progress;
    this.spend(this.looksPerProgress);
    return this.table.finishDraft();
  }

  /** As if a collected room had not been. There is no such progress if what it granted has been spent. */
  without(progress: PlayProgress, { flag, grants }: BoardRoom): PlayProgress | undefined {
    return this.canPay(progress, grants) ? this.toggled(progress, flag, grants, NONE) : undefined;
  }

  private claim(progress: PlayProgress, { lock, flag, grants, isGoal }: Prize): readonly PlayProgress[] {
    if (!isGoal && !this.isPending(progress, flag)) return [progress];
    const costs = lock ? this.costsOf(progress, lock) : FREE;
    if (costs.length === 0) return [progress];
    return isGoal ? [this.won] : this.afterPaying(progress, flag, costs, grants);
  }

  private claimInTurn(
    progress: PlayProgress,
    room: BoardRoom,
    [stage, ...later]: readonly Prize[],
  ): readonly PlayProgress[] {
    if (!stage) return [this.toggled(progress, room.flag, NONE, NONE)];
    return this.claim(progress, stage).flatMap((outcome) =>
      outcome === this.won || this.isPending(outcome, stage.flag) ? outcome : this.claimInTurn(outcome, room, later),
    );
  }

  private visitFromEach(progresses: readonly PlayProgress[], room: BoardRoom): PlayProgress[] {
    return progresses.flatMap((progress) => this.visit(progress, room));
  }

  private canPay(progress: PlayProgress, cost: Cost): boolean {
    for (const stock of cost) if (this.countOf(progress, stock) < countIn(cost, stock)) return false;
    return true;
  }

  isMetFreely(progress: PlayProgress, lock: Lock): boolean {
    if (lock.kind !== 'item') return this.isCompoundMetFreely(progress, lock);
    return lock.count === 0 || (!lock.item.isConsumable && this.countOf(progress, lock.item) >= lock.count);
  }

  private isCompoundMetFreely(progress: PlayProgress, lock: Exclude<Lock, { kind: 'item' }>): boolean {
    if (lock.kind === 'not') return this.costsOf(progress, lock.term).length === 0;
    this.spend(lock.terms.length);
    const isMet = (term: Lock): boolean => this.isMetFreely(progress, term);
    return lock.kind === 'or' ? lock.terms.some(isMet) : lock.terms.every(isMet);
  }

  /** The ways in which a lock can be met, the shortest first. One that is free is the only one. */
  private costsOf(progress: PlayProgress, lock: Lock): readonly Cost[] {
    if (lock.kind !== 'item') return this.costsOfCompound(progress, lock);
    if (this.countOf(progress, lock.item) < lock.count) return NONE;
    if (!lock.item.isConsumable) return FREE;
    return lock.count === 1 ? this.costsOfOne[lock.item.index] : [Array<Stock>(lock.count).fill(lock.item)];
  }

  private costsOfCompound(progress: PlayProgress, lock: Exclude<Lock, { kind: 'item' }>): readonly Cost[] {
    if (lock.kind === 'not') return this.costsOf(progress, lock.term).length > 0 ? NONE : FREE;
    this.spend(lock.terms.length);
    if (lock.kind === 'or') return this.cheapest(lock.terms.flatMap((term) => this.costsOf(progress, term)));
    return lock.terms.reduce((costs, term) => this.sumsOf(progress, costs, this.costsOf(progress, term)), FREE);
  }

  /** Each way of paying both one of the first costs and one of the others. */
  private sumsOf(progress: PlayProgress, costs: readonly Cost[], others: readonly Cost[]): readonly Cost[] {
    if (others === FREE || costs.length === 0) return costs;
    if (costs === FREE || others.length === 0) return others;
    this.spend(costs.length * others.length * (longestOf(costs) + longestOf(others)));
    const sums = others.flatMap((more) => costs.map((cost) => [...cost, ...more]));
    // Where the two have no stock in common, each sum can be paid, and none lies within another.
    const stocks = new Set(others.flat());
    if (!costs.some((cost) => cost.some((stock) => stocks.has(stock)))) return sums.sort(byLength);
    this.spend((sums.length * square(longestOf(costs) + longestOf(others))) / WORDS_PER_LOOK);
    return this.cheapest(sums.filter((sum) => this.canPay(progress, sum)));
  }

  /** Nothing is spent that could be kept. */
  private cheapest(costs: readonly Cost[]): readonly Cost[] {
    if (costs.length < 2) return costs;
    const kept: Cost[] = [];
    for (const cost of costs.toSorted(byLength)) {
      this.spend((kept.length * square(cost.length)) / WORDS_PER_LOOK);
      if (!kept.some((other) => isWithin(other, cost))) kept.push(cost);
    }
    return kept;
  }

  private afterPaying(
    progress: PlayProgress,
    flag: number | undefined,
    costs: readonly Cost[],
    gained: Cost,
  ): PlayProgress[] {
    const outcomes = [this.toggled(progress, flag, costs[0], gained)];
    for (let at = 1; at < costs.length; at++) outcomes.push(this.toggled(progress, flag, costs[at], gained));
    return outcomes;
  }

  private toggled(progress: PlayProgress, flag: number | undefined, spent: Cost, gained: Cost): PlayProgress {
    this.spend(this.looksPerProgress);
    this.table.startDraftFrom(progress);
    this.amendDraft(flag, spent, -1);
    this.amendDraft(undefined, gained, 1);
    return this.table.finishDraft();
  }

  /** Turns the flag over, since callers know which way it lies, and gains or loses the stocks. */
  private amendDraft(flag: number | undefined, stocks: Cost, sign: 1 | -1): void {
    const { table } = this;
    if (flag !== undefined) table.flipInDraft(flag >> 5, 1 << flag);
    for (let at = 0; at < stocks.length; at++) table.addToDraft(this.firstStockColumn + stocks[at].index, sign);
  }
}
