export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** Groups and their members keep the order in which they first come. */
export function grouped<Key, Item>(entries: Iterable<readonly [Key, Item]>): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const [key, item] of entries) append(groups, key, item);
  return groups;
}

/** An entry takes the place of the one with its id in an earlier list. */
export function layered<Entry extends { id: string }>(...lists: (readonly Entry[])[]): Entry[] {
  return [...new Map(lists.flat().map((entry) => [entry.id, entry])).values()];
}
