import type { GraphNode } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { BUBBLE } from '../vocabulary/flowKinds';
import { boardOf, type Board, type BoardMove, type BoardRoom } from './board';
import { spenderOfCheck, withinBudget, type SpendLooks } from './budget';
import { Game } from './game';
import { commitmentsOf, harmfulRoomsOf } from './hazards';
import { Outlook } from './outlook';
import { findSoftlocks, type Softlock } from './softlocks';

/** What it costs to lay out a board, for each of its moves. */
const LOOKS_PER_MOVE = 60;

/** What the plays from one start can do. */
export interface PlayVerdict {
  board: Board;
  start: BoardRoom;
  canWin: boolean;
  entered: ReadonlySet<BoardRoom>;
  taken: ReadonlySet<BoardMove>;
  softlocks: Softlock[];
  /** False if there may be a softlock though none was found. */
  isComplete: boolean;
}

export const startsOf = (graph: Graph): GraphNode[] =>
  graph.nodesOfType('bubble').filter((bubble) => BUBBLE.kind(bubble) === 'start');

/** Call it within `withinBudget`. */
export function gameFrom(
  graph: Graph,
  bubble: GraphNode,
  withoutSecrets: boolean,
  spend: SpendLooks,
): { game: Game; start: BoardRoom } {
  spend(graph.countNodes());
  const board = boardOf(graph, { team: BUBBLE.team(bubble), withoutSecrets });
  const [start] = board.rooms.filter(({ id }) => id === bubble.id);
  spend(LOOKS_PER_MOVE * board.moves.length);
  return { game: new Game(board, spend), start };
}

export function canWinFrom(game: Game, start: BoardRoom, budget: number): boolean | undefined {
  return new Outlook(game, harmfulRoomsOf(game.board), budget).canWinFromStart(start);
}

/** There is no verdict if the budget does not reach even to whether the level can be won. */
export function searchFrom(
  graph: Graph,
  bubble: GraphNode,
  budget: number,
  spend = spenderOfCheck(),
): PlayVerdict | undefined {
  const opening = withinBudget(() => gameFrom(graph, bubble, false, spend));
  if (!opening) return undefined;
  const { game, start } = opening;
  const hazards = harmfulRoomsOf(game.board);
  const outlook = new Outlook(game, hazards, budget);
  const canWin = outlook.canWinFromStart(start);
  if (canWin === undefined) return undefined;
  const verdict = { board: game.board, start, canWin, entered: outlook.entered, taken: outlook.taken };
  if (!canWin) return { ...verdict, softlocks: [], isComplete: true };
  const commitments = [...commitmentsOf(graph, game.board, hazards)].filter((move) => outlook.taken.has(move));
  return { ...verdict, ...findSoftlocks({ game, start, outlook, hazards, commitments: new Set(commitments) }, budget) };
}
