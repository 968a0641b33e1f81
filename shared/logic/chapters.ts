import { withRoom } from '../graph/withRoom';
import type { PlayProgress } from './game';

/**
 * A stretch of play in which nothing can go wrong: the player roams some areas, and has collected all that is harmless.
 * Its number is never 0.
 */
export type Chapter = number;

/** A chapter's words. Its area is the one with the least index, and its sibling the one before it with the same progress. */
const [PROGRESS, AREA, SIBLING, LAST_TURN, CHAPTER_WORDS] = [0, 1, 2, 3, 4];
/** Of a turn, which is a move from one chapter into another. The earlier one leads into the same chapter. */
const [SOURCE, MOVE, EARLIER, TURN_WORDS] = [0, 1, 2, 3];
/** In place of a chapter's turns, which are then of no more use. */
const WINNABLE = -1;

/** The chapters of a search, and which can be won. Each is known by where its words start: as objects, they would keep the collector busy. */
export class Chapters {
  private words: Int32Array = new Int32Array(0);
  private end = CHAPTER_WORDS;
  private turns: Int32Array = new Int32Array(0);
  private turnsEnd = TURN_WORDS;
  /** By progress. */
  private newest: Int32Array = new Int32Array(0);

  progressOf(chapter: Chapter): PlayProgress {
    return this.words[chapter + PROGRESS];
  }

  areaOf(chapter: Chapter): number {
    return this.words[chapter + AREA];
  }

  canWin(chapter: Chapter): boolean {
    return this.words[chapter + LAST_TURN] === WINNABLE;
  }

  /** It is 0 if there is none. */
  find(progress: PlayProgress, area: number): Chapter {
    let chapter = progress < this.newest.length ? this.newest[progress] : 0;
    while (chapter && this.areaOf(chapter) !== area) chapter = this.words[chapter + SIBLING];
    return chapter;
  }

  add(progress: PlayProgress, area: number): Chapter {
    const chapter = this.end;
    const words = (this.words = withRoom(this.words, (this.end += CHAPTER_WORDS)));
    const newest = (this.newest = withRoom(this.newest, progress + 1));
    words[chapter + PROGRESS] = progress;
    words[chapter + AREA] = area;
    words[chapter + SIBLING] = newest[progress];
    return (newest[progress] = chapter);
  }

  /** By the index of a move. */
  link(source: Chapter, move: number, next: Chapter): void {
    if (this.canWin(next)) return this.markWinnable(source);
    const turn = this.turnsEnd;
    const turns = (this.turns = withRoom(this.turns, (this.turnsEnd += TURN_WORDS)));
    turns[turn + SOURCE] = source;
    turns[turn + MOVE] = move;
    turns[turn + EARLIER] = this.words[next + LAST_TURN];
    this.words[next + LAST_TURN] = turn;
  }

  /** And all that lead to it. */
  markWinnable(last: Chapter): void {
    if (this.canWin(last)) return;
    const { words, turns } = this;
    const pending = [last];
    for (let chapter = pending.pop(); chapter; chapter = pending.pop()) {
      for (let turn = words[chapter + LAST_TURN]; turn > 0; turn = turns[turn + EARLIER])
        if (!this.canWin(turns[turn + SOURCE])) pending.push(turns[turn + SOURCE]);
      words[chapter + LAST_TURN] = WINNABLE;
    }
  }

  /** The indices of the moves from a chapter that can be won to one that cannot, each with a progress that it may end in. */
  fatalMoves(): Map<number, PlayProgress> {
    const [{ words, turns }, fatal] = [this, new Map<number, PlayProgress>()];
    for (let chapter = CHAPTER_WORDS; chapter < this.end; chapter += CHAPTER_WORDS)
      for (let turn = words[chapter + LAST_TURN]; turn > 0; turn = turns[turn + EARLIER])
        if (this.canWin(turns[turn + SOURCE])) fatal.set(turns[turn + MOVE], this.progressOf(chapter));
    return fatal;
  }
}
