import type { Move, Room } from './board';
import { repeatedErrands } from './errands';
import type { Game, Progress } from './game';
import { isLasting } from './hazards';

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
  readonly sources: Chapter[];
  readonly turns: { move: Move; next: Chapter }[];
  canWin: boolean;
}

interface Habits {
  /** Harmless rooms that are among the hazards, so that plays without them are tried. */
  skippable?: ReadonlySet<Room>;
  /** What may come of a move, where that is more than the rules give. */
  take?: (progress: Progress, move: Move) => readonly Progress[];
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
  private readonly pending: Chapter[] = [];
  private readonly fleeting: ReadonlySet<Move>;
  private readonly marks: Int32Array;
  private mark = 0;

  /** The budget is in states of play. */
  constructor(
    private readonly game: Game,
    private readonly hazards: ReadonlySet<Room>,
    private budget: number,
    private readonly habits: Habits = {},
  ) {
    const { rooms } = game.board;
    this.fleeting = new Set(rooms.flatMap(({ exits }) => exits.filter(({ lock }) => !isLasting(lock))));
    this.marks = new Int32Array(rooms.length);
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
    const winnable = [...new Set(this.chapters.values())].filter(({ canWin }) => canWin);
    const fatal = winnable.flatMap(({ turns }) => turns.filter(({ next }) => !next.canWin));
    return new Map(fatal.map(({ move, next }) => [move, next.progress]));
  }

  private isFree(progress: Progress, move: Move): boolean {
    const { game } = this;
    return !move.lock || game.isSet(progress, move.flag) || (!this.fleeting.has(move) && game.isOpen(progress, move));
  }

  private isSafe(progress: Progress, move: Move): boolean {
    const { game } = this;
    if (!this.isFree(progress, move)) return false;
    const { isGoal, flag } = move.to;
    return !isGoal && (flag === undefined || game.isSet(progress, flag) || !this.hazards.has(move.to));
  }

  /** The rooms that can be reached and returned from safely. It is the search's hot loop, so it marks an array. */
  private roam(progress: Progress, start: Room): Room[] {
    const { marks } = this;
    const [reached, returned] = [++this.mark, ++this.mark];
    const [ahead, behind] = [[start], [start]];
    marks[start.index] = returned;
    for (const { exits } of ahead) {
      for (const move of exits) {
        if (marks[move.to.index] >= reached || !this.isSafe(progress, move)) continue;
        marks[move.to.index] = reached;
        ahead.push(move.to);
      }
    }
    for (const { entries } of behind) {
      for (const move of entries) {
        if (marks[move.from.index] !== reached || !this.isSafe(progress, move)) continue;
        marks[move.from.index] = returned;
        behind.push(move.from);
      }
    }
    if ((this.budget -= ahead.length / LOOKS_PER_STATE) < 0) throw new OutOfBudget();
    return behind;
  }

  private chapterAt(progress: Progress, room: Room): Chapter {
    const roomCount = this.marks.length;
    const key = progress.index * roomCount + room.index;
    let chapter = this.chapters.get(key);
    if (chapter) return chapter;
    const rooms = this.roam(progress, room);
    let richer = progress;
    // A room can be collected only by entering it, which takes another to come from.
    for (const each of rooms) {
      if (each.flag !== undefined && rooms.length > 1 && !this.hazards.has(each))
        [richer] = this.game.visit(richer, each);
    }
    const first = rooms.reduce((one, other) => (one.index < other.index ? one : other));
    if (richer !== progress || first !== room) chapter = this.chapterAt(richer, first);
    else this.pending.push((chapter = { progress, rooms, sources: [], turns: [], canWin: false }));
    this.chapters.set(key, chapter);
    return chapter;
  }

  private follow(chapter: Chapter): void {
    const { progress, rooms } = chapter;
    const inside = ++this.mark;
    for (const room of rooms) this.marks[room.index] = inside;
    const leaving: Move[] = [];
    for (const room of rooms) {
      this.entered.add(room);
      for (const move of room.exits) {
        if (this.marks[move.to.index] === inside && this.isSafe(progress, move)) this.taken.add(move);
        else leaving.push(move);
      }
    }
    const { skippable, take } = this.habits;
    const repeated =
      skippable &&
      repeatedErrands(skippable, {
        game: this.game,
        progress,
        isInside: ({ index }) => this.marks[index] === inside,
        isFree: (move) => this.isFree(progress, move),
      });
    for (const move of leaving) {
      if (repeated?.has(move.to)) continue;
      for (const outcome of take?.(progress, move) ?? this.game.take(progress, move)) {
        this.taken.add(move);
        this.entered.add(move.to);
        const next = outcome === this.game.won ? undefined : this.chapterAt(outcome, move.to);
        next?.sources.push(chapter);
        if (next) chapter.turns.push({ move, next });
        if (!next || next.canWin) markWinnable(chapter);
      }
    }
  }
}

function markWinnable(last: Chapter): void {
  const pending = [last];
  for (const chapter of pending) {
    if (chapter.canWin) continue;
    chapter.canWin = true;
    for (const source of chapter.sources) pending.push(source);
  }
}
