import type { Bubble, Project, Zone } from '../../shared/project/schema';

/** A zone's id and those of the zones inside it, at any depth. */
export function zoneAndDescendants(zones: readonly Zone[], id: string): Set<string> {
  const family = new Set([id]);
  for (const member of family) for (const zone of zones) if (zone.parent === member) family.add(zone.id);
  return family;
}

export function bubblesInZone({ zones, bubbles }: Pick<Project, 'zones' | 'bubbles'>, id: string): Bubble[] {
  const family = zoneAndDescendants(zones, id);
  return bubbles.filter(({ zone }) => zone !== undefined && family.has(zone));
}
