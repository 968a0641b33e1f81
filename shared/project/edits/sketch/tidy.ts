import { distance, moved, offsetOf, ORIGIN, type Point } from '../../../geometry/plane';
import { elementId, localIdOf } from '../../../graph/elementId';
import { componentsOf } from '../../../graph/hops';
import { withViewsCleared } from '../../layout/clearViews';
import { holdsTwins, mirrorOfGroups, ontoMirror, withImages, type Mirror } from '../../layout/mirror';
import { placeInLevel } from '../../layout/placeBubbles';
import { withGroupsAsBubbles } from '../../layout/wings';
import { centreOfBubble } from '../../outlines';
import type { Bubble, Project } from '../../schema';
import { spaceOfZone } from '../../spaces';
import { flipOf, twinsOf } from '../../symmetry';

/** The designer has put one over the other. */
const areStacked = (one: Bubble, other: Bubble): boolean =>
  (one.storey ?? 0) !== (other.storey ?? 0) &&
  distance(centreOfBubble(one), centreOfBubble(other)) < Math.max(one.radius, other.radius);

function mirrorOf(project: Project, drawn: Mirror['drawn']): Mirror | undefined {
  const twins = twinsOf(project);
  const pairs = project.bubbles.flatMap(({ id }) => {
    const twin = twins.get(elementId('bubble', id));
    return twin === undefined ? [] : [[id, localIdOf(twin)] as const];
  });
  return project.symmetry && { flip: flipOf(project.symmetry), twins: new Map(pairs), drawn };
}

/**
 * New centres for some bubbles and their twins, among the others. Those that lie over each other move as one, so that a tower
 * stays a tower.
 */
export async function tidyPlaces(sketch: Project, ids: ReadonlySet<string>): Promise<Map<string, Point>> {
  const middle = sketch.symmetry ?? ORIGIN;
  const drawn = new Map(sketch.bubbles.map((bubble) => [bubble.id, offsetOf(middle, centreOfBubble(bubble))]));
  const mirror = mirrorOf(sketch, drawn);
  const project = { ...sketch, bubbles: sketch.bubbles.map((bubble) => ({ ...bubble, ...drawn.get(bubble.id) })) };

  const loose = project.bubbles
    .filter(({ id }) => ids.has(id) || ids.has(mirror?.twins.get(id) ?? id))
    .sort((one, other) => other.radius - one.radius);
  const built = loose.filter(({ zone }) => spaceOfZone(project, zone) !== 'land');
  const stacks = componentsOf(loose, (one) =>
    built.includes(one) ? built.filter((other) => areStacked(one, other)) : [],
  );
  const { bubbles } = await placeInLevel(
    withGroupsAsBubbles(project, stacks, ([base]) => base),
    mirror && mirrorOfGroups(mirror, stacks),
  );
  const centres = new Map(bubbles.map((bubble) => [bubble.id, centreOfBubble(bubble)]));
  const shifted = stacks.flatMap((stack) => {
    const base = centreOfBubble(stack[0]);
    const from = holdsTwins(stack, mirror) ? ontoMirror(mirror, base) : base;
    const shift = offsetOf(from, centres.get(stack[0].id) ?? from);
    return stack.map((bubble) => [bubble.id, moved(centreOfBubble(bubble), shift, 1)] as const);
  });
  const places = withViewsCleared(project, withImages(shifted, mirror), stacks, mirror);
  return new Map(loose.map(({ id }) => [id, moved(places.get(id) ?? ORIGIN, middle, 1)]));
}
