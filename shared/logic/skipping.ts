import { append } from '../graph/grouped';
import type { BoardRoom } from './board';
import type { Game, PlayProgress } from './game';

/** The rooms in groups that grant the same. */
export function sortsOf(rooms: Iterable<BoardRoom>): BoardRoom[][] {
  const sorts = new Map<string, BoardRoom[]>();
  for (const room of rooms) append(sorts, room.grants.map(({ index }) => index).join(), room);
  return [...sorts.values()];
}

/**
 * Every poorer progress that skipping some of the rooms inside can lead to, and perhaps more. Those must all be in one
 * another's reach: whoever comes back to one then comes back to all, so it matters how many of a sort were skipped and
 * not which.
 */
export function withSomeSkipped(
  game: Game,
  progress: PlayProgress,
  sorts: readonly (readonly BoardRoom[])[],
  isInside: (room: BoardRoom) => boolean,
): PlayProgress[] {
  const all = [progress];
  for (const alike of sorts) {
    for (let at = all.length - 1; at >= 0; at--) {
      let poorer: PlayProgress | undefined = all[at];
      for (const room of alike) {
        if (!isInside(room) || !game.isSet(progress, room.flag)) continue;
        poorer = game.without(poorer, room);
        if (poorer === undefined) break;
        all.push(poorer);
      }
    }
  }
  return all.slice(1);
}
