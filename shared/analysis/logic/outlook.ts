import type { Move, Room } from './board';
import { repeatedErrands } from './errands';
import type { Game, Progress } from './game';
import { Roamer } from './roamer';
import { withSomeSkipped } from './skipping';

/** Looking at a room is far cheaper than keeping a state of play. */
const LOOKS_PER_STATE = 10;

class OutOfBudget extends Error {}

export function withinBudget<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}

/** A stretch of play in which nothing can go wrong: the player roams some rooms, and has collected all that is harmless. */
interface Chapter {
  readonly progress: Progress;
  readonly rooms: readonly Room[];
  /** The chapters that lead here. Those found once it is known to be winnable are left out. */
  readonly sources: Chapter[];
  /** The turns that were not known to be winnable when they were first followed. */
  readonly turns: { move: Move; next: Chapter }[];
  canWin: boolean;
}

interface Habits {
  /** Harmless rooms that are among the hazards, so that plays without them are tried. */
  skippable?: ReadonlySet<Room>;
  /** Harmless rooms that are collected at once, and may turn out to have been skipped when they are left behind. */
  losable?: ReadonlySet<Room>;
}

/**
 * Answers whether a play can still be won. It stays small by branching only where a choice can matter: on spending,
 * on hazards, and on moves that leave rooms behind.
 */
export class Outlook {
  /** What some play has been seen to do. */
  readonly entered = new Set<Room>();
  readonly taken = new Set<Move>();
  /** By the index of a state: every state that has been asked about, and one for each chapter. */
  private readonly chapters = new Map<number, Chapter>();
  private readonly made: Chapter[] = [];
  private readonly pending: Chapter[] = [];
  private readonly roamer: Roamer;
  /** By room: whether a visit is harmless, and may change something. */
  private readonly isPrize: readonly boolean[];
  /** By room: the last chapter that was followed with the room in it. */
  private readonly lastIn: (Chapter | undefined)[];
  /** By move. Asking `taken` would be slower. */
  private readonly isTaken: Uint8Array;

  /** The budget is in states of play. */
  constructor(
    private readonly game: Game,
    hazards: ReadonlySet<Room>,
    private budget: number,
    private readonly habits: Habits = {},
  ) {
    const { rooms, moves } = game.board;
    this.roamer = new Roamer(game, hazards);
    this.isPrize = rooms.map((room) => room.flag !== undefined && !hazards.has(room));
    this.lastIn = rooms.map(() => undefined);
    this.isTaken = new Uint8Array(moves.length);
  }

  /** For a player who has just visited the room. Ask within `withinBudget`. Once that has run out, it stays so. */
  canWin(progress: Progress, room: Room): boolean {
    if (progress === this.game.won) return true;
    if (this.budget < 0) throw new OutOfBudget();
    const chapter = this.chapterAt(progress, room);
    for (let next = this.pending.pop(); next; next = this.pending.pop()) this.follow(next);
    return chapter.canWin;
  }

  /** There is no answer if the budget runs out. Nothing is held at the start, so its visit leaves no choice. */
  canWinFromStart(start: Room): boolean | undefined {
    return withinBudget(() => this.canWin(this.game.visit(this.game.fresh, start)[0], start));
  }

  /** The moves by which a player who skips only hazards can throw the game away, each with a progress that it may end in. */
  fatalMoves(): Map<Move, Progress> {
    const winnable = this.made.filter(({ canWin }) => canWin);
    const fatal = winnable.flatMap(({ turns }) => turns.filter(({ next }) => !next.canWin));
    return new Map(fatal.map(({ move, next }) => [move, next.progress]));
  }

  private chapterAt(progress: Progress, room: Room): Chapter {
    const { game, roamer } = this;
    const { rooms } = game.board;
    const key = progress.index * rooms.length + room.index;
    let chapter = this.chapters.get(key);
    if (chapter) return chapter;
    roamer.roam(progress, room);
    if ((this.budget -= roamer.looks / LOOKS_PER_STATE) < 0) throw new OutOfBudget();
    const { found, count } = roamer;
    let richer = progress;
    let first = room.index;
    // A room can be collected only by entering it, which takes another to come from.
    for (let at = 0; at < count && count > 1; at++) {
      const each = rooms[found[at]];
      if (this.isPrize[each.index] && !game.isSet(richer, each.flag)) richer = game.visit(richer, each)[0];
      first = Math.min(first, each.index);
    }
    if (richer !== progress || first !== room.index) chapter = this.chapterAt(richer, rooms[first]);
    else {
      chapter = { progress, rooms: roamer.rooms(), sources: [], turns: [], canWin: false };
      this.made.push(chapter);
      this.pending.push(chapter);
    }
    this.chapters.set(key, chapter);
    return chapter;
  }

  private follow(chapter: Chapter): void {
    const { progress, rooms } = chapter;
    const { game, roamer, lastIn } = this;
    for (const room of rooms) {
      if (!lastIn[room.index]) this.entered.add(room);
      lastIn[room.index] = chapter;
    }
    const isInside = ({ index }: Room): boolean => lastIn[index] === chapter;
    const leaving: Move[] = [];
    for (const { exits } of rooms) {
      for (const move of exits) {
        if (isInside(move.to) && roamer.isSafe(progress, move)) this.note(move);
        else leaving.push(move);
      }
    }
    const { skippable, losable } = this.habits;
    const isFree = (move: Move): boolean => roamer.isFree(progress, move);
    const repeated = skippable && repeatedErrands(skippable, { game, progress, isInside, isFree });
    for (const move of leaving) {
      if (repeated?.has(move.to) || this.turn(chapter, progress, move) || !losable) continue;
      const missed = rooms.filter((room) => losable.has(room));
      for (const poorer of withSomeSkipped(game, progress, missed)) this.turn(chapter, poorer, move);
    }
  }

  /** Follows a move out of a chapter. Says whether, whatever comes of it, the chapter's rooms are still in reach. */
  private turn(chapter: Chapter, progress: Progress, move: Move): boolean {
    let keepsRooms = true;
    for (const outcome of this.game.take(progress, move)) {
      this.note(move);
      const next = outcome === this.game.won ? undefined : this.chapterAt(outcome, move.to);
      if (!next || next.canWin) markWinnable(chapter);
      else {
        next.sources.push(chapter);
        chapter.turns.push({ move, next });
      }
      // A win counts as leaving: a poorer player may reach the goal and be unable to pay there.
      if (!next?.rooms.includes(move.from)) keepsRooms = false;
    }
    return keepsRooms;
  }

  private note(move: Move): void {
    if (this.isTaken[move.index]) return;
    this.isTaken[move.index] = 1;
    this.taken.add(move);
    this.entered.add(move.to);
  }
}

function markWinnable(last: Chapter): void {
  if (last.canWin) return;
  const pending = [last];
  for (const chapter of pending) {
    if (chapter.canWin) continue;
    chapter.canWin = true;
    for (const source of chapter.sources) pending.push(source);
  }
}
