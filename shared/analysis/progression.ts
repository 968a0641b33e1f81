import type { GraphNode } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { reachFrom } from '../logic/board';
import { DEFAULT_BUDGET, spenderOfCheck, withinBudget } from '../logic/budget';
import type { Game } from '../logic/game';
import { playTo, trailsTo, walkPlays, type Play, type Trail } from '../logic/plays';
import { canWinFrom, gameFrom } from '../logic/search';

/** How a level unfolds from one start. */
export interface Progression {
  start: string;
  /** A winning play of the fewest moves. It takes a secret route only if it must. */
  criticalPath: Play | 'none' | 'undecided';
  /** The bubbles that come within reach together along it, the earliest first. */
  waves: string[][];
}

function shortestWin(
  graph: Graph,
  bubble: GraphNode,
  withoutSecrets: boolean,
  budget: number,
): { game: Game; last: Trail } | 'none' | 'undecided' {
  const { game, start } = gameFrom(graph, bubble, withoutSecrets, spenderOfCheck());
  let last: Trail | undefined;
  if (canWinFrom(game, start, budget) === false) return 'none';
  const isComplete = walkPlays(game, start, (trail, statesSeen) => {
    if (trail.progress === game.won) last = trail;
    return last || statesSeen > budget ? 'stop' : 'go on';
  });
  if (last) return { game, last };
  return isComplete ? 'none' : 'undecided';
}

function wavesAlong(game: Game, last: Trail): string[][] {
  const seen = new Set<string>();
  const waves = trailsTo(last).map(({ progress, room }) => {
    const inReach = reachFrom(
      room,
      (move) => !(move.from.isGoal && (progress === game.won || !move.from.lock)) && game.isOpen(progress, move),
    );
    const wave = [...inReach.keys()].flatMap(({ id, isCommons }) => (isCommons || seen.has(id) ? [] : [id]));
    for (const id of wave) seen.add(id);
    return wave;
  });
  return waves.filter((wave) => wave.length > 0);
}

function unfolding(graph: Graph, start: GraphNode, budget: number): Progression {
  const openly = shortestWin(graph, start, true, budget);
  const win = openly === 'none' ? shortestWin(graph, start, false, budget) : openly;
  if (typeof win === 'string') return { start: start.id, criticalPath: win, waves: [] };
  return { start: start.id, criticalPath: playTo(win.last, win.game), waves: wavesAlong(win.game, win.last) };
}

export const progressionFrom = (graph: Graph, start: GraphNode): Progression =>
  withinBudget(() => unfolding(graph, start, DEFAULT_BUDGET)) ?? {
    start: start.id,
    criticalPath: 'undecided',
    waves: [],
  };

/** The routes that a play takes more than once, with how often. */
export function backtrackingIn(play: Play): Map<string, number> {
  const times = new Map<string, number>();
  for (const { route } of play) if (route) times.set(route, (times.get(route) ?? 0) + 1);
  return new Map([...times].filter(([, count]) => count > 1));
}
