import type { Graph } from '../graph/graph';
import { itemsOf, partsOf } from '../project/requirement';
import { leastNeeded, reachFrom, type Board, type BoardMove, type BoardRoom, type Lock, type Stock } from './board';
import { reachedFrom } from './network/passages';
import { approachesOf, areasOf } from './network/progression';

const hasPart = (lock: Lock | undefined, kind: Lock['kind']): boolean =>
  partsOf(lock).some((part) => part.kind === kind);
const maySpend = (lock: Lock | undefined): boolean => itemsOf(lock).some(({ isConsumable }) => isConsumable);

/** Once such a lock can be passed for nothing, it always can. */
export const isLasting = (lock: Lock | undefined): boolean => !hasPart(lock, 'not');

const locksAt = (room: BoardRoom): (Lock | undefined)[] => [room.lock, ...room.exits.map(({ lock }) => lock)];

const linksOf = ({ exits, entries }: BoardRoom): number =>
  new Set([...exits, ...entries].map(({ route }) => route)).size;

/** A visit that does nothing there can be left out of any play. */
const isSideRoom = (room: BoardRoom): boolean =>
  linksOf(room) === 1 &&
  (room.isGoal ||
    (room.exits.length === 1 && room.entries.length === 1 && !room.exits[0].lock && !room.entries[0].lock));

/** The items that can close a way, or change what a lock takes. */
function itemsThatMayHurt(lock: Lock | undefined): Stock[] {
  const forbidden = partsOf(lock).flatMap((part) => (part.kind === 'not' ? itemsOf(part) : []));
  const savers = hasPart(lock, 'or') && maySpend(lock) ? itemsOf(lock).filter((item) => !item.isConsumable) : [];
  return [...forbidden, ...savers];
}

const isCostly = ({ lock }: BoardRoom): boolean => maySpend(lock) || !isLasting(lock);

/** The risky rooms, those that grant what may hurt, and the items that may. */
function harmOn(
  { rooms }: Board,
  isRisky: (room: BoardRoom) => boolean,
): { hazards: Set<BoardRoom>; hurtful: Set<Stock> } {
  const hurtful = new Set(rooms.flatMap(locksAt).flatMap(itemsThatMayHurt));
  const hazards = new Set<BoardRoom>();
  for (let known = -1; known < hazards.size;) {
    known = hazards.size;
    for (const room of rooms) {
      if (!isRisky(room) && !room.grants.some((item) => hurtful.has(item))) continue;
      hazards.add(room);
      // Whatever sets off a hazard on the way through is a hazard too.
      const size = hurtful.size;
      if (!isSideRoom(room) || room.stages) for (const item of itemsOf(room.lock)) hurtful.add(item);
      if (hurtful.size > size) known = -1;
    }
  }
  return { hazards, hurtful };
}

/**
 * The rooms that a player may be better off not visiting, beside any that are `given`. All others can be collected as
 * soon as they are in reach.
 */
export const harmfulRoomsOf = (board: Board, given: ReadonlySet<BoardRoom> = new Set()): Set<BoardRoom> =>
  harmOn(board, (room) => given.has(room) || room.isGoal || room.stages !== undefined || isCostly(room)).hazards;

/** The ids of the items that a player may be better off without, if all they want is to win. */
export const hurtfulItemsOn = (board: Board): Set<string> =>
  new Set([...harmOn(board, isCostly).hurtful].map(({ id }) => id));

const sameLock = (one: Lock | undefined, other: Lock | undefined): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** Whoever has made this move can, from then on, make the opposite one. */
function opensWayBack({ to, route, lock, from }: BoardMove): boolean {
  const back = to.exits.find((exit) => exit.route === route && exit.to === from);
  return back !== undefined && (!back.lock || (isLasting(lock) && sameLock(lock, back.lock)));
}

/** The moves after which a player may be unable to go back. It errs toward listing a move. */
export function commitmentsOf(graph: Graph, { rooms }: Board, hazards: ReadonlySet<BoardRoom>): Set<BoardMove> {
  const moves = rooms.flatMap(({ exits }) => exits);
  const retraceable = new Set(moves.filter(opensWayBack));
  const sureOncePassed = new Set(
    [...retraceable].filter(({ to, route, lock }) =>
      to.exits.some((exit) => exit.route === route && sameLock(exit.lock, lock)),
    ),
  );

  function isCommitment(move: BoardMove): boolean {
    const { from, to } = move;
    const mayGoOff = from.lock !== undefined && hazards.has(from) && !isSideRoom(from);
    if (retraceable.has(move) && !mayGoOff) return false;
    const passed = approachesOf(graph).get(areasOf(graph).get(from.id) ?? '')?.locks ?? [];
    const isSure = (each: BoardMove): boolean =>
      (!each.lock || (sureOncePassed.has(each) && passed.includes(each.route ?? ''))) &&
      (each.to.isGoal || !hazards.has(each.to) || (each.to === from && !mayGoOff));
    const sure = reachFrom(to, isSure);
    return !(sure.has(from) || [...sure.keys()].some(({ isGoal, lock }) => isGoal && !lock));
  }
  return new Set(moves.filter(isCommitment));
}

/** How many of an item are held for good after a move. A route that was paid for from the far side asks no more. */
function keptAfter({ to, route, lock }: BoardMove, item: Stock): number {
  if (item.isConsumable) return 0;
  const paidBack = to.exits.filter((exit) => exit.route === route && maySpend(exit.lock));
  return Math.min(leastNeeded(lock, item), ...paidBack.map((exit) => leastNeeded(exit.lock, item)));
}

/**
 * The harmless rooms that lie before a commitment and grant something of use after it. A player who
 * skips any others fares no worse than one who collects them all. What the move itself demands cannot be skipped.
 */
export function missedAfter(move: BoardMove, hazards: ReadonlySet<BoardRoom>): BoardRoom[] {
  const asked = [...reachFrom(move.to, () => true).keys()].flatMap(locksAt).flatMap(partsOf);
  const wanted = new Set(
    asked.flatMap((part) => (part.kind === 'item' && part.count > keptAfter(move, part.item) ? [part.item] : [])),
  );
  const earlier = reachedFrom(
    { get: ({ entries }: BoardRoom) => entries.map(({ from }) => ({ to: from })) },
    [move.from],
    () => true,
  );
  return [...earlier.keys()].filter((room) => !hazards.has(room) && room.grants.some((item) => wanted.has(item)));
}
