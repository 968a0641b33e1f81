import { areasOn, type Area, type AreaMove } from './areas';
import type { BoardMove, BoardRoom } from './board';
import { spenderOf, withinBudget, type SpendLooks } from './budget';
import { Chapters, type Chapter } from './chapters';
import { Errands } from './errands';
import type { Game, PlayProgress } from './game';
import { Roamer } from './roamer';
import { sortsOf, withSomeSkipped } from './skipping';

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
  private readonly chapters = new Chapters();
  private readonly pending: Chapter[] = [];
  private readonly areas: readonly Area[];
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
    this.areas = areas;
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
    return this.chapters.canWin(chapter);
  }

  /** There is no answer if the budget runs out. Nothing is held at the start, so its visit leaves no choice. */
  canWinFromStart(start: BoardRoom): boolean | undefined {
    this.entered.add(start);
    return withinBudget(() => this.canWin(this.game.visit(this.game.fresh, start)[0], start));
  }

  /** The moves by which a player who skips only hazards can throw the game away, each with a progress that it may end in. */
  fatalMoves(): Map<BoardMove, PlayProgress> {
    const { moves } = this.game.board;
    return new Map([...this.chapters.fatalMoves()].map(([move, end]) => [moves[move], end]));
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
      progress = game.collect(progress, roamer.found, roamer.count);
    } while (!game.holdsSameLastingItems(roamed, progress));
    this.spend(roamer.roomsReached);

    let first = area.index;
    for (let at = 0; at < roamer.count; at++) first = Math.min(first, roamer.found[at].index);
    let chapter = this.chapters.find(progress, first);
    if (!chapter) this.pending.push((chapter = this.chapters.add(progress, first)));
    return chapter;
  }

  /** Most turns only add an area to a chapter, and end in one that is known. That takes no roam to find. Else it is 0. */
  private knownSequel(source: Chapter, way: AreaMove, outcome: PlayProgress): Chapter {
    const { game, roamer, chapters } = this;
    if (!way.back || !roamer.isSafe(outcome, way) || !roamer.isSafe(outcome, way.back)) return 0;
    this.spend(1);
    return chapters.find(game.collect(outcome, [way.to], 1), chapters.areaOf(source));
  }

  private follow(chapter: Chapter): void {
    const progress = this.chapters.progressOf(chapter);
    const area = this.areas[this.chapters.areaOf(chapter)];
    const leaving = this.waysOut(progress, area);
    let poorer: PlayProgress[] | undefined;
    for (const way of leaving) {
      if (this.turn(chapter, progress, way) || this.losableSorts.length === 0) continue;
      poorer ??= this.withLosses(progress, area);
      for (const each of poorer) this.turn(chapter, each, way);
    }
  }

  /** Notes what is done within a chapter, and returns the ways that may lead to another. */
  private waysOut(progress: PlayProgress, area: Area): AreaMove[] {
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
    const outcomes = this.game.take(progress, move);
    for (let at = 0; at < outcomes.length; at++) {
      const outcome = outcomes[at];
      this.note(move);
      // A win counts as leaving: a poorer player may reach the goal and be unable to pay there.
      if (outcome === this.game.won) {
        this.chapters.markWinnable(source);
        keepsRooms = false;
        continue;
      }
      let next = this.knownSequel(source, way, outcome);
      if (!next) {
        next = this.chapterAt(outcome, way.to);
        keepsRooms &&= this.roamer.has(way.from);
      }
      this.chapters.link(source, move.index, next);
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
