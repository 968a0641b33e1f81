import { elementId } from '../graph/elementId';
import type { GraphElement } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { itemsNamedIn, readRequirement, withItems, type Requirement } from '../project/requirement';
import { BUBBLE, isGoalBubble, ITEM, ROUTE } from '../vocabulary/flowKinds';
import { networkOf, openZoneOf, spread } from './network/passages';

/** An item that some requirement names. No other can make a difference to a play. */
export interface Stock {
  readonly id: string;
  readonly index: number;
  readonly isConsumable: boolean;
}

export type Lock = Requirement<Stock>;

/** A bubble, or the commons through which the bubbles of an open zone are joined. */
export interface Room {
  readonly id: string;
  readonly index: number;
  readonly isCommons: boolean;
  readonly isGoal: boolean;
  readonly lock?: Lock;
  readonly grants: readonly Stock[];
  /** Set once the room has been collected. One that a visit does not change has none. */
  readonly flag?: number;
  readonly exits: Move[];
  readonly entries: Move[];
}

export interface Move {
  readonly index: number;
  readonly from: Room;
  readonly to: Room;
  /** An element id. A move within an open zone has none. */
  readonly route?: string;
  readonly isBack: boolean;
  readonly lock?: Lock;
  /** Set once something has been spent on the route. Both directions share it. */
  readonly flag?: number;
}

/** The flow as one team meets it, numbered for a search. */
export interface Board {
  readonly rooms: readonly Room[];
  readonly roomOf: ReadonlyMap<string, Room>;
  readonly stocks: readonly Stock[];
  readonly moves: readonly Move[];
  readonly flagCount: number;
}

export interface Access {
  readonly team?: string;
  readonly withoutSecrets?: boolean;
}

export function requirementOf(element: GraphElement, isBack = false): string {
  return (isBack ? ROUTE.requiresBack(element) : undefined) ?? ROUTE.requires(element);
}

/** Every requirement that a play may meet, with what it stands on. */
export function requirementsIn(graph: Graph): { element: GraphElement; text: string }[] {
  return [...graph.nodesOfType('bubble'), ...graph.edgesOfType('route')].flatMap((element) => {
    const texts = new Set([requirementOf(element), requirementOf(element, !ROUTE.oneWay(element))]);
    return [...texts].filter((text) => text.trim() !== '').map((text) => ({ element, text }));
  });
}

export const serves = (element: GraphElement, team: string | undefined): boolean =>
  [undefined, team].includes(ROUTE.team(element));

export function boardOf(graph: Graph, { team, withoutSecrets }: Access = {}): Board {
  const named = new Set(requirementsIn(graph).flatMap(({ text }) => itemsNamedIn(text)));
  const stocks = [...named].map((id, index) => ({
    id,
    index,
    isConsumable: ITEM.consumable(graph.node(elementId('item', id))),
  }));
  const stockOf = Object.fromEntries(stocks.map((stock) => [stock.id, stock]));
  const lockOf = (text: string): Lock | undefined => {
    const { requirement } = readRequirement(text);
    return requirement && withItems(requirement, (id) => stockOf[id]);
  };
  const flags = new Map<string, number>();
  const flagFor = (element: string): number => {
    if (!flags.has(element)) flags.set(element, flags.size);
    return flags.get(element) ?? 0;
  };

  const roomOf = new Map<string, Room>();
  const moves: Move[] = [];
  const addRoom = (id: string, { isCommons = false, isGoal = false, lock, grants = [], flag }: Partial<Room>): Room => {
    const room: Room = { id, index: roomOf.size, isCommons, isGoal, lock, grants, flag, exits: [], entries: [] };
    roomOf.set(id, room);
    return room;
  };
  const addMove = (from: Room, to: Room, isBack = false, route?: string, lock?: Lock): void => {
    const move = {
      index: moves.length,
      from,
      to,
      route,
      isBack,
      lock,
      flag: route && lock ? flagFor(route) : undefined,
    };
    moves.push(move);
    from.exits.push(move);
    to.entries.push(move);
  };

  const commonsOf = new Map<string, Room>();
  for (const bubble of graph.nodesOfType('bubble')) {
    const lock = lockOf(requirementOf(bubble));
    const grants = BUBBLE.grants(bubble).flatMap((item) => (named.has(item) ? [stockOf[item]] : []));
    const isGoal = isGoalBubble(bubble) && serves(bubble, team);
    const flag = lock || grants.length > 0 ? flagFor(bubble.id) : undefined;
    const room = addRoom(bubble.id, { isGoal, lock, grants, flag });
    const zone = openZoneOf(bubble, graph);
    if (zone === undefined) continue;
    const commons = roomOf.get(zone) ?? addRoom(zone, { isCommons: true });
    commonsOf.set(bubble.id, commons);
    addMove(room, commons);
    addMove(commons, room);
  }
  for (const [id, passages] of networkOf(graph).passagesFrom) {
    for (const { route, isBack, walkable, to: farId } of passages) {
      const [from, to] = [roomOf.get(id), roomOf.get(farId)];
      if (!from || !to || !route || !walkable || !serves(route, team)) continue;
      if (withoutSecrets && ROUTE.secret(route)) continue;
      const isInTheOpen = commonsOf.has(id) && commonsOf.get(id) === commonsOf.get(farId);
      addMove(from, to, isBack, route.id, isInTheOpen ? undefined : lockOf(requirementOf(route, isBack)));
    }
  }
  return { rooms: [...roomOf.values()], roomOf, stocks, moves, flagCount: flags.size };
}

/** How many of an item are surely held by whoever meets a lock. */
export function leastNeeded(lock: Lock | undefined, item: Stock): number {
  if (!lock || lock.kind === 'not') return 0;
  if (lock.kind === 'item') return lock.item === item ? lock.count : 0;
  const counts = lock.terms.map((term) => leastNeeded(term, item));
  return lock.kind === 'and' ? Math.max(...counts) : Math.min(...counts);
}

/** The rooms that the accepted moves lead to, with their depths. */
export const reachFrom = (start: Room, follow: (move: Move) => boolean): Map<Room, number> =>
  spread({ get: (room: Room) => room.exits }, [start], follow);
