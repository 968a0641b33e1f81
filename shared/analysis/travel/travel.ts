import type { GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { grouped } from '../../graph/grouped';
import { serves } from '../../logic/board';
import { onlyWaysOf } from '../../logic/network/progression';
import { startsOf } from '../../logic/search';
import type { Player } from '../../project/schema';
import { BUBBLE, isWinningStart } from '../../vocabulary/flowKinds';
import { progressionFrom } from '../progression';
import { arrivalsFrom, secondsOn, type Arrival, type Leg } from './legs';

/** The starts of one team, or one start that has none. */
export interface StartGroup {
  team?: string;
  starts: string[];
  /** To each bubble that it can reach, were every lock open. */
  secondsTo: Map<string, number>;
  /** To the nearest goal that serves it, or out and back again to a start that wins. */
  secondsToGoal?: number;
  /** Among several teams: the cover in the bubbles that it reaches first, from 0 to 1. */
  cover?: number;
}

export interface Timed {
  elements: string[];
  seconds: number;
}

export interface Travel {
  legs: Leg[];
  sides: StartGroup[];
  /** The bubbles and routes where two teams that set out together run into each other, the earliest first. */
  meetings: Timed[];
  /** Routes that are the only way to more than a dead end. */
  chokepoints: string[];
  /** The shortest loop through each route that lies on one. */
  loops: Timed[];
  deadEnds: string[];
}

/** Teams that reach a bubble within this of each other meet in it. */
const TOGETHER_S = 3;

const mayTake = (graph: Graph, { route }: Leg, team: string | undefined): boolean => {
  const edge = graph.edge(route ?? '');
  return !edge || serves(edge, team);
};

/** The critical path's errands in their order, each by the quickest way, if it ends at a start. */
function secondsThereAndBack(graph: Graph, start: GraphNode, exitsAt: (id: string) => Leg[], player: Player): number[] {
  const { criticalPath: play } = progressionFrom(graph, start);
  if (!Array.isArray(play) || !isWinningStart(graph.node(play[play.length - 1].bubble))) return [];
  const stops = play
    .filter(({ held }, at) => at === 0 || at === play.length - 1 || held.join() !== play[at - 1].held.join())
    .map(({ bubble }) => bubble);
  const seconds = stops
    .slice(1)
    .reduce((sum, stop, at) => sum + (arrivalsFrom([stops[at]], exitsAt, player, stop).get(stop)?.seconds ?? NaN), 0);
  return Number.isNaN(seconds) ? [] : [seconds];
}

function sidesOf(graph: Graph, exits: ReadonlyMap<string, Leg[]>, player: Player): StartGroup[] {
  const starts = startsOf(graph);
  const goals = graph.nodesOfType('bubble').filter((bubble) => BUBBLE.kind(bubble) === 'goal');
  return starts.flatMap((start) => {
    const team = BUBBLE.team(start);
    const mates = starts.filter((other) => other === start || (team !== undefined && BUBBLE.team(other) === team));
    if (mates[0] !== start) return [];
    const ids = mates.map(({ id }) => id);
    const exitsAt = (id: string): Leg[] => (exits.get(id) ?? []).filter((leg) => mayTake(graph, leg, team));
    const secondsTo = new Map([...arrivalsFrom(ids, exitsAt, player)].map(([id, { seconds }]) => [id, seconds]));
    const [secondsToGoal] = [
      ...goals.flatMap((goal) => (serves(goal, team) ? (secondsTo.get(goal.id) ?? []) : [])),
      ...(starts.some(isWinningStart)
        ? mates.flatMap((mate) => secondsThereAndBack(graph, mate, exitsAt, player))
        : []),
    ].sort((one, other) => one - other);
    return [{ team, starts: ids, secondsTo, secondsToGoal }];
  });
}

/** A meeting lies wherever one team's lead gives way to the other's. */
function meetingsOf(graph: Graph, one: StartGroup, other: StartGroup, legs: readonly Leg[], player: Player): Timed[] {
  const timesAt = (id: string): number[] => [one, other].map(({ secondsTo }) => secondsTo.get(id) ?? Infinity);
  const inBubbles = [...one.secondsTo.keys()].flatMap((id) => {
    const [mine, theirs] = timesAt(id);
    return Math.abs(mine - theirs) <= TOGETHER_S ? [{ elements: [id], seconds: Math.max(mine, theirs) }] : [];
  });
  const onLegs = legs.flatMap((leg) => {
    const [[mineHere, theirsHere], [mineThere, theirsThere]] = [timesAt(leg.from), timesAt(leg.to)];
    const hasWayBack = legs.some(({ way, from }) => way === leg.way && from === leg.to);
    const isFront = theirsHere - mineHere > TOGETHER_S && mineThere - theirsThere > TOGETHER_S;
    if (!isFront || !hasWayBack || ![one, other].every(({ team }) => mayTake(graph, leg, team))) return [];
    const seconds = (mineHere + theirsThere + secondsOn(leg, player)) / 2;
    return [{ elements: leg.route ? [leg.route] : [leg.from, leg.to], seconds }];
  });
  return [...inBubbles, ...onLegs];
}

function loopsOf(
  legs: readonly Leg[],
  exits: ReadonlyMap<string, Leg[]>,
  onlyWays: ReadonlySet<string>,
  player: Player,
): Timed[] {
  const loops = new Map<string, Timed>();
  for (const first of legs) {
    if (!first.route || onlyWays.has(first.route)) continue;
    const others = (id: string): Leg[] => (exits.get(id) ?? []).filter(({ way }) => way !== first.way);
    const arrivals = arrivalsFrom([first.to], others, player, first.from);
    const round = [first];
    for (let at: Arrival | undefined = arrivals.get(first.from); at?.leg; at = arrivals.get(at.leg.from))
      round.splice(1, 0, at.leg);
    const key = JSON.stringify(round.map(({ way }) => way).sort());
    if (round.length === 1 || loops.has(key)) continue;
    loops.set(key, {
      elements: [...new Set(round.flatMap(({ from, route }) => (route ? [from, route] : [from])))],
      seconds: round.reduce((sum, leg) => sum + secondsOn(leg, player), 0),
    });
  }
  return [...loops.values()];
}

const soonestFirst = (one: Timed, other: Timed): number => one.seconds - other.seconds;

export function travelOf(graph: Graph, legs: Leg[], player: Player): Travel {
  const exits = grouped(legs.map((leg) => [leg.from, leg] as const));
  const sides = sidesOf(graph, exits, player);
  const teams = sides.filter(({ team }) => team !== undefined);
  const meetings = teams.flatMap((one, at) =>
    teams.slice(at + 1).flatMap((other) => meetingsOf(graph, one, other, legs, player)),
  );

  const waysAt = new Map<string, Set<string>>();
  for (const { way, from, to } of legs)
    for (const end of [from, to]) waysAt.set(end, (waysAt.get(end) ?? new Set()).add(way));
  const deadEnds = graph
    .nodesOfType('bubble')
    .filter((bubble) => waysAt.get(bubble.id)?.size === 1 && !['start', 'goal'].includes(BUBBLE.kind(bubble) ?? ''))
    .map(({ id }) => id);
  const onlyWays = onlyWaysOf(graph);
  const chokepoints = graph
    .edgesOfType('route')
    .filter(({ id, from, to }) => onlyWays.has(id) && !deadEnds.includes(from) && !deadEnds.includes(to))
    .map(({ id }) => id);
  const loops = loopsOf(legs, exits, onlyWays, player).sort(soonestFirst);
  return { legs, sides, meetings: meetings.sort(soonestFirst), chokepoints, loops, deadEnds };
}

/** Adds each team's cover, as `coverIn` measures it. */
export function withCover(travel: Travel, coverIn: (bubbles: string[]) => number | undefined): Travel {
  const teams = travel.sides.filter(({ team }) => team !== undefined);
  const homeOf = (side: StartGroup): string[] =>
    [...side.secondsTo].flatMap(([id, seconds]) =>
      teams.every((other) => other === side || (other.secondsTo.get(id) ?? Infinity) > seconds + TOGETHER_S) ? id : [],
    );
  const sides = travel.sides.map((side) =>
    teams.length > 1 && teams.includes(side) ? { ...side, cover: coverIn(homeOf(side)) } : side,
  );
  return { ...travel, sides };
}
