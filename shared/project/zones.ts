import { grouped } from '../graph/grouped';
import { spreadFrom } from '../graph/hops';
import { InputError } from '../text/inputError';
import { quote } from '../text/wording';
import type { Bubble, Project, Zone } from './schema';

/** A zone's id and those of the zones inside it, at any depth. */
export function zoneAndDescendants(zones: readonly Zone[], id: string): Set<string> {
  const children = grouped(zones.map((zone) => [zone.parent, zone.id] as const));
  return new Set(spreadFrom(id, (member) => children.get(member) ?? []).keys());
}

/** A zone's id and those of the zones around it, from the inside out. */
export function zoneAndAncestors(zones: readonly Zone[], id: string | undefined): string[] {
  const parents = new Map(zones.map((zone) => [zone.id, zone.parent]));
  const line = [];
  for (let zone = id; zone !== undefined; zone = parents.get(zone)) line.push(zone);
  return line;
}

const DEEPEST_ZONE = 256;

/** For builds and exports, which recurse as the zones nest. A project with more still opens, so that it can be mended. */
export function refuseDeepZones({ zones }: Pick<Project, 'zones'>): void {
  let tier = zones.filter(({ parent }) => parent === undefined);
  for (let depth = 0; depth < DEEPEST_ZONE && tier.length > 0; depth++) {
    const ids = new Set<string | undefined>(tier.map(({ id }) => id));
    tier = zones.filter(({ parent }) => ids.has(parent));
  }
  if (tier.length === 0) return;
  const reason = `zone ${quote(tier[0].id)} is nested deeper than the limit of ${DEEPEST_ZONE}. Take it out of some of its zones.`;
  throw new InputError('The sketch', `zones[${zones.indexOf(tier[0])}].parent`, reason);
}

export function bubblesInZone({ zones, bubbles }: Pick<Project, 'zones' | 'bubbles'>, id: string): Bubble[] {
  const family = zoneAndDescendants(zones, id);
  return bubbles.filter(({ zone }) => zone !== undefined && family.has(zone));
}
