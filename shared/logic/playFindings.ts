import { elementId } from '../graph/elementId';
import type { Graph } from '../graph/graph';
import { itemsOf } from '../project/requirement';
import { listSome } from '../text/wording';
import { ROUTE } from '../vocabulary/flowKinds';
import { leastNeeded, reachFrom, type BoardMove, type BoardRoom } from './board';
import { error, sentence, spoken, warning, type Finding } from './findings';
import type { PlayVerdict } from './search';
import { sourcesOf } from './sketchFindings';
import type { Softlock } from './softlocks';

const movesOf = ({ board }: PlayVerdict): BoardMove[] => board.rooms.flatMap(({ exits }) => exits);
const endsPlay = ({ isGoal, lock }: BoardRoom): boolean => isGoal && !lock;

const leadsToGoal = (room: BoardRoom): boolean => [...reachFrom(room, () => true).keys()].some(({ isGoal }) => isGoal);

const going = (graph: Graph, { from, to }: BoardMove): string =>
  `${from.isCommons ? '' : `from ${spoken(graph, from.id)} `}to ${spoken(graph, to.id)}`;

export function unwinnable(graph: Graph, verdict: PlayVerdict): Finding {
  const { board, start, entered, taken } = verdict;
  const goals = board.rooms.filter(({ isGoal }) => isGoal);
  const shut = movesOf(verdict)
    .filter((move) => move.lock && entered.has(move.from) && !taken.has(move) && !entered.has(move.to))
    .flatMap(({ route }) => route ?? []);
  const unmet = goals.find((goal) => entered.has(goal));
  let cause = 'No way leads to one.';
  if (goals.length === 0) cause = 'None serves its team.';
  else if (unmet) cause = `The requirement of ${spoken(graph, unmet.id)} is never met there.`;
  else if (shut.length > 0) cause = `The player never gets through ${listSome(shut.map((id) => spoken(graph, id)))}.`;
  const message = `No play from ${spoken(graph, start.id)} wins at a goal. ${cause}`;
  return error('unwinnable', message, start.id, ...goals.map(({ id }) => id), ...shut);
}

export function softlock(graph: Graph, { start }: PlayVerdict, { move, play, isShortest }: Softlock): Finding {
  const [before = [], after = []] = play?.slice(-2).map(({ held }) => held) ?? [];
  const countIn = (held: string[], item: string): number => held.filter((each) => each === item).length;
  const spent = before.find((item) => countIn(after, item) < countIn(before, item));
  const gained = after.find((item) => countIn(after, item) > countIn(before, item));
  const name = (item: string): string => spoken(graph, elementId('item', item));
  let deed = `going ${going(graph, move)}${play ? ' too early' : ''}`;
  if (!leadsToGoal(move.to)) deed = `going ${going(graph, move)}, from where no way leads to a goal`;
  else if (spent) deed = `spending ${name(spent)} on the way ${going(graph, move)}`;
  else if (gained) deed = `going ${going(graph, move)}, which grants ${name(gained)}`;
  const proof = play
    ? `It takes ${play.length - 1} ${play.length === 2 ? 'move' : 'moves'} from ${spoken(graph, start.id)}${isShortest ? '' : ', though fewer may do'}.`
    : `Such a play from ${spoken(graph, start.id)} was too long to find.`;
  return { ...error('softlock', `The player can get stuck by ${deed}. ${proof}`, move.route, move.to.id), play };
}

function keyBehindLock(graph: Graph, item: string, locked: string): Finding {
  const cause = `${spoken(graph, elementId('item', item))} lies behind its own lock, on ${spoken(graph, locked)}.`;
  return warning('key-behind-lock', `${cause} Grant it before the lock.`, locked, ...sourcesOf(graph, item));
}

/** Locks that no play passes, with every source of one of their items beyond them. A bubble's lock guards its grants. */
export function* keysBehindTheirLocks(graph: Graph, verdict: PlayVerdict): Generator<Finding> {
  const { entered, taken, board } = verdict;
  for (const move of movesOf(verdict)) {
    if (!move.lock || !move.route || !entered.has(move.from) || taken.has(move) || entered.has(move.to)) continue;
    const beyond = reachFrom(move.to, ({ to }) => !entered.has(to));
    for (const { id } of new Set(itemsOf(move.lock))) {
      const sources = sourcesOf(graph, id);
      if (sources.length === 0 || !sources.every((source) => beyond.has(board.roomOf.get(source) ?? move.from)))
        continue;
      yield keyBehindLock(graph, id, move.route);
    }
  }
  for (const room of entered) {
    for (const item of new Set(room.grants)) {
      if (!room.stages && leastNeeded(room.lock, item) > 0 && sourcesOf(graph, item.id).length === 1)
        yield keyBehindLock(graph, item.id, room.id);
    }
  }
}

/** A shortcut, or a door that opens from one side, is meant to have a way round. So is a secret. */
export function* bypassedLocks(graph: Graph, verdict: PlayVerdict): Generator<Finding> {
  const depths = reachFrom(verdict.start, (move) => !endsPlay(move.from));
  const isPlainWay = ({ lock, route, from }: BoardMove): boolean =>
    !lock && !endsPlay(from) && !ROUTE.secret(graph.edge(route ?? ''));
  for (const { lock, route: id = '', from, to, isBack } of movesOf(verdict)) {
    const route = graph.edge(id);
    if (!lock || !verdict.entered.has(from) || ROUTE.style(route) === 'shortcut') continue;
    if (!ROUTE.oneWay(route) && ![undefined, ROUTE.requires(route)].includes(ROUTE.requiresBack(route))) continue;
    const lead = (depths.get(to) ?? 0) - (depths.get(from) ?? 0);
    if (lead < 0 || (lead === 0 && isBack) || !reachFrom(from, isPlainWay).has(to)) continue;
    const cause = `The lock on ${spoken(graph, id)} can be walked round, through no other lock.`;
    yield warning('bypassed-lock', `${cause} Close the other way, or make this route a shortcut.`, id);
  }
}

/** Leaving only the start behind, as from a spawn, costs the player nothing. */
export function* pointsOfNoReturn(graph: Graph, verdict: PlayVerdict): Generator<Finding> {
  const { taken, start, softlocks } = verdict;
  const hasWayBack = ({ from, to }: BoardMove): boolean => to.exits.some((exit) => exit.to === from && taken.has(exit));
  for (const move of taken) {
    if (!move.route || move.from === start || move.to.isGoal || hasWayBack(move)) continue;
    if (softlocks.some((each) => each.move.route === move.route)) continue;
    if (reachFrom(move.to, (each) => taken.has(each)).has(move.from)) continue;
    const message = `${sentence(`going ${going(graph, move)}`)} is a point of no return: no way leads back.`;
    yield warning('no-return', message, move.route);
  }
}
