import type { Project } from '../../project/schema';

/** Warnings that name what a format of nodes, edges and groups drops from this project. */
export function leftOutOf(format: string, { items, bubbles, routes, sightlines }: Project): string[] {
  const used = {
    positions: bubbles.some(({ x }) => x !== undefined),
    'bubble kinds': bubbles.some(({ kind }) => kind !== 'place'),
    items: items.length > 0 || bubbles.some(({ grants }) => grants.length > 0),
    locks: bubbles.some(({ requires }) => requires) || routes.some((route) => route.requires || route.requiresBack),
    sightlines: sightlines.length > 0,
  };
  const dropped = Object.entries(used).flatMap(([name, isUsed]) => (isUsed ? [name] : []));
  return dropped.length > 0 ? [`Left out what ${format} has no place for: ${dropped.join(', ')}.`] : [];
}
