import { reachFrom, type Board, type BoardMove, type BoardRoom, type Lock } from './board';
import { isLasting } from './hazards';
import { reachedFrom } from './network/passages';

/** Rooms among which a player can go to and fro with no risk, whatever has happened. A search treats them as one. */
export interface Area {
  readonly index: number;
  readonly rooms: readonly BoardRoom[];
  /** The rooms whose visits are harmless, and may change something. */
  readonly prizes: readonly BoardRoom[];
  /** The moves that never need a second look. */
  readonly innerMoves: BoardMove[];
  /** The other moves, some of which may have both ends here. */
  readonly exits: AreaMove[];
  readonly entries: AreaMove[];
}

export interface AreaMove {
  readonly move: BoardMove;
  readonly from: Area;
  readonly to: Area;
  /** Whether its lock may come to be open for good, with nothing spent on it. */
  readonly mayComeFree: boolean;
  /** Of the room at its end, if that is a hazard. */
  readonly riskFlag: number | undefined;
  /** The same route the other way, if it joins two areas. */
  back: AreaMove | undefined;
}

const alwaysCosts = (lock: Lock | undefined): boolean =>
  lock?.kind === 'item' && lock.item.isConsumable && lock.count > 0;

function roomsAround(first: BoardRoom, isSure: (move: BoardMove) => boolean): BoardRoom[] {
  const sureEntries = ({ entries }: BoardRoom): { to: BoardRoom }[] =>
    entries.filter(isSure).map(({ from }) => ({ to: from }));
  const before = reachedFrom({ get: sureEntries }, [first], () => true);
  return [...reachFrom(first, (move) => before.has(move.to) && isSure(move)).keys()];
}

/** `areaOf` goes by the index of a room. */
export function areasOn({ rooms, moves }: Board, hazards: ReadonlySet<BoardRoom>): { areas: Area[]; areaOf: Area[] } {
  const isRisky = ({ to }: BoardMove): boolean => hazards.has(to) && to.flag !== undefined;
  const isSure = (move: BoardMove): boolean => !move.lock && !move.to.isGoal && !isRisky(move);
  const areas: Area[] = [];
  const found = new Map<BoardRoom, Area>();
  const areaAround = (first: BoardRoom): Area => {
    const members = roomsAround(first, (move) => isSure(move) && !found.has(move.from));
    const prizes = members.filter((room) => room.flag !== undefined && !hazards.has(room));
    const area = { index: areas.length, rooms: members, prizes, innerMoves: [], exits: [], entries: [] };
    for (const room of members) found.set(room, area);
    areas.push(area);
    return area;
  };
  const areaOf = Array.from(rooms, (room) => found.get(room) ?? areaAround(room));

  for (const move of moves) {
    const [from, to] = [areaOf[move.from.index], areaOf[move.to.index]];
    if (from === to && isSure(move)) from.innerMoves.push(move);
    else {
      const back =
        from === to ? undefined : to.exits.find((exit) => exit.to === from && exit.move.route === move.route);
      const mayComeFree = isLasting(move.lock) && !alwaysCosts(move.lock);
      const way = { move, from, to, mayComeFree, riskFlag: isRisky(move) ? move.to.flag : undefined, back };
      if (back) back.back = way;
      from.exits.push(way);
      to.entries.push(way);
    }
  }
  return { areas, areaOf };
}
