import type { Move, Room } from './board';
import type { Game, Progress } from './game';

/** A player who can roam some rooms, with nothing changed by it, now and for the rest of the play. */
export interface Roaming {
  game: Game;
  progress: Progress;
  isInside: (room: Room) => boolean;
  /** Whether the move's lock is open for good. */
  isFree: (move: Move) => boolean;
}

/** The same for rooms that grant the same. */
export const sortOf = ({ grants }: Room): string => grants.map(({ index }) => index).join();

/** Whether nothing but empty rooms hangs on a room, so that its grants are the only reason to enter it. */
function leadsNowhere(room: Room, nearby: ReadonlySet<Room>, { game, progress, isInside, isFree }: Roaming): boolean {
  const pocket = new Set([room]);
  for (const { exits, entries } of pocket) {
    for (const move of [...exits, ...entries]) {
      if (!isFree(move)) return false;
      const other = pocket.has(move.to) ? move.from : move.to;
      if (isInside(other) || nearby.has(other) || pocket.has(other)) continue;
      if (other.isGoal || (other.flag !== undefined && !game.isSet(progress, other.flag))) return false;
      pocket.add(other);
    }
  }
  return true;
}

/**
 * An errand is a step out to a harmless room and back. Two that bring the same items are alike in every later play, so
 * it matters how many have been run and not which. This gives the rooms of all but the first of each sort.
 */
export function repeatedErrands(harmless: ReadonlySet<Room>, roaming: Roaming): Set<Room> {
  const { isInside, isFree } = roaming;
  const isNearby = (room: Room): boolean =>
    !room.lock &&
    !isInside(room) &&
    room.entries.some((move) => isInside(move.from) && isFree(move)) &&
    room.exits.some((move) => isInside(move.to) && isFree(move));
  const nearby = new Set([...harmless].filter(isNearby));
  const sorts = new Set<string>();
  const repeated = new Set<Room>();
  for (const room of nearby) {
    if (!leadsNowhere(room, nearby, roaming)) continue;
    const sort = sortOf(room);
    if (sorts.has(sort)) repeated.add(room);
    sorts.add(sort);
  }
  return repeated;
}
