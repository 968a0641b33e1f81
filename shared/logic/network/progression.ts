import { oncePerState } from '../../graph/graph';
import { BUBBLE } from '../../vocabulary/flowKinds';
import { networkOf, reachedFrom, type Hop } from './passages';

/** The fewest routes from a start to each bubble that can be reached, were every lock open. */
export const depthsOf = oncePerState((graph) => {
  const { passagesFrom, starts } = networkOf(graph);
  return reachedFrom(passagesFrom, starts, ({ walkable }) => walkable);
});

/** An area is what can be roamed without meeting a lock, a one-way route, a boss or a goal. One bubble names each. */
export const areasOf = oncePerState((graph) => {
  const { passagesFrom } = networkOf(graph);
  const isOrdinary = (id: string): boolean => !['boss', 'goal'].includes(BUBBLE.kind(graph.node(id)) ?? '');
  const roams = ({ free, to }: Hop, from: string): boolean => free && isOrdinary(from) && isOrdinary(to);
  const areas = new Map<string, string>();
  for (const id of passagesFrom.keys()) {
    if (!areas.has(id)) for (const member of reachedFrom(passagesFrom, [id], roams).keys()) areas.set(member, id);
  }
  return areas;
});

/** What every way from a start to an area passes. */
export interface OnEveryWay {
  /** The area itself included. */
  readonly areas: readonly string[];
  readonly locks: readonly string[];
}

function common(one: readonly string[], other: readonly string[]): string[] {
  const others = new Set(other);
  return one.filter((id) => others.has(id));
}

/** By area. An approach only ever shrinks as further ways are found, so the loop ends. */
export const approachesOf = oncePerState((graph) => {
  const { passagesFrom, starts } = networkOf(graph);
  const areas = areasOf(graph);
  const areaOf = (bubble: string): string => areas.get(bubble) ?? bubble;
  const exits = new Map([...areas.values()].map((area): [string, Hop[]] => [area, []]));
  for (const [from, passages] of passagesFrom) {
    exits.get(areaOf(from))?.push(...passages.filter(({ walkable, to }) => walkable && areaOf(to) !== areaOf(from)));
  }

  const approaches = new Map(
    starts.map(areaOf).map((area): [string, OnEveryWay] => [area, { areas: [area], locks: [] }]),
  );
  const pending = [...approaches];
  for (const [area, approach] of pending) {
    for (const { to, id, locked } of exits.get(area) ?? []) {
      const next = areaOf(to);
      const way = { areas: [...approach.areas, next], locks: locked ? [...approach.locks, id] : approach.locks };
      const known = approaches.get(next);
      const shared = known ? { areas: common(known.areas, way.areas), locks: common(known.locks, way.locks) } : way;
      if (known?.areas.length === shared.areas.length && known.locks.length === shared.locks.length) continue;
      approaches.set(next, shared);
      pending.push([next, shared]);
    }
  }
  return approaches;
});

/**
 * The routes with no way round them and no start beyond them: the bridges of the network, with all starts as one.
 * Each passage outside a breadth-first tree closes a loop, and the tree's passages that lie on no loop are the bridges.
 */
export const onlyWaysOf = oncePerState((graph) => {
  const { passagesFrom, starts } = networkOf(graph);
  const wayIn = new Map<string, { from: string; id: string }>();
  const depths = reachedFrom(passagesFrom, starts, ({ to, id }, from) => Boolean(wayIn.set(to, { from, id })));
  const tree = new Set([...wayIn.values()].map(({ id }) => id));
  const onlyWays = new Set(tree);
  for (const [from, passages] of passagesFrom) {
    for (const passage of passages) {
      if (tree.has(passage.id) || from > passage.to) continue;
      for (let [deep, other] = [from, passage.to]; deep !== other;) {
        if ((depths.get(deep) ?? 0) < (depths.get(other) ?? 0)) [deep, other] = [other, deep];
        const up = wayIn.get(deep);
        if (!up) break;
        onlyWays.delete(up.id);
        deep = up.from;
      }
    }
  }
  return onlyWays;
});
