import { abilityOf } from '../flow/flowOf';
import { localIdOf } from '../graph/elementId';
import { oncePerState, type Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import { networkOf, reachedFrom, type Hop } from '../logic/network/passages';
import { moverOf, onlyItemIn, type Mover } from '../project/abilities';
import type { Ability, Player } from '../project/schema';
import { BUBBLE, ITEM, ROUTE } from '../vocabulary/flowKinds';

/** An item that has an ability. */
export interface Power extends Ability {
  /** As requirements have it. */
  item: string;
  name: string;
  isConsumable: boolean;
  /** The items with an ability that are found only past a route that asks for this one. */
  opens: string[];
}

const lockOf = ({ route, isBack }: Hop): string =>
  (isBack ? ROUTE.requiresBack(route) : undefined) ?? ROUTE.requires(route);

const grantsIn = (graph: Graph, bubbles: Iterable<string>): Set<string> =>
  new Set([...bubbles].flatMap((bubble) => BUBBLE.grants(graph.node(bubble))));

export const powersIn = oncePerState((graph): Power[] => {
  const able = graph.nodesOfType('item').flatMap((node) => {
    const ability = abilityOf(node);
    const own = { item: localIdOf(node.id), name: nameOf(node), isConsumable: ITEM.consumable(node) };
    return ability ? { ...ability, ...own } : [];
  });
  return able.map((power) => {
    const { passagesFrom, starts } = networkOf(graph);
    const reached = reachedFrom(
      passagesFrom,
      starts,
      (each) => each.walkable && onlyItemIn(lockOf(each)) !== power.item,
    );
    const [anywhere, before] = [passagesFrom, reached].map((bubbles) => grantsIn(graph, bubbles.keys()));
    return { ...power, opens: able.flatMap(({ item }) => (anywhere.has(item) && !before.has(item) ? item : [])) };
  });
});

/** The ablest that the player can be while they lack one of the items. */
export const moverWithout = (player: Player, powers: readonly Power[], { item, opens }: Power): Mover =>
  moverOf(
    player,
    powers.filter((other) => other.item !== item && !opens.includes(other.item)),
  );

/** The player who has every ability. */
export const ablestIn = (graph: Graph, player: Player): Mover => moverOf(player, powersIn(graph));
