import type { GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { textOf } from '../../graph/read';
import { boardOf, type Board, type Move, type Room } from './board';
import { Game } from './game';
import { commitmentsOf, hazardsOf, punishesSkipping } from './hazards';
import { OutOfBudget, Outlook } from './outlook';
import { playTo, walkPlays, type Play } from './plays';

/** Counted in states of play, and never in time, so that every machine gives the same answer. */
export const DEFAULT_BUDGET = 2_000_000;
/** Looking at a room is far cheaper than keeping a state. */
const LOOKS_PER_STATE = 10;
/** Once a level is known to have a softlock, this share of the budget goes to finding plays and further ones. */
const SHARE_ONCE_FAULTY = 0.2;

export interface Softlock {
  /** The move after which the level cannot be won. */
  move: Move;
  /** Absent if the budget ran out first. */
  play?: Play;
}

/** What the plays from one start can do. */
export interface Verdict {
  board: Board;
  start: Room;
  canWin: boolean;
  entered: ReadonlySet<Room>;
  taken: ReadonlySet<Move>;
  softlocks: Softlock[];
  /** False if there may be a softlock though none was found. */
  isComplete: boolean;
}

export const startsOf = (graph: Graph): GraphNode[] =>
  graph.nodesOfType('bubble').filter((bubble) => textOf(bubble, 'kind') === 'start');

export function gameFrom(graph: Graph, bubble: GraphNode, withoutSecrets = false): { game: Game; start: Room } {
  const board = boardOf(graph, { team: textOf(bubble, 'team'), withoutSecrets });
  const [start] = board.rooms.filter(({ id }) => id === bubble.id);
  return { game: new Game(board), start };
}

function withinBudget<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}

// Nothing is held at the start, so its visit leaves no choice.
const canWinFrom = (outlook: Outlook, game: Game, start: Room): boolean =>
  outlook.canWin(game.visit(game.fresh, start)[0], start);

export function canWinWithoutSecrets(graph: Graph, bubble: GraphNode, budget: number): boolean | undefined {
  const { game, start } = gameFrom(graph, bubble, true);
  const outlook = new Outlook(game, hazardsOf(game.board), budget * LOOKS_PER_STATE);
  return withinBudget(() => canWinFrom(outlook, game, start));
}

/** Both directions of a route are one softlock. */
const culpritOf = (move: Move): string => move.route ?? move.to.id;

/**
 * The outlook plays as one who skips nothing. Only a commitment can punish skipping, so plays are walked one by one
 * only if the level has one that does, or to find the shortest way to a softlock that is already known.
 */
function findSoftlocks(
  { game, start, outlook }: { game: Game; start: Room; outlook: Outlook },
  commitments: ReadonlySet<Move>,
  hazards: ReadonlySet<Room>,
  budget: number,
): Pick<Verdict, 'softlocks' | 'isComplete'> {
  const found = new Map([...outlook.fatalMoves()].map((move): [string, Softlock] => [culpritOf(move), { move }]));
  const unexplained = new Set(found.keys());
  const skippingMatters = [...commitments].some((move) => punishesSkipping(move, hazards));
  const hasWork = (): boolean => skippingMatters || unexplained.size > 0;
  const isThorough =
    !hasWork() ||
    withinBudget(() =>
      walkPlays(game, start, (trail, statesSeen) => {
        const { move, before, progress, room } = trail;
        if (!hasWork() || statesSeen > budget * (found.size > 0 ? SHARE_ONCE_FAULTY : 1)) return 'stop';
        if (!move || (progress === before?.progress && !commitments.has(move))) return 'go on';
        if (outlook.canWin(progress, room)) return 'go on';
        if (!found.get(culpritOf(move))?.play) found.set(culpritOf(move), { move, play: playTo(trail, game) });
        unexplained.delete(culpritOf(move));
        return 'turn back';
      }),
    );
  const lengthOf = ({ play }: Softlock): number => play?.length ?? Number.MAX_SAFE_INTEGER;
  const softlocks = [...found.values()].sort((one, other) => lengthOf(one) - lengthOf(other));
  return { softlocks, isComplete: found.size > 0 || isThorough === true };
}

/** There is no verdict if the budget does not reach even to whether the level can be won. */
export function searchFrom(graph: Graph, bubble: GraphNode, budget: number): Verdict | undefined {
  const { game, start } = gameFrom(graph, bubble);
  const hazards = hazardsOf(game.board);
  const outlook = new Outlook(game, hazards, budget * LOOKS_PER_STATE);
  const canWin = withinBudget(() => canWinFrom(outlook, game, start));
  if (canWin === undefined) return undefined;
  const verdict = { board: game.board, start, canWin, entered: outlook.entered, taken: outlook.taken };
  if (!canWin) return { ...verdict, softlocks: [], isComplete: true };
  const commitments = [...commitmentsOf(graph, game.board, hazards)].filter((move) => outlook.taken.has(move));
  return { ...verdict, ...findSoftlocks({ game, start, outlook }, new Set(commitments), hazards, budget) };
}
