import { tokensOf, type Item } from '../../shared/project';

const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** A requirement in which an item was called by its name, as in "2 Sun key", with the item's id in place of that. */
export function withItemIds(requirement: string, items: readonly Item[]): string {
  const isId = (word: string): boolean => items.some(({ id }) => id === word);
  // A name such as "3" or "or" would take over a count or an operator.
  const named = items.filter(({ label }) => tokensOf(label.toLowerCase()).some(({ kind }) => kind === 'item'));
  if (named.length === 0) return requirement;
  const ids = new Map(named.map(({ id, label }) => [label.trim().toLowerCase(), id]));
  const names = [...ids.keys()].sort((one, other) => other.length - one.length).map(escaped);
  return requirement.replace(new RegExp(`(?<![\\w.-])(?:${names.join('|')})(?![\\w.-])`, 'gi'), (name) =>
    isId(name) ? name : (ids.get(name.toLowerCase()) ?? name),
  );
}
