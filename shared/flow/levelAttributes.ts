import type { Value } from '../graph/elements';
import { oncePerState, type Graph } from '../graph/graph';
import { componentsOf } from '../graph/hops';
import { checkLogic } from '../logic/checkLogic';
import { networkOf, reachedFrom } from '../logic/network/passages';
import { EFFORT, type Spend } from '../rewrite/allowance';
import type { ComputedAttribute, ComputedAttributes } from '../rewrite/expression/computed';
import { BUBBLE, ROUTE } from '../vocabulary/flowKinds';

const ofLevel = (measure: (graph: Graph, spend?: Spend) => Value): ComputedAttribute => {
  const measured = oncePerState((): { value?: Value } => ({}));
  return { reach: 'global', read: (_, graph, spend) => (measured(graph).value ??= measure(graph, spend)) };
};

/** How many routes could be taken out without parting anything. */
export function loopsOf(graph: Graph): number {
  const { passagesFrom } = networkOf(graph);
  const parts = componentsOf(passagesFrom.keys(), (id) => (passagesFrom.get(id) ?? []).map(({ to }) => to));
  return Math.max(0, graph.edgesOfType('route').length - passagesFrom.size + parts.length);
}

/** What a program's goal can ask of the whole level. They read the same on every element. */
export const LEVEL_ATTRIBUTES: ComputedAttributes = {
  bubbles: ofLevel((graph) => graph.countNodes('bubble')),
  loops: ofLevel(loopsOf),
  locks: ofLevel(
    (graph) => graph.edgesOfType('route').filter((route) => ROUTE.requires(route) || ROUTE.requiresBack(route)).length,
  ),
  gatesGoal: ofLevel((graph) => {
    const { passagesFrom, starts } = networkOf(graph);
    const free = reachedFrom(passagesFrom, starts, ({ walkable, locked }) => walkable && !locked);
    return [...free.keys()].every((id) => BUBBLE.kind(graph.node(id)) !== 'goal');
  }),
  isSound: ofLevel((graph, spend) =>
    checkLogic(graph, undefined, (looks) => spend?.(EFFORT.look * looks)).every(
      ({ severity, kind }) => severity !== 'error' && kind !== 'unreachable',
    ),
  ),
};
