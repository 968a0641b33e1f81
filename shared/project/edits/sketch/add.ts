import type { z } from 'zod';
import { distance, type Point } from '../../../geometry/plane';
import {
  bubbleSchema,
  itemSchema,
  routeSchema,
  sightlineSchema,
  stickyNoteSchema,
  zoneSchema,
} from '../../records/sketchSchema';
import type { Edit } from '../../schema';
import { tidyCoordinate } from './move';

/** What is new is listed after its neighbour, and not at the end, so that work on different parts of a level merges in git. */
function insertAfter<Entry>(list: Entry[], at: number, entry: Entry): void {
  list.splice(at < 0 ? list.length : at + 1, 0, entry);
}

export const addBubble =
  (input: z.input<typeof bubbleSchema> & Point): Edit =>
  ({ bubbles }) => {
    const gapsM = bubbles.map(({ x = 0, y = 0 }) => distance(input, { x, y }));
    const bubble = bubbleSchema.parse({ ...input, x: tidyCoordinate(input.x), y: tidyCoordinate(input.y) });
    insertAfter(bubbles, gapsM.lastIndexOf(Math.min(...gapsM)), bubble);
  };

export const addRoute =
  (input: z.input<typeof routeSchema>): Edit =>
  ({ routes }) => {
    const beside = routes.findLastIndex(({ from, to }) =>
      [from, to].some((end) => end === input.from || end === input.to),
    );
    insertAfter(routes, beside, routeSchema.parse(input));
  };

export const addSightline =
  (input: z.input<typeof sightlineSchema>): Edit =>
  (draft) =>
    void draft.sightlines.push(sightlineSchema.parse(input));

export const addZone =
  (input: z.input<typeof zoneSchema>): Edit =>
  (draft) =>
    void draft.zones.push(zoneSchema.parse(input));

export const addItem =
  (input: z.input<typeof itemSchema>): Edit =>
  (draft) =>
    void draft.items.push(itemSchema.parse(input));

export const addStickyNote =
  (input: z.input<typeof stickyNoteSchema>): Edit =>
  (draft) =>
    void draft.stickyNotes.push(
      stickyNoteSchema.parse({ ...input, x: tidyCoordinate(input.x), y: tidyCoordinate(input.y) }),
    );
