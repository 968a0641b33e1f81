import { Twins } from '../flow/twins';
import { isOpen, titleOf, type WayBetween } from '../flow/ways';
import { lerp } from '../geometry/maths';
import type { Graph } from '../graph/graph';
import { boldestJumpOf, moverOf, obstaclesFor, onlyItemIn, type Obstacle } from '../project/abilities';
import { jumpOf, reachM } from '../project/jump';
import type { Problem } from '../project/problem';
import type { Player } from '../project/schema';
import { ROUTE } from '../vocabulary/flowKinds';
import type { ObstacleKind } from '../vocabulary/words';
import { moverWithout, powersIn, type Power } from './powers';
import { FREEBOARD_M, lengthOfObstacleM } from './sideView';

/** What an ability must add for there to be a margin on both sides of its obstacle. */
const LEAST_GAIN_M = { up: 0.6, across: 1.5 };
/** Where a gap lies between the two leaps. It is nearer the shorter, since a take-off is seldom from the very edge. */
const GAP_SHARE = 0.42;
/** A lower jump than this cannot be timed over a gap. */
const LEAST_LEAP_UP_M = 0.5;
/** Beyond the longest leap, and the least that looks the part. */
const WATER_M = { spare: 1.5, least: 7 };
const CHASM_M = { spare: 4, least: 9 };

const NOUNS: Record<ObstacleKind, string> = { ledge: 'a ledge', gap: 'a gap', water: 'water', anchor: 'an anchor' };

const inMetres = (metres: number): string => `${Number(metres.toFixed(2))} m`;

/** The size of an obstacle that only an item's holder can pass, or else why there is none, with the remedy. */
function sizeOf(kind: ObstacleKind, power: Power, powers: readonly Power[], player: Player): number | string {
  const [holder, rival] = [moverOf(player, [power]), moverWithout(player, powers, power)];
  const [own, other, boldest] = [jumpOf(holder), jumpOf(rival), boldestJumpOf(player, powers)];
  const name = `"${power.name}"`;
  const tooLittle = (verb: string, ownM: number, otherM: number, gainM: number): string =>
    `the player ${verb} ${inMetres(otherM)} without ${name}, and ${inMetres(ownM)} with it, which is too near for ${NOUNS[kind]} between them. Make it ${inMetres(otherM + gainM)} or more`;
  const needless = (verb: string): string =>
    `the player ${verb} without ${name} too. Leave that to this item alone, or put the other beyond its routes`;
  if (!obstaclesFor(power).includes(kind))
    return `the ability of ${name} does not pass ${NOUNS[kind]}. Choose another obstacle`;
  switch (kind) {
    case 'ledge':
      return own.upM - other.upM < LEAST_GAIN_M.up - 1e-6
        ? tooLittle('jumps', own.upM, other.upM, LEAST_GAIN_M.up)
        : (own.upM + other.upM) / 2;
    case 'gap':
      if (holder.jumpUpM < LEAST_LEAP_UP_M)
        return `the player cannot jump. Let them jump up ${inMetres(LEAST_LEAP_UP_M)} or more`;
      return own.acrossM - other.acrossM < LEAST_GAIN_M.across - 1e-6
        ? tooLittle('leaps', own.acrossM, other.acrossM, LEAST_GAIN_M.across)
        : lerp(other.acrossM, own.acrossM, GAP_SHARE);
    case 'water':
      return rival.swims
        ? needless('swims')
        : Math.max(WATER_M.least, reachM(boldest, FREEBOARD_M + player.wadeM) + WATER_M.spare);
    case 'anchor':
      return rival.grapples ? needless('grapples') : Math.max(CHASM_M.least, boldest.acrossM + CHASM_M.spare);
  }
}

/** Nothing, for a way that is not locked by one ability, and words for one that is and yet needs a gate. */
function obstacleOn(way: WayBetween, graph: Graph, player: Player): Obstacle | string | undefined {
  const powers = powersIn(graph);
  const locks = way.oneWay ? [way.requires] : [way.requires, way.requiresBack];
  const power = powers.find(({ item }) => locks.some((lock) => onlyItemIn(lock) === item));
  const chosen = ROUTE.obstacle(graph.edge(way.route ?? ''));
  if (!power || way.link || isOpen(way) || chosen === 'gate') return undefined;
  if (power.isConsumable) return `"${power.name}" is consumable, and only a gate can take it. Let the player keep it`;
  if (locks.some((lock) => lock.trim() !== '' && onlyItemIn(lock) !== power.item))
    return 'it takes other items in one direction than in the other. Give both the same lock';
  const free = locks.findIndex((lock) => lock.trim() === '');
  const bars = free < 0 ? 'both' : free === 0 ? 'back' : 'out';
  const tries = (chosen ? [chosen] : obstaclesFor(power)).map((kind): Obstacle | string => {
    const sizeM = sizeOf(kind, power, powers, player);
    if (typeof sizeM === 'string') return sizeM;
    if (bars !== 'both' && kind !== 'ledge')
      return `it is free in one direction, and ${NOUNS[kind]} stops the player in both. Give both the same lock, or make it one-way`;
    return { kind, item: power.item, bars, sizeM, wadeM: player.wadeM, jump: boldestJumpOf(player, powers) };
  });
  return tries.find((each) => typeof each !== 'string') ?? tries[0];
}

const gatedAfterAll = (way: WayBetween, why: string): Problem => ({
  kind: 'no-obstacle',
  severity: 'warning',
  message: `${titleOf(way)} has a gate, and no obstacle, since ${why}, or set the route’s obstacle to Gate.`,
  elements: [way.route ?? ''],
});

/** Gives an obstacle to each way that one ability passes. `isHalved` says which are built as two mirrored halves. */
export function chooseObstacles(
  ways: readonly WayBetween[],
  { graph, player, twins }: { graph: Graph; player: Player; twins: Twins },
  isHalved: (way: WayBetween) => boolean = () => false,
): Problem[] {
  if (powersIn(graph).length === 0) return [];
  const chosen = new Map(ways.map((way) => [way.id, obstacleOn(way, graph, player)]));
  const shapeOn = (id: string): string => {
    const obstacle = chosen.get(id);
    return typeof obstacle === 'object' ? `${obstacle.kind} ${lengthOfObstacleM(obstacle)}` : '';
  };
  return ways.flatMap((way) => {
    const obstacle = chosen.get(way.id);
    if (typeof obstacle !== 'object') return obstacle === undefined ? [] : gatedAfterAll(way, obstacle);
    if (isHalved(way)) return gatedAfterAll(way, 'it crosses the mirror indoors. Put a bubble on the mirror');
    if (shapeOn(way.id) !== shapeOn(twins.of(way.id)?.id ?? way.id))
      return gatedAfterAll(way, 'its twin has none like it. Give both the same lock');
    way.obstacle = obstacle;
    return [];
  });
}
