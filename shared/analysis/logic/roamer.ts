import type { Move, Room } from './board';
import type { Game, Progress } from './game';
import { isLasting } from './hazards';

/** For each room, some of its moves and the rooms at their other ends, end to end in flat arrays. */
interface Ways {
  readonly start: Int32Array;
  readonly far: Int32Array;
  /** The move, unless it is safe whatever has happened. */
  readonly doubtful: readonly (Move | undefined)[];
}

/** Finds where a player can go without taking a risk. It is the search's hot loop, so it makes no garbage. */
export class Roamer {
  /** After a roam: the indices of its rooms, in the first `count` places. */
  readonly found: Int32Array;
  count = 0;
  /** After a roam: how many rooms it looked at. */
  looks = 0;
  private readonly isFleeting: readonly boolean[];
  private readonly isHazard: readonly boolean[];
  private readonly exits: Ways;
  private readonly entries: Ways;
  private readonly marks: Int32Array;
  private mark = 0;

  constructor(
    private readonly game: Game,
    hazards: ReadonlySet<Room>,
  ) {
    const { rooms, moves } = game.board;
    this.isFleeting = moves.map(({ lock }) => !isLasting(lock));
    this.isHazard = rooms.map((room) => hazards.has(room));
    this.exits = this.waysOf('exits', 'to');
    this.entries = this.waysOf('entries', 'from');
    this.found = new Int32Array(rooms.length);
    this.marks = new Int32Array(rooms.length);
  }

  /** Whether the move's lock is open for good. */
  isFree(progress: Progress, move: Move): boolean {
    const { game } = this;
    return this.isFleeting[move.index] ? game.isSet(progress, move.flag) : game.isOpen(progress, move);
  }

  isSafe(progress: Progress, move: Move): boolean {
    const { isGoal, flag, index } = move.to;
    if (isGoal || (this.isHazard[index] && flag !== undefined && !this.game.isSet(progress, flag))) return false;
    return this.isFree(progress, move);
  }

  /** Finds the rooms that can be reached and returned from safely. */
  roam(progress: Progress, start: Room): void {
    const reached = ++this.mark;
    this.looks = this.spread(progress, start, this.exits, 0, reached);
    this.count = this.spread(progress, start, this.entries, reached, ++this.mark);
  }

  /** The rooms of the last roam. */
  rooms(): Room[] {
    const rooms: Room[] = [];
    for (let at = 0; at < this.count; at++) rooms.push(this.game.board.rooms[this.found[at]]);
    return rooms;
  }

  /** Breadth first, through the rooms whose marks are at least `least`. Marks them, and returns how many there are. */
  private spread(progress: Progress, first: Room, { start, far, doubtful }: Ways, least: number, mark: number): number {
    const { marks, found } = this;
    let count = 0;
    found[count++] = first.index;
    marks[first.index] = mark;
    for (let at = 0; at < count; at++) {
      const end = start[found[at] + 1];
      for (let way = start[found[at]]; way < end; way++) {
        const room = far[way];
        if (marks[room] === mark || marks[room] < least) continue;
        const move = doubtful[way];
        if (move !== undefined && !this.isSafe(progress, move)) continue;
        marks[room] = mark;
        found[count++] = room;
      }
    }
    return count;
  }

  private waysOf(side: 'exits' | 'entries', end: 'to' | 'from'): Ways {
    const { board, fresh } = this.game;
    const start = new Int32Array(board.rooms.length + 1);
    for (const room of board.rooms) start[room.index + 1] = start[room.index] + room[side].length;
    const moves = board.rooms.flatMap((room) => room[side]);
    return {
      start,
      far: Int32Array.from(moves, (move) => move[end].index),
      doubtful: moves.map((move) => (!move.lock && this.isSafe(fresh, move) ? undefined : move)),
    };
  }
}
