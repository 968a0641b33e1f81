import type { GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { BUBBLE } from '../../vocabulary/flowKinds';
import { withinBudget, type SpendLooks } from '../budget';
import { Game } from '../game';
import { harmfulRoomsOf } from '../hazards';
import { NESTED } from '../nested';
import { Outlook } from '../outlook';
import { playTo } from '../plays';
import { gameFrom, searchFrom, type PlayVerdict } from '../search';
import type { Softlock } from '../softlocks';
import { foldLevels, keyOfMove, seenInPlays, type Folding } from './foldLevels';
import { unfoldPlay, type Whole } from './unfoldPlay';

/** A small campaign is searched whole, which finds its shortest plays. */
const SHARE_UNFOLDED = 0.03;

export const hasInnerLevels = (graph: Graph): boolean => graph.nodesOfType('bubble').some(NESTED.isOpened);

/** The softlocks of the folded flow that a real play ends in. */
function provenAmong({ board, softlocks }: PlayVerdict, whole: Whole, folding: Folding, budget: number): Softlock[] {
  const folded = new Game(board, whole.game.spend);
  const outlook = new Outlook(folded, harmfulRoomsOf(board), budget);
  return softlocks.flatMap(({ move: { to }, play }) => {
    const last = play && unfoldPlay(whole, folding, play);
    if (!last?.move) return [];
    const progress = folded.like(whole.game, last.progress, (id) => folding.standIns.get(id)?.source ?? id);
    return outlook.canWin(progress, to) ? [] : { move: last.move, play: playTo(last, whole.game), isShortest: false };
  });
}

/** The levels on the way to a softlock whose things it may have taken in an order that no play can. */
function suspectsIn({ softlocks }: PlayVerdict, { standIns, graph }: Folding): string[] {
  const entranceOf = ({ bubble }: { bubble: string }): string[] => [standIns.get(bubble)?.entrance ?? []].flat();
  const ofSeveral = [...standIns].flatMap(([id, { entrance }]) => (graph.node(id) ? entrance : []));
  const visited = softlocks.flatMap(({ play = [] }) => play.flatMap(entranceOf));
  return visited.filter((entrance) => ofSeveral.indexOf(entrance) !== ofSeveral.lastIndexOf(entrance));
}

/** As `searchFrom`, by way of the folded flow. */
export function searchFolded(
  graph: Graph,
  bubble: GraphNode,
  budget: number,
  spend: SpendLooks,
): PlayVerdict | undefined {
  return withinBudget(() => {
    const whole = { graph, ...gameFrom(graph, bubble, false, spend) };
    const { board } = whole.game;
    const keptOpen = new Set<string>();
    for (;;) {
      const folding = foldLevels(graph, keptOpen, { team: BUBBLE.team(bubble), budget, spend });
      const verdict = searchFrom(folding.graph, bubble, budget, spend);
      if (!verdict) return undefined;
      const softlocks = provenAmong(verdict, whole, folding, budget);
      const isDoubtful = verdict.softlocks.length > 0 && softlocks.length === 0;
      const suspects = isDoubtful ? suspectsIn(verdict, folding) : [];
      for (const entrance of suspects) keptOpen.add(entrance);
      if (suspects.length > 0) continue;
      const reach = seenInPlays(verdict, folding);
      return {
        board,
        start: whole.start,
        canWin: verdict.canWin,
        entered: new Set(board.rooms.filter(({ id }) => reach.has(id))),
        taken: new Set(
          board.moves.filter((move) => (move.route ? reach.has(keyOfMove(move)) : reach.has(move.from.id))),
        ),
        softlocks,
        isComplete: verdict.isComplete && !isDoubtful,
      };
    }
  });
}

/** As `searchFrom`, for a flow that may be the levels of a campaign, joined. */
export function searchCampaign(
  graph: Graph,
  bubble: GraphNode,
  budget: number,
  spend: SpendLooks,
): PlayVerdict | undefined {
  if (!hasInnerLevels(graph)) return searchFrom(graph, bubble, budget, spend);
  const unfolded = searchFrom(graph, bubble, budget * SHARE_UNFOLDED, spend);
  if (unfolded?.isComplete && unfolded.softlocks.every(({ play }) => play)) return unfolded;
  const folded = searchFolded(graph, bubble, budget, spend);
  return folded?.isComplete || !unfolded?.isComplete ? (folded ?? unfolded) : unfolded;
}
