import type { Bubble, Project } from '../../../shared/project/schema';

/** A requirement as the generator makes it. The oracle never reads one from its text. */
export type Tree = [count: number, item: string] | ['not', Tree] | ['and' | 'or', Tree, Tree];
type Bag = Record<string, number>;

export interface State {
  at: string;
  bag: Bag;
  done: string[];
  won: boolean;
  /** The bubbles through which the player has gone into levels, the outermost first. */
  stack: string[];
}

/** Every state of every play, with no cleverness at all. */
export function bruteForce(project: Project, trees: Map<string, Tree>, start: Bubble) {
  // Ids are unique across levels here.
  const levels = [project, ...project.levels];
  const [bubbles, routes] = [levels.flatMap((each) => each.bubbles), levels.flatMap((each) => each.routes)];
  const bubbleOf = (at: string) => bubbles.find(({ id }) => id === at)!;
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

  /** Tries to have what a bubble gives, `depth` levels in. A goal that is had lets the bubble around its level be tried. */
  function claim(state: State, at: string, depth: number): State[] {
    const bubble = bubbleOf(at);
    const isGoal = (bubble.kind === 'goal' || (bubble.kind === 'start' && bubble.wins)) && serves(bubble);
    const onward = (next: State) => (isGoal ? claim(next, state.stack[depth - 1], depth - 1) : [next]);
    if (state.done.includes(at)) return onward(state);
    const costs = payments(bubble.requires, state.bag);
    if (costs.length === 0) return [state];
    if (isGoal && depth === 0) return [{ ...state, won: true }];
    const done = bubble.requires || bubble.grants.length > 0 ? [...state.done, at] : state.done;
    const bag = bubble.grants.reduce((total, item) => sum(total, { [item]: 1 }), state.bag);
    return costs.flatMap((cost) => onward({ ...state, bag: sum(bag, cost, -1), done }));
  }

  const enter = (state: State, at: string): State[] =>
    bubbleOf(at).level ? [{ ...state, at }] : claim({ ...state, at }, at, state.stack.length);

  const zoneOf = (at: string) => bubbleOf(at).zone;
  const areOpen = (one: string, other: string) => zoneOf(one) !== undefined && zoneOf(one) === zoneOf(other);

  function next(state: State): State[] {
    if (state.won) return [];
    const outcomes = bubbles.filter(({ id }) => areOpen(id, state.at)).flatMap(({ id }) => enter(state, id));
    const [here, { stack }] = [bubbleOf(state.at), state];
    const isWayIn = (bubble: Bubble) => bubble.kind === 'start' && serves(bubble);
    for (const { id } of project.levels.find((level) => level.id === here.level)?.bubbles.filter(isWayIn) ?? [])
      outcomes.push(...enter({ ...state, stack: [...stack, here.id] }, id));
    if (stack.length > 0 && isWayIn(here))
      outcomes.push(...enter({ ...state, stack: stack.slice(0, -1) }, stack.at(-1)!));
    for (const route of routes.filter(serves)) {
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

  const keyOf = ({ at, bag, done, won, stack }: State) =>
    [
      at,
      stack,
      won,
      done.toSorted(),
      Object.entries(bag)
        .filter(([, count]) => count)
        .sort(),
    ].join('|');
  const [first] = enter({ at: start.id, bag: {}, done: [], won: false, stack: [] }, start.id);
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
