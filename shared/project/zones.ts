import { append } from '../graph/grouped';
import type { Bubble, Project, Zone } from './schema';

/** A zone's id and those of the zones inside it, at any depth. */
export function zoneAndDescendants(zones: readonly Zone[], id: string): Set<string> {
  const children = new Map<string, string[]>();
  for (const zone of zones) if (zone.parent !== undefined) append(children, zone.parent, zone.id);
  const family = new Set([id]);
  for (const member of family) for (const child of children.get(member) ?? []) family.add(child);
  return family;
}

/** A zone's id and those of the zones around it, from the inside out. */
export function zoneAndAncestors(zones: readonly Zone[], id: string | undefined): string[] {
  const parents = new Map(zones.map((zone) => [zone.id, zone.parent]));
  const line = [];
  for (let zone = id; zone !== undefined; zone = parents.get(zone)) line.push(zone);
  return line;
}

export function bubblesInZone({ zones, bubbles }: Pick<Project, 'zones' | 'bubbles'>, id: string): Bubble[] {
  const family = zoneAndDescendants(zones, id);
  return bubbles.filter(({ zone }) => zone !== undefined && family.has(zone));
}
