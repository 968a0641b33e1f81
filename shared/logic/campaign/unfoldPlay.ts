import type { Graph } from '../../graph/graph';
import type { BoardMove, BoardRoom } from '../board';
import type { Game } from '../game';
import { wayOn, type Play, type PlayStep, type Trail } from '../plays';
import type { Folding } from './foldLevels';
import { liesInside } from './joinLevels';

/** The game of a campaign with all its levels. */
export interface Whole {
  graph: Graph;
  game: Game;
  start: BoardRoom;
}

/** Of states, for the way through one level. */
const LEG_BUDGET = 400_000;

function stepOn({ game }: Whole, trail: Trail, { bubble, route, held }: PlayStep): Trail | undefined {
  const isAllowed = (move: BoardMove): boolean => move.route === route && (move.to.id === bubble || move.to.isCommons);
  // Where there is a choice of what to spend, it is the one that was made.
  const isWanted = ({ room, progress }: Trail): boolean =>
    room.id === bubble &&
    (progress === game.won ||
      game.board.stocks.every(
        (stock) =>
          !stock.isConsumable || game.countOf(progress, stock) >= held.filter((item) => item === stock.id).length,
      ));
  return wayOn(game, trail, isAllowed, isWanted, LEG_BUDGET);
}

/** Into a level, to some of its bubbles, and out again. */
function fetch({ graph, game }: Whole, trail: Trail, sources: readonly string[]): Trail | undefined {
  const { id: entrance } = trail.room;
  const inside = new Set(game.board.rooms.filter(({ id }) => liesInside(graph, id, entrance)));
  const flags = sources.map((source) => game.board.flagOf.get(source));
  const isAllowed = ({ from, to }: BoardMove): boolean => inside.has(from) || inside.has(to);
  const isWanted = ({ room, progress }: Trail): boolean =>
    room.id === entrance && flags.every((flag) => game.isSet(progress, flag));
  return wayOn(game, trail, isAllowed, isWanted, LEG_BUDGET);
}

/** The end of a real play that does all that one of the folded flow does. It may collect more on its way through a level. */
export function unfoldPlay(whole: Whole, { standIns }: Folding, play: Play): Trail | undefined {
  const { game, start } = whole;
  let trail: Trail | undefined = { progress: game.visit(game.fresh, start)[0], room: start };
  let errands: string[] = [];
  for (const step of play.slice(1)) {
    const standIn = standIns.get(step.bubble);
    if (standIn) errands.push(standIn.source);
    if (!trail || standIn || step.bubble === trail.room.id) continue;
    if (errands.length > 0) trail = fetch(whole, trail, errands);
    errands = [];
    trail &&= stepOn(whole, trail, step);
  }
  return trail;
}
