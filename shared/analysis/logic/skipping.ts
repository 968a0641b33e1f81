import { append } from '../../graph/grouped';
import type { Room } from './board';
import { sortOf } from './errands';
import type { Game, Progress } from './game';

/** The progress itself, and what is left of it without the first of the rooms, the first two, and so on. */
function withoutEach(game: Game, progress: Progress, rooms: readonly Room[]): Progress[] {
  const all = [progress];
  for (const room of rooms) {
    const poorer = game.without(all[all.length - 1], room);
    if (!poorer) break;
    all.push(poorer);
  }
  return all;
}

/**
 * Every poorer progress that skipping some of these rooms can lead to, and perhaps more. They must all be in one
 * another's reach: whoever comes back to one then comes back to all, so it matters how many of a sort were skipped and
 * not which.
 */
export function withSomeSkipped(game: Game, progress: Progress, rooms: readonly Room[]): Progress[] {
  const bySort = new Map<string, Room[]>();
  for (const room of rooms) {
    if (game.isSet(progress, room.flag)) append(bySort, sortOf(room), room);
  }
  let all = [progress];
  for (const alike of bySort.values()) all = all.flatMap((each) => withoutEach(game, each, alike));
  return all.slice(1);
}
