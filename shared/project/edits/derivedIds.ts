import { elementId, localIdOf, type ElementKind } from '../../graph/elementId';

/** The id of something that is made for a bubble or a route has theirs in it. */
const PATTERNS: [ElementKind, RegExp][] = [
  ['bubble', /^(region:ground\.)(.+)()$/s],
  ['bubble', /^(stretch:ground\.)(.+)(\.[a-z]+)$/s],
  ['route', /^(region:way\.)(.+?)(\.back)?$/s],
  ['route', /^(stretch:way\.)(.+?)((?:\.back)?\.[a-z]+)$/s],
  ['bubble', /^(object:|entity:)(.+)(\/[^/]+)$/s],
  ['route', /^(object:)(.+?)((?:\.back)?\/[^/]+)$/s],
];

/** What an element would be called if it were made for another owner. `ownerFor` names that one, for the owners that it knows. */
export function madeFor(element: string, ownerFor: (owner: string) => string | undefined): string | undefined {
  for (const [kind, pattern] of PATTERNS) {
    const [, before, id, after = ''] = pattern.exec(element) ?? [];
    const other = id === undefined ? undefined : ownerFor(elementId(kind, id));
    if (other !== undefined) return before + localIdOf(other) + after;
  }
  return undefined;
}

export const isMadeForAny = (element: string, owners: ReadonlySet<string>): boolean =>
  madeFor(element, (owner) => (owners.has(owner) ? owner : undefined)) !== undefined;
