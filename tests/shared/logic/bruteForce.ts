import type { Bubble, Project } from '../../../shared/project/schema';

/** A requirement as the generator makes it. The oracle never reads one from its text. */
export type Tree = [count: number, item: string] | ['not', Tree] | ['and' | 'or', Tree, Tree];
type Bag = Record<string, number>;

export interface State {
  at: string;
  bag: Bag;
  done: string[];
  won: boolean;
}

/** Every state of every play, with no cleverness at all. */
export function bruteForce(project: Project, trees: Map<string, Tree>, start: Bubble) {
  const isConsumable = (item: string) => project.items.some(({ id, consumable }) => id === item && consumable);
  const serves = ({ team }: { team?: string }) => team === undefined || team === start.team;
  const fits = (part: Bag, whole: Bag) => Object.entries(part).every(([item, count]) => count <= (whole[item] ?? 0));
  const sum = (one: Bag, other: Bag, sign = 1) => {
    const total = { ...one };
    for (const [item, count] of Object.entries(other)) total[item] = (total[item] ?? 0) + sign * count;
    return total;
  };

  function ways(tree: Tree, bag: Bag): Bag[] {
    if (tree[0] === 'not') return ways(tree[1], bag).length > 0 ? [] : [{}];
    if (tree.length === 3) {
      const [left, right] = [ways(tree[1], bag), ways(tree[2], bag)];
      if (tree[0] === 'or') return [...left, ...right];
      return left.flatMap((one) => right.map((other) => sum(one, other))).filter((cost) => fits(cost, bag));
    }
    const [count, item] = tree as [number, string];
    return (bag[item] ?? 0) < count ? [] : [isConsumable(item) ? { [item]: count } : {}];
  }

  function payments(text: string, bag: Bag): Bag[] {
    const all = text === '' ? [{}] : ways(trees.get(text)!, bag);
    return all.filter((cost) => !all.some((other) => fits(other, cost) && !fits(cost, other)));
  }

  function enter(state: State, at: string): State[] {
    const bubble = project.bubbles.find(({ id }) => id === at)!;
    const costs = state.done.includes(at) ? [] : payments(bubble.requires, state.bag);
    if (costs.length === 0) return [{ ...state, at }];
    if ((bubble.kind === 'goal' || (bubble.kind === 'start' && bubble.wins)) && serves(bubble))
      return [{ ...state, at, won: true }];
    const done = bubble.requires || bubble.grants.length > 0 ? [...state.done, at] : state.done;
    const bag = bubble.grants.reduce((total, item) => sum(total, { [item]: 1 }), state.bag);
    return costs.map((cost) => ({ at, bag: sum(bag, cost, -1), done, won: false }));
  }

  const zoneOf = (at: string) => project.bubbles.find(({ id }) => id === at)!.zone;
  const areOpen = (one: string, other: string) => zoneOf(one) !== undefined && zoneOf(one) === zoneOf(other);

  function next(state: State): State[] {
    if (state.won) return [];
    const outcomes = project.bubbles.filter(({ id }) => areOpen(id, state.at)).flatMap(({ id }) => enter(state, id));
    for (const route of project.routes.filter(serves)) {
      const isBack = route.to === state.at;
      if (areOpen(route.from, route.to) || (isBack ? route.oneWay : route.from !== state.at)) continue;
      const text = state.done.includes(route.id)
        ? ''
        : isBack
          ? (route.requiresBack ?? route.requires)
          : route.requires;
      for (const cost of payments(text, state.bag)) {
        const done = Object.keys(cost).length > 0 ? [...state.done, route.id] : state.done;
        outcomes.push(...enter({ ...state, bag: sum(state.bag, cost, -1), done }, isBack ? route.from : route.to));
      }
    }
    return outcomes;
  }

  const keyOf = ({ at, bag, done, won }: State) =>
    [
      at,
      won,
      done.toSorted(),
      Object.entries(bag)
        .filter(([, count]) => count)
        .sort(),
    ].join('|');
  const [first] = enter({ at: start.id, bag: {}, done: [], won: false }, start.id);
  const states = new Map([[keyOf(first), { ...first, moves: 0, sources: [] as string[] }]]);
  for (const [key, state] of states) {
    for (const outcome of next(state)) {
      if (!states.has(keyOf(outcome))) states.set(keyOf(outcome), { ...outcome, moves: state.moves + 1, sources: [] });
      states.get(keyOf(outcome))!.sources.push(key);
    }
  }
  const winnable = new Set([...states].filter(([, { won }]) => won).map(([key]) => key));
  for (const key of winnable) for (const source of states.get(key)!.sources) winnable.add(source);
  const all = [...states.values()];
  const isStuck = (state: State) => !winnable.has(keyOf(state));

  return {
    canWin: winnable.size > 0,
    movesToWin: all.find(({ won }) => won)?.moves,
    movesToGetStuck: all.find(isStuck)?.moves,
    entered: all.map(({ at }) => at),
    /** Whether some play through these bubbles, the start first, ends stuck. */
    getsStuck: (bubbles: string[]) =>
      bubbles
        .slice(1)
        .reduce((now, at) => now.flatMap(next).filter((state) => state.at === at), [first])
        .some(isStuck),
  };
}
