import { networkOf, reachedFrom } from '../logic/network/passages';
import { ROUTE } from '../vocabulary/flowKinds';
import type { World } from '../world/world';

/** The ids of the secret routes, of the bubbles that cannot be reached without one, and of those bubbles' other routes. */
export function keptOffTheMap(world: World, spoilers: boolean): Set<string> {
  if (spoilers) return new Set();
  const graph = world.finalGraph();
  const { passagesFrom, starts } = networkOf(graph);
  const known = reachedFrom(passagesFrom, starts, ({ walkable, route }) => walkable && !ROUTE.secret(route));
  const reached = reachedFrom(passagesFrom, starts, ({ walkable }) => walkable);
  const hidden = new Set([...reached.keys()].filter((id) => !known.has(id)));
  const routes = graph
    .edgesOfType('route')
    .filter((route) => ROUTE.secret(route) || hidden.has(route.from) || hidden.has(route.to));
  return new Set([...hidden, ...routes.map(({ id }) => id)]);
}
