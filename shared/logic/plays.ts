import { withRoom } from '../graph/withRoom';
import type { BoardMove, BoardRoom } from './board';
import { foldDeadEnds } from './deadEnds';
import type { Game, PlayProgress } from './game';

/** A state of play, and a shortest way to it. */
export interface Trail {
  readonly progress: PlayProgress;
  readonly room: BoardRoom;
  readonly move?: BoardMove;
  readonly before?: Trail;
}

/** One bubble entered, in a form that can leave a worker. Bubbles and routes go by element id, and items by their own. */
export interface PlayStep {
  bubble: string;
  /** In a campaign: the id of the level that the bubble is in. */
  level?: string;
  /** The first step has none, nor has one across an open zone. */
  route?: string;
  isBack: boolean;
  /** The items that locks ask for, listed once for each that is held afterwards. */
  held: string[];
}

export type Play = PlayStep[];

type Meet = (trail: Trail, statesSeen: number) => 'go on' | 'turn back' | 'stop';

class PlaySearch {
  isStopped = false;
  private statesSeen = 0;
  /** In order of the bubbles entered. */
  private frontier: Trail[] = [];
  /** By progress: where its rooms start in `seen`. The row at 0 is never marked, and stands for one not met yet. */
  private rowOf: Int32Array = new Int32Array(0);
  /** A bit for each room. */
  private seen: Int32Array;
  private readonly rowWords: number;
  private rowCount = 1;
  /** By room, but for those into dead ends. */
  private readonly exitsOf: BoardMove[][];

  constructor(
    private readonly game: Game,
    /** By room, with the dead ends folded in. */
    private readonly sizes: Int32Array,
    private readonly meet: Meet,
  ) {
    this.rowWords = Math.ceil(game.board.rooms.length / 32);
    this.seen = new Int32Array(this.rowWords);
    this.exitsOf = game.board.rooms.map(({ exits }) => exits.filter(({ to }) => sizes[to.index] > 0));
  }

  arrive(progress: PlayProgress, room: BoardRoom, move: BoardMove | undefined, before: Trail | undefined): void {
    if (this.isStopped || this.hasSeen(progress, room)) return;
    const trail = { progress, room, move, before };
    const verdict = this.meet(trail, this.statesSeen);
    this.isStopped = verdict === 'stop';
    if (verdict !== 'go on' || progress === this.game.won) return;
    this.markSeen(progress, room);
    // Crossing an open zone is one step, and not two.
    if (room.isCommons) this.leave(trail);
    else this.frontier.push(trail);
  }

  /** Takes every play one bubble further, and says whether any can go on. */
  advance(): boolean {
    const trails = this.frontier;
    this.frontier = [];
    for (let at = 0; at < trails.length && !this.isStopped; at++) this.leave(trails[at]);
    return this.frontier.length > 0;
  }

  private leave(trail: Trail): void {
    const { game } = this;
    const { progress, room } = trail;
    const exits = this.exitsOf[room.index];
    for (let at = 0; at < exits.length; at++) {
      const move = exits[at];
      if (game.isIdle(progress, move)) this.arrive(progress, move.to, move, trail);
      else {
        const outcomes = game.take(progress, move);
        for (let each = 0; each < outcomes.length; each++) this.arrive(outcomes[each], move.to, move, trail);
      }
    }
  }

  private hasSeen(progress: PlayProgress, { index }: BoardRoom): boolean {
    if (progress === this.game.won || progress >= this.rowOf.length) return false;
    return (this.seen[this.rowOf[progress] + (index >> 5)] & (1 << (index & 31))) !== 0;
  }

  private markSeen(progress: PlayProgress, { index }: BoardRoom): void {
    const rowOf = (this.rowOf = withRoom(this.rowOf, progress + 1));
    if (rowOf[progress] === 0) {
      rowOf[progress] = this.rowWords * this.rowCount++;
      this.seen = withRoom(this.seen, this.rowWords * this.rowCount);
    }
    this.seen[rowOf[progress] + (index >> 5)] |= 1 << (index & 31);
    this.statesSeen += this.sizes[index];
  }
}

/**
 * Meets every state of play outside the dead ends, in order of the bubbles entered, and goes on from those that `meet`
 * accepts. One that it turns back from is met again by each move that leads there. The result is false if `meet`
 * stopped the walk.
 */
export function walkPlays(game: Game, start: BoardRoom, meet: Meet): boolean {
  const walk = new PlaySearch(game, foldDeadEnds(game.board, start), meet);
  for (const outcome of game.visit(game.fresh, start)) walk.arrive(outcome, start, undefined, undefined);
  while (walk.advance());
  return !walk.isStopped;
}

/** A shortest way on from a state of play, by the moves that are allowed, to one that is wanted. */
export function wayOn(
  game: Game,
  from: Trail,
  isAllowed: (move: BoardMove) => boolean,
  isWanted: (trail: Trail) => boolean,
  budget: number,
): Trail | undefined {
  let found: Trail | undefined;
  const walk = new PlaySearch(game, foldDeadEnds(game.board, from.room), (trail, statesSeen) => {
    if (trail.move && trail.before !== from.before && !isAllowed(trail.move)) return 'turn back';
    if (isWanted(trail)) found = trail;
    return found || statesSeen > budget ? 'stop' : 'go on';
  });
  walk.arrive(from.progress, from.room, from.move, from.before);
  while (walk.advance());
  return found;
}

/** From the start, without the commons of open zones. */
export function trailsTo(last: Trail): Trail[] {
  const trails: Trail[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.before) if (!trail.room.isCommons) trails.push(trail);
  return trails.reverse();
}

export function playTo(last: Trail, game: Game): Play {
  return trailsTo(last).map(({ progress, room, move, before }) => {
    const latest = progress === game.won && before ? before.progress : progress;
    const held = game.board.stocks.flatMap((stock) => Array<string>(game.countOf(latest, stock)).fill(stock.id));
    return { bubble: room.id, ...(move?.route && { route: move.route }), isBack: move?.isBack ?? false, held };
  });
}
