import { elementId } from '../graph/elementId';
import type { GraphEdge, GraphElement, GraphNode } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { grouped } from '../graph/grouped';
import { itemsNamedIn, readRequirement, withItems, type Requirement } from '../project/requirement';
import { BUBBLE, isGoalBubble, ITEM, ROUTE } from '../vocabulary/flowKinds';
import { NESTED } from './nested';
import { networkOf, openZoneOf, reachedFrom } from './network/passages';

/** An item that some requirement names. No other can make a difference to a play. */
export interface Stock {
  readonly id: string;
  readonly index: number;
  readonly isConsumable: boolean;
}

export type Lock = Requirement<Stock>;

/** What a visit gives, once its lock is met. */
export interface Prize {
  readonly isGoal: boolean;
  readonly lock?: Lock;
  readonly grants: readonly Stock[];
  /** Set once it has been collected. One that a visit does not change has none. */
  readonly flag?: number;
}

/** A bubble, or the commons through which the bubbles of an open zone are joined. */
export interface BoardRoom extends Prize {
  readonly id: string;
  readonly index: number;
  readonly isCommons: boolean;
  /**
   * Where one prize will not do: a goal's own, and then those of the bubbles around its level. Each is tried once the one
   * before it is had, and may be had elsewhere too. The room's own fields then sum them up.
   */
  readonly stages?: readonly Prize[];
  readonly exits: BoardMove[];
  readonly entries: BoardMove[];
}

export interface BoardMove {
  readonly index: number;
  readonly from: BoardRoom;
  readonly to: BoardRoom;
  /** An element id. A move within an open zone has none. */
  readonly route?: string;
  readonly isBack: boolean;
  readonly lock?: Lock;
  /** Set once something has been spent on the route. Both directions share it. */
  readonly flag?: number;
}

/** The flow as one team meets it, numbered for a search. */
export interface Board {
  readonly rooms: readonly BoardRoom[];
  readonly roomOf: ReadonlyMap<string, BoardRoom>;
  readonly stocks: readonly Stock[];
  readonly moves: readonly BoardMove[];
  readonly flagCount: number;
  /** By element id. */
  readonly flagOf: ReadonlyMap<string, number>;
}

export interface Access {
  readonly team?: string;
  readonly withoutSecrets?: boolean;
  /** Counts the items that nothing requires too. */
  readonly countsAll?: boolean;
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

/** The bubbles whose grants and win a visit may bring, in turn, but for those that have none. */
export function giversAt(bubble: GraphNode, graph: Graph, team: string | undefined): GraphNode[] {
  const around = NESTED.completes(bubble) && serves(bubble, team) ? graph.node(NESTED.inside(bubble) ?? '') : undefined;
  const gives = requirementOf(bubble).trim() !== '' || BUBBLE.grants(bubble).length > 0 || isGoalBubble(bubble);
  return [...(gives ? [bubble] : []), ...(around ? giversAt(around, graph, team) : [])];
}

const identityOf = (element: GraphElement): string => NESTED.original(element) ?? element.id;

export function boardOf(graph: Graph, { team, withoutSecrets, countsAll }: Access = {}): Board {
  const bubbles = graph.nodesOfType('bubble');
  const named = new Set([
    ...requirementsIn(graph).flatMap(({ text }) => itemsNamedIn(text)),
    ...(countsAll ? bubbles.flatMap(BUBBLE.grants) : []),
  ]);
  const stocks = Array.from(named, (id, index) => ({
    id,
    index,
    isConsumable: ITEM.consumable(graph.node(elementId('item', id))),
  }));
  const stockOf = Object.fromEntries(stocks.map((stock) => [stock.id, stock]));
  const lockOf = (text: string): Lock | undefined => {
    const { requirement } = readRequirement(text);
    return requirement && withItems(requirement, (id) => stockOf[id]);
  };
  const [flags, flagOf] = [new Map<string, number>(), new Map<string, number>()];
  const flagFor = (identity: string, ...elements: GraphElement[]): number => {
    const flag = flags.get(identity) ?? flags.size;
    flags.set(identity, flag);
    for (const { id } of elements) flagOf.set(id, flag);
    return flag;
  };

  /** Of bubbles of which only the first has a lock. */
  const prizeOf = (givers: readonly GraphNode[]): Prize => {
    const lock = givers.length > 0 ? lockOf(requirementOf(givers[0])) : undefined;
    const grants = givers.flatMap(BUBBLE.grants).flatMap((item) => (named.has(item) ? [stockOf[item]] : []));
    const isGoal = givers.some((each) => isGoalBubble(each) && serves(each, team));
    return {
      isGoal,
      lock,
      grants,
      flag: lock || grants.length > 0 ? flagFor(identityOf(givers[0]), ...givers) : undefined,
    };
  };
  const giversOf = new Map(bubbles.map((each) => [each, NESTED.isOpened(each) ? [] : giversAt(each, graph, team)]));
  const namesakes = grouped([...giversOf.values()].flat().map((giver) => [identityOf(giver), giver] as const));
  const prizesAt = (bubble: GraphNode): Partial<BoardRoom> => {
    const givers = giversOf.get(bubble) ?? [];
    const isShared = givers.some((giver) => namesakes.get(identityOf(giver))?.length !== 1);
    if (!isShared && givers.slice(1).every((giver) => !lockOf(requirementOf(giver)))) return prizeOf(givers);
    const stages = givers.map((giver) => prizeOf([giver]));
    const terms = stages.flatMap(({ lock }) => lock ?? []);
    return {
      stages,
      isGoal: stages.some(({ isGoal }) => isGoal),
      lock: terms.length > 1 ? { kind: 'and', terms } : terms.at(0),
      grants: stages.flatMap(({ grants }) => grants),
      flag: flagFor(`all at ${bubble.id}`),
    };
  };

  const roomOf = new Map<string, BoardRoom>();
  const moves: BoardMove[] = [];
  const addRoom = (id: string, fields: Partial<BoardRoom>): BoardRoom => {
    const { isCommons = false, isGoal = false, lock, grants = [], flag, stages } = fields;
    const room: BoardRoom = {
      id,
      index: roomOf.size,
      isCommons,
      isGoal,
      lock,
      grants,
      flag,
      stages,
      exits: [],
      entries: [],
    };
    roomOf.set(id, room);
    return room;
  };
  const addMove = (from: BoardRoom, to: BoardRoom, isBack = false, route?: GraphEdge, lock?: Lock): void => {
    const move = {
      index: moves.length,
      from,
      to,
      route: route?.id,
      isBack,
      lock,
      flag: route && lock ? flagFor(identityOf(route), route) : undefined,
    };
    moves.push(move);
    from.exits.push(move);
    to.entries.push(move);
  };

  const commonsOf = new Map<string, BoardRoom>();
  for (const bubble of bubbles) {
    const room = addRoom(bubble.id, prizesAt(bubble));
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
      addMove(from, to, isBack, route, isInTheOpen ? undefined : lockOf(requirementOf(route, isBack)));
    }
  }
  return { rooms: [...roomOf.values()], roomOf, stocks, moves, flagCount: flags.size, flagOf };
}

/** How many of an item are surely held by whoever meets a lock. */
export function leastNeeded(lock: Lock | undefined, item: Stock): number {
  if (!lock || lock.kind === 'not') return 0;
  if (lock.kind === 'item') return lock.item === item ? lock.count : 0;
  const counts = lock.terms.map((term) => leastNeeded(term, item));
  return lock.kind === 'and' ? Math.max(...counts) : Math.min(...counts);
}

/** The rooms that the accepted moves lead to, with their depths. */
export const reachFrom = (start: BoardRoom, follow: (move: BoardMove) => boolean): Map<BoardRoom, number> =>
  reachedFrom({ get: (room: BoardRoom) => room.exits }, [start], follow);
