import type { Move, Room } from './board';
import type { Game, Progress } from './game';

/** A state of play, and a shortest way to it. */
export interface Trail {
  readonly progress: Progress;
  readonly room: Room;
  readonly move?: Move;
  readonly before?: Trail;
}

/** One bubble entered, in a form that can leave a worker. Bubbles and routes go by element id, and items by their own. */
export interface Step {
  bubble: string;
  /** The first step has none, nor has one across an open zone. */
  route?: string;
  isBack: boolean;
  /** The items that locks ask for, listed once for each that is held afterwards. */
  held: string[];
}

export type Play = Step[];

/**
 * Meets every state of play in order of the bubbles entered, and goes on from those that `meet` accepts. One that it
 * turns back from is met again by each move that leads there. The result is false if `meet` stopped the walk.
 */
export function walkPlays(
  game: Game,
  start: Room,
  meet: (trail: Trail, statesSeen: number) => 'go on' | 'turn back' | 'stop',
): boolean {
  const seen: (Uint8Array | undefined)[] = [];
  let [statesSeen, isStopped] = [0, false];
  let frontier: Trail[] = [];

  function arrive(progress: Progress, room: Room, move?: Move, before?: Trail): void {
    const rooms =
      progress === game.won ? undefined : (seen[progress.index] ??= new Uint8Array(game.board.rooms.length));
    if (isStopped || rooms?.[room.index]) return;
    const trail = { progress, room, move, before };
    const verdict = meet(trail, statesSeen);
    isStopped = verdict === 'stop';
    if (verdict !== 'go on' || !rooms) return;
    rooms[room.index] = 1;
    statesSeen++;
    // Crossing an open zone is one step, and not two.
    if (room.isCommons) leave(trail);
    else frontier.push(trail);
  }

  function leave(trail: Trail): void {
    for (const move of trail.room.exits) {
      if (game.isIdle(trail.progress, move)) arrive(trail.progress, move.to, move, trail);
      else for (const outcome of game.take(trail.progress, move)) arrive(outcome, move.to, move, trail);
    }
  }

  for (const outcome of game.visit(game.fresh, start)) arrive(outcome, start);
  while (frontier.length > 0 && !isStopped) {
    const trails = frontier;
    frontier = [];
    for (const trail of trails) if (!isStopped) leave(trail);
  }
  return !isStopped;
}

/** From the start, without the commons of open zones. */
export function trailsTo(last: Trail): Trail[] {
  const trails: Trail[] = [];
  for (let trail: Trail | undefined = last; trail; trail = trail.before) if (!trail.room.isCommons) trails.push(trail);
  return trails.reverse();
}

export function playTo(last: Trail, { board, won }: Game): Play {
  return trailsTo(last).map(({ progress, room, move, before }) => {
    const { words } = progress === won && before ? before.progress : progress;
    const held = board.stocks.flatMap(({ id, index }) => Array<string>(words[index]).fill(id));
    return { bubble: room.id, ...(move?.route && { route: move.route }), isBack: move?.isBack ?? false, held };
  });
}
