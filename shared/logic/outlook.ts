import { withRoom } from '../graph/withRoom';
import { areasOn, type Area, type AreaMove } from './areas';
import type { BoardMove, BoardRoom } from './board';
import { spenderOf, withinBudget, type SpendLooks } from './budget';
import { Errands } from './errands';
import type { Game, PlayProgress } from './game';
import { Roamer } from './roamer';
import { sortsOf, withSomeSkipped } from './skipping';

/** A stretch of play in which nothing can go wrong: the player roams some areas, and has collected all that is harmless. */
interface Chapter {
  readonly progress: PlayProgress;
  /** Of its areas, the one with the least index. */
  readonly area: Area;
  /** The one before it with the same progress. */
  readonly sibling: Chapter | undefined;
  /** The newest of the turns that lead here. They are dropped once it is known to be winnable. */
  lastTurn: Turn | undefined;
  canWin: boolean;
}

/** A move from one chapter into another. */
interface Turn {
  readonly source: Chapter;
  readonly move: BoardMove;
  /** The one before it into the same chapter. */
  readonly earlier: Turn | undefined;
}

interface Habits {
  /** Harmless rooms that are among the hazards, so that plays without them are tried. */
  skippable?: ReadonlySet<BoardRoom>;
  /** Harmless rooms that are collected at once, and may turn out to have been skipped when they are left behind. */
  losable?: ReadonlySet<BoardRoom>;
}

/**
 * Answers whether a play can still be won. It stays small by branching only where a choice can matter: on spending,
 * on hazards, and on moves that leave rooms behind.
 */
export class Outlook {
  /** What some play has been seen to do. */
  readonly entered = new Set<BoardRoom>();
  readonly taken = new Set<BoardMove>();
  private readonly chapters: Chapter[] = [];
  /** By progress: the number of its newest chapter, from 1. */
  private newest: Int32Array = new Int32Array(0);
  private readonly pending: Chapter[] = [];
  /** By room. */
  private readonly areaOf: readonly Area[];
  private readonly roamer: Roamer;
  private readonly errands: Errands;
  private readonly losableSorts: readonly (readonly BoardRoom[])[];
  /** By area: whether it has been roamed. */
  private readonly isRoamed: Uint8Array;
  /** By move. Asking `taken` would be slower. */
  private readonly isTaken: Uint8Array;
  private readonly spend: SpendLooks;

  /** The budget is in states of play. */
  constructor(
    private readonly game: Game,
    hazards: ReadonlySet<BoardRoom>,
    budget: number,
    { skippable = new Set(), losable = new Set() }: Habits = {},
  ) {
    const { areas, areaOf } = areasOn(game.board, hazards);
    this.spend = spenderOf(budget, game.spend);
    this.areaOf = areaOf;
    this.roamer = new Roamer(game, areas);
    this.errands = new Errands(game, this.roamer, skippable, areaOf);
    this.losableSorts = sortsOf(losable);
    this.isRoamed = new Uint8Array(areas.length);
    this.isTaken = new Uint8Array(game.board.moves.length);
  }

  /** For a player who has just visited the room. Ask within `withinBudget`. Once that has run out, it stays so. */
  canWin(progress: PlayProgress, room: BoardRoom): boolean {
    if (progress === this.game.won) return true;
    const chapter = this.chapterAt(progress, this.areaOf[room.index]);
    for (let next = this.pending.pop(); next; next = this.pending.pop()) this.follow(next);
    return chapter.canWin;
  }

  /** There is no answer if the budget runs out. Nothing is held at the start, so its visit leaves no choice. */
  canWinFromStart(start: BoardRoom): boolean | undefined {
    this.entered.add(start);
    return withinBudget(() => this.canWin(this.game.visit(this.game.fresh, start)[0], start));
  }

  /** The moves by which a player who skips only hazards can throw the game away, each with a progress that it may end in. */
  fatalMoves(): Map<BoardMove, PlayProgress> {
    const fatal = new Map<BoardMove, PlayProgress>();
    for (const { progress, lastTurn } of this.chapters) {
      for (let turn = lastTurn; turn; turn = turn.earlier) if (turn.source.canWin) fatal.set(turn.move, progress);
    }
    return fatal;
  }

  /** Leaves the roamer with the chapter's areas. */
  private chapterAt(arriving: PlayProgress, area: Area): Chapter {
    const { game, roamer } = this;
    let progress = arriving;
    let roamed: PlayProgress;
    do {
      roamer.roam((roamed = progress), area);
      // A room can be collected only by entering it, which takes another to come from.
      if (roamer.count === 1 && area.rooms.length === 1) break;
      progress = this.withPrizes(progress, roamer.found, roamer.count);
    } while (!game.holdsSameLastingItems(roamed, progress));
    this.spend(roamer.roomsReached);

    let first = area;
    for (let at = 0; at < roamer.count; at++) if (roamer.found[at].index < first.index) first = roamer.found[at];
    return this.known(progress, first) ?? this.begin(progress, first);
  }

  private newestOf(progress: PlayProgress): Chapter | undefined {
    return progress < this.newest.length && this.newest[progress] > 0
      ? this.chapters[this.newest[progress] - 1]
      : undefined;
  }

  private known(progress: PlayProgress, first: Area): Chapter | undefined {
    let chapter = this.newestOf(progress);
    while (chapter && chapter.area !== first) chapter = chapter.sibling;
    return chapter;
  }

  private begin(progress: PlayProgress, area: Area): Chapter {
    const chapter = { progress, area, sibling: this.newestOf(progress), lastTurn: undefined, canWin: false };
    this.newest = withRoom(this.newest, progress + 1);
    this.newest[progress] = this.chapters.push(chapter);
    this.pending.push(chapter);
    return chapter;
  }

  /** Most turns only add an area to a chapter, and end in one that is known. That takes no roam to find. */
  private knownSequel(source: Chapter, way: AreaMove, outcome: PlayProgress): Chapter | undefined {
    const { roamer } = this;
    if (!way.back || !roamer.isSafe(outcome, way) || !roamer.isSafe(outcome, way.back)) return undefined;
    this.spend(1);
    return this.known(this.withPrizes(outcome, [way.to], 1), source.area);
  }

  /** With all that is harmless collected from the first `count` of some areas. */
  private withPrizes(progress: PlayProgress, areas: readonly Area[], count: number): PlayProgress {
    const { game } = this;
    const gains: BoardRoom[] = [];
    for (let at = 0; at < count; at++) {
      const { prizes } = areas[at];
      for (let each = 0; each < prizes.length; each++)
        if (game.canCollect(progress, prizes[each])) gains.push(prizes[each]);
    }
    return game.collect(progress, gains);
  }

  private follow(chapter: Chapter): void {
    const { progress, area } = chapter;
    const leaving = this.waysOut(chapter);
    let poorer: PlayProgress[] | undefined;
    for (const way of leaving) {
      if (this.turn(chapter, progress, way) || this.losableSorts.length === 0) continue;
      poorer ??= this.withLosses(progress, area);
      for (const each of poorer) this.turn(chapter, each, way);
    }
  }

  /** Notes what is done within a chapter, and returns the ways that may lead to another. */
  private waysOut({ progress, area }: Chapter): AreaMove[] {
    const { roamer, errands } = this;
    roamer.roam(progress, area);
    errands.survey(progress);
    const leaving: AreaMove[] = [];
    for (let at = 0; at < roamer.count; at++) {
      const inside = roamer.found[at];
      if (!this.isRoamed[inside.index]) this.noteArea(inside);
      for (const way of inside.exits) {
        if (roamer.has(way.to) && roamer.isSafe(progress, way)) this.note(way.move);
        else if (!errands.repeats(way.to)) leaving.push(way);
      }
    }
    return leaving;
  }

  private withLosses(progress: PlayProgress, area: Area): PlayProgress[] {
    const { game, roamer, areaOf } = this;
    roamer.roam(progress, area);
    return withSomeSkipped(game, progress, this.losableSorts, ({ index }) => roamer.has(areaOf[index]));
  }

  /** Follows a way out of a chapter. Says whether, whatever comes of it, the chapter's rooms are still in reach. */
  private turn(source: Chapter, progress: PlayProgress, way: AreaMove): boolean {
    const { move } = way;
    let keepsRooms = true;
    for (const outcome of this.game.take(progress, move)) {
      this.note(move);
      // A win counts as leaving: a poorer player may reach the goal and be unable to pay there.
      if (outcome === this.game.won) {
        markWinnable(source);
        keepsRooms = false;
        continue;
      }
      let next = this.knownSequel(source, way, outcome);
      if (!next) {
        next = this.chapterAt(outcome, way.to);
        keepsRooms &&= this.roamer.has(way.from);
      }
      if (next.canWin) markWinnable(source);
      else next.lastTurn = { source, move, earlier: next.lastTurn };
    }
    return keepsRooms;
  }

  private noteArea({ index, rooms, innerMoves }: Area): void {
    this.isRoamed[index] = 1;
    for (const room of rooms) this.entered.add(room);
    for (const move of innerMoves) this.note(move);
  }

  private note(move: BoardMove): void {
    if (this.isTaken[move.index]) return;
    this.isTaken[move.index] = 1;
    this.taken.add(move);
    this.entered.add(move.to);
  }
}

function markWinnable(last: Chapter): void {
  if (last.canWin) return;
  last.canWin = true;
  const pending = [last];
  for (const chapter of pending) {
    for (let turn = chapter.lastTurn; turn; turn = turn.earlier) {
      if (!turn.source.canWin) pending.push(turn.source);
      turn.source.canWin = true;
    }
    chapter.lastTurn = undefined;
  }
}
