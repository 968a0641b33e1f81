import { distance, moved, offsetOf, type Point } from '../../../geometry/plane';
import { componentsOf } from '../../../graph/hops';
import { placeBubbles } from '../../layout/placeBubbles';
import { withGroupsAsBubbles } from '../../layout/wings';
import { centreOfBubble } from '../../outlines';
import type { Bubble, Project } from '../../schema';
import { spaceOfZone } from '../../spaces';

/** The designer has put one over the other. */
const areStacked = (one: Bubble, other: Bubble): boolean =>
  (one.storey ?? 0) !== (other.storey ?? 0) &&
  distance(centreOfBubble(one), centreOfBubble(other)) < Math.max(one.radius, other.radius);

/** New centres for some bubbles, among the others. Those that lie over each other move as one, so that a tower stays a tower. */
export async function tidyPlaces(project: Project, ids: ReadonlySet<string>): Promise<Map<string, Point>> {
  const loose = project.bubbles.filter(({ id }) => ids.has(id)).sort((one, other) => other.radius - one.radius);
  const built = loose.filter(({ zone }) => spaceOfZone(project, zone) !== 'land');
  const stacks = componentsOf(loose, (one) =>
    built.includes(one) ? built.filter((other) => areStacked(one, other)) : [],
  );
  const { bubbles } = await placeBubbles(withGroupsAsBubbles(project, stacks, ([base]) => base));
  const centres = new Map(bubbles.map((bubble) => [bubble.id, centreOfBubble(bubble)]));
  return new Map(
    stacks.flatMap((stack) => {
      const from = centreOfBubble(stack[0]);
      const shift = offsetOf(from, centres.get(stack[0].id) ?? from);
      return stack.map((bubble) => [bubble.id, moved(centreOfBubble(bubble), shift, 1)] as const);
    }),
  );
}
