/** The first of those that score highest. */
export function mostBy<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
  let best: { item: Item; score: number } | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (!best || score > best.score) best = { item, score };
  }
  return best?.item;
}

export const leastBy = <Item>(items: Iterable<Item>, costOf: (item: Item) => number): Item | undefined =>
  mostBy(items, (item) => -costOf(item));

/** Each item once, with how often it comes, the commonest first. */
export function tallyOf<Item>(items: Iterable<Item>): [item: Item, count: number][] {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1]);
}

/** Runs work to its end, without heeding its pauses. */
export function runToEnd<Result>(work: Iterator<unknown, Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
