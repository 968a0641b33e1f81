import { grouped } from '../../graph/grouped';
import { nameOfRecord } from '../../project/names';
import { metricsSchema } from '../../project/records/metricsSchema';
import type { Project } from '../../project/schema';
import { listSome, quote } from '../../text/wording';

/** The pairs of bubbles that more than one route joins. */
function doubledPairs({ bubbles, routes }: Project): string[] {
  const names = new Map(bubbles.map((bubble) => [bubble.id, quote(nameOfRecord(bubble))]));
  const pairs = grouped(routes.map((route) => [JSON.stringify([route.from, route.to].sort()), route] as const));
  return [...pairs.values()].flatMap(([{ from, to }, second]) =>
    second ? [`${names.get(from)} and ${names.get(to)}`] : [],
  );
}

/** Warnings that name what a format of nodes, edges and groups drops from this project. */
export function leftOutOf(format: string, project: Project): string[] {
  const { zones, items, bubbles, routes, sightlines, stickyNotes } = project;
  const used = {
    positions: bubbles.some(({ x }) => x !== undefined),
    'bubble kinds': bubbles.some(({ kind }) => kind !== 'place'),
    'starts that win': bubbles.some(({ kind, wins }) => kind === 'start' && wins),
    items: items.length > 0 || bubbles.some(({ grants }) => grants.length > 0),
    locks: bubbles.some(({ requires }) => requires) || routes.some((route) => route.requires || route.requiresBack),
    abilities: items.some(({ ability }) => ability),
    'further levels': project.levels.length > 0,
    sightlines: sightlines.length > 0,
    objects: project.objects.length > 0,
    entities: project.entities.length > 0,
    waypoints: routes.some(({ waypoints }) => waypoints.length > 0),
    outlines: bubbles.some(({ outline }) => outline),
    metrics: JSON.stringify(project.metrics) !== JSON.stringify(metricsSchema.parse({})),
    notes: stickyNotes.length > 0 || [...zones, ...bubbles, ...routes].some(({ notes }) => notes),
  };
  const dropped = Object.entries(used).flatMap(([name, isUsed]) => (isUsed ? [name] : []));
  const doubled = doubledPairs(project);
  return [
    ...(dropped.length > 0 ? [`Left out what ${format} has no place for: ${dropped.join(', ')}.`] : []),
    ...(doubled.length > 0
      ? [
          `Read back, the routes between two bubbles merge into one, two-way if they lead both ways: ${listSome(doubled)}.`,
        ]
      : []),
  ];
}
