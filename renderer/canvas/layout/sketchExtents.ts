import {
  BADGE_PX,
  badgeCountOf,
  discOf,
  GAP_PX,
  idOfBubble,
  marginOfZone,
  nameWrapsOf,
  SHOULDER,
} from '../../../shared/drawing';
import { clamp, discsAround } from '../../../shared/geometry';
import { elementId } from '../../../shared/graph';
import { bubblesInZone, type Bubble, type Project, type StickyNote } from '../../../shared/project';
import { localIdsOf } from '../../elements/names';
import type { Extent } from '../framing';
import { ringRadiusOf } from './sketchElements';
import { FOLD_PX } from './sketchLayout';

/** Its disc, its name under it, its badges, and a placeholder's button on either side. */
function extentsOfBubble(bubble: Bubble, marginM: number, placeholders?: ReadonlySet<string>): Extent[] {
  const { x, y, radius } = discOf(bubble);
  const badgesPx = badgeCountOf(bubble) * (BADGE_PX.side + BADGE_PX.gap) - BADGE_PX.side / 2;
  return [
    ...discsAround(discOf(bubble)).map((disc) => ({ ...disc, radius: disc.radius + marginM })),
    { x, y, radius: 0, besidePx: nameWrapsOf(bubble)[0].widthPx / 2 },
    { x, y, radius: radius * SHOULDER.x, besidePx: Math.max(0, badgesPx) },
    ...(placeholders?.has(idOfBubble(bubble))
      ? [{ x, y, radius: ringRadiusOf(bubble), besidePx: FOLD_PX.widthPx + GAP_PX }]
      : []),
  ];
}

/** As in board.css, where a note keeps its size at every zoom. */
const NOTE_PX = { leastWidth: 70, mostWidth: 140, padding: 14, letter: 6, line: 15 };

function extentOfNote({ x, y, text }: StickyNote): Extent {
  const widthsPx = text.split('\n').map(({ length }) => length * NOTE_PX.letter);
  const lines = widthsPx.reduce(
    (sum, widthPx) => sum + Math.max(1, Math.ceil(widthPx / (NOTE_PX.mostWidth - NOTE_PX.padding))),
    0,
  );
  const widthPx = clamp(Math.max(...widthsPx) + NOTE_PX.padding, NOTE_PX.leastWidth, NOTE_PX.mostWidth);
  return { x, y, radius: 0, boxPx: { width: widthPx, height: lines * NOTE_PX.line + NOTE_PX.padding } };
}

/** What the camera must frame to show some elements or, asked for none, the whole sketch. */
export function extentsOf(
  project: Project,
  placeholders?: ReadonlySet<string>,
  elements?: readonly string[],
): Extent[] {
  if (!elements)
    return [
      ...project.bubbles.flatMap((bubble) =>
        extentsOfBubble(bubble, bubble.zone === undefined ? 0 : marginOfZone(project, bubble.zone), placeholders),
      ),
      ...project.stickyNotes.map(extentOfNote),
    ];
  const [routes, sightlines] = [localIdsOf('route', elements), localIdsOf('sightline', elements)];
  const lines = [
    ...project.routes.filter(({ id }) => routes.includes(id)),
    ...project.sightlines.filter(({ id }) => sightlines.includes(id)),
  ];
  const ids = new Set([...localIdsOf('bubble', elements), ...lines.flatMap(({ from, to }) => [from, to])]);
  const inZones = localIdsOf('zone', elements).flatMap((zone) => bubblesInZone(project, zone));
  const notes = project.stickyNotes.filter(({ id }) => elements.includes(elementId('stickyNote', id)));
  const bubbles = [...project.bubbles.filter(({ id }) => ids.has(id)), ...inZones];
  return [...bubbles.flatMap((bubble) => extentsOfBubble(bubble, 0, placeholders)), ...notes.map(extentOfNote)];
}
