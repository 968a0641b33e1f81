import type { z } from 'zod';
import type { Point } from '../../geometry/plane';
import type { Edit } from '../edit';
import { bubbleSchema, itemSchema, routeSchema, sightlineSchema, stickyNoteSchema, zoneSchema } from '../schema';
import { tidyCoordinate } from './move';

export const addBubble =
  (input: z.input<typeof bubbleSchema> & Point): Edit =>
  (draft) =>
    void draft.bubbles.push(bubbleSchema.parse({ ...input, x: tidyCoordinate(input.x), y: tidyCoordinate(input.y) }));

export const addRoute =
  (input: z.input<typeof routeSchema>): Edit =>
  (draft) =>
    void draft.routes.push(routeSchema.parse(input));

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
