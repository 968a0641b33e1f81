import type { Board, BoardRoom } from './board';

/**
 * No shortest play enters an empty, unlocked branch that leads nowhere, so each is folded into the room that it hangs
 * on. This gives, by room, how many rooms it then stands for, which is 0 within such a branch.
 */
export function foldDeadEnds({ rooms }: Board, start: BoardRoom): Int32Array {
  const sizes = new Int32Array(rooms.length).fill(1);
  const doubtful = [...rooms];
  for (let room = doubtful.pop(); room; room = doubtful.pop()) {
    if (sizes[room.index] === 0 || room === start || room.isGoal || room.flag !== undefined) continue;
    const exits = room.exits.filter(({ to }) => sizes[to.index] > 0);
    const entries = room.entries.filter(({ from }) => sizes[from.index] > 0);
    if (exits.length !== 1 || entries.length !== 1 || exits[0].lock || entries[0].lock) continue;
    const stem = exits[0].to;
    // A locked room may go off on a second visit.
    if (stem !== entries[0].from || stem === room || stem.lock) continue;
    sizes[stem.index] += sizes[room.index];
    sizes[room.index] = 0;
    doubtful.push(stem);
  }
  return sizes;
}
