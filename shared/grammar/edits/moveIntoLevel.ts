import { flowOf } from '../../flow/flowOf';
import { centreOf } from '../../geometry/plane';
import { elementId } from '../../graph/elementId';
import { picked } from '../../graph/values';
import { depthsOf } from '../../logic/network/progression';
import { assign } from '../../project/edits/change';
import { addLevel, levelIdFor } from '../../project/edits/levels';
import { removeElements } from '../../project/edits/remove';
import { tidyCoordinate } from '../../project/edits/sketch/move';
import { nameOfRecord } from '../../project/names';
import { centreOfBubble } from '../../project/outlines';
import { elementOfPlaced } from '../../project/records/placedSchema';
import { bubbleSchema } from '../../project/records/sketchSchema';
import { levelSchema, type Bubble, type Edit, type Project } from '../../project/schema';
import { usualRadiusIn } from '../../project/spaces';
import { zoneAndAncestors } from '../../project/zones';
import { counted } from '../../text/wording';
import { fragmentOf } from './fragment';

/** The bubble that the player comes to first. */
function entranceOf(project: Project, bubbles: readonly Bubble[]): Bubble {
  const depths = depthsOf(flowOf(project));
  const depthOf = ({ id }: Bubble): number => depths.get(elementId('bubble', id)) ?? Infinity;
  return bubbles.reduce((best, each) => (depthOf(each) < depthOf(best) ? each : best));
}

export interface Moving {
  edit: Edit;
  /** The id of the bubble that takes their place. */
  bubble: string;
  /** What now plays otherwise. */
  notes: string[];
}

/**
 * Moves some bubbles, and what is between and in them, to a new level. One bubble takes their place and their routes to the
 * rest. The first of them is the level's start, and the deepest its goal, unless they have those.
 */
export function moveIntoLevel(project: Project, elements: readonly string[], newId: () => string): Moving {
  const { sketch, wholeZones } = fragmentOf(project, elements);
  const moved = new Set(sketch.bubbles.map(({ id }) => id));
  const first = entranceOf(project, sketch.bubbles);
  const zone = project.zones.find(({ id }) => wholeZones.includes(elementId('zone', id)));
  const label = nameOfRecord(zone ?? first);
  const withStart = {
    ...sketch,
    bubbles: sketch.bubbles.map((each) => (each === first ? { ...each, kind: 'start' } : each)),
  };
  const goal = sketch.bubbles.find(({ kind, wins }) => kind === 'goal' || (kind === 'start' && wins));
  const last =
    goal ?? sketch.bubbles.find(({ id }) => elementId('bubble', id) === [...depthsOf(flowOf(withStart)).keys()].at(-1));
  const level = levelSchema.parse({
    ...picked(project, ['seed', 'space', 'style', 'bakedStages']),
    ...picked(sketch, ['zones', 'routes', 'sightlines', 'stickyNotes', 'objects', 'entities', 'overrides']),
    tiling: project.surface === 'flat' ? project.tiling : undefined,
    id: levelIdFor(label, project),
    label,
    bubbles: withStart.bubbles.map((each) => {
      if (each.id === first.id && (each.id === last?.id || first.kind === 'goal')) return { ...each, wins: true };
      return each === last && !goal ? { ...each, kind: 'goal' } : each;
    }),
  });

  const { x, y } = centreOf(sketch.bubbles.map(centreOfBubble));
  const kept = zoneAndAncestors(project.zones, first.zone).find((id) => !wholeZones.includes(elementId('zone', id)));
  const bubble = bubbleSchema.parse({
    id: newId(),
    label,
    kind: first.kind === 'start' ? 'start' : goal ? 'goal' : 'place',
    ...(first.kind === 'start' && goal && { wins: true }),
    team: (first.kind === 'start' ? first : goal)?.team,
    x: tidyCoordinate(x),
    y: tidyCoordinate(y),
    radius: usualRadiusIn(project, kept),
    ...(kept !== undefined && { zone: kept }),
  });
  const crossing = project.routes.filter(({ from, to }) => moved.has(from) !== moved.has(to));
  const onward = crossing.filter(({ from, to }) => from !== first.id && to !== first.id);
  return {
    bubble: bubble.id,
    notes:
      onward.length > 0
        ? [
            `${counted(onward.length, 'route')} that left from deeper in can now be taken without going through it. Lock those with something that the bubble grants, if the level must be finished first.`,
          ]
        : [],
    edit(draft) {
      draft.bubbles.push(bubble);
      for (const route of draft.routes.filter(({ from, to }) => moved.has(from) !== moved.has(to)))
        assign(
          route,
          moved.has(route.from) ? { from: bubble.id, fromDoor: undefined } : { to: bubble.id, toDoor: undefined },
        );
      const own = [
        ...sketch.bubbles.map(({ id }) => elementId('bubble', id)),
        ...sketch.stickyNotes.map(({ id }) => elementId('stickyNote', id)),
        ...[...sketch.objects, ...sketch.entities].map(elementOfPlaced),
      ];
      removeElements(new Set([...own, ...wholeZones]))(draft);
      addLevel(level, [bubble.id])(draft);
    },
  };
}
