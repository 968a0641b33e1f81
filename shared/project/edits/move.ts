import { current } from 'immer';
import { clamp } from '../../geometry/maths';
import type { Point } from '../../geometry/plane';
import type { Edit } from '../edit';
import { LIMITS } from '../schema';
import { rangesIn, spaceOfZone } from '../spaces';

/** A coordinate as the file keeps it: on the map, and to a tenth of a metre. Adding 0 turns -0 into 0. */
export const tidyCoordinate = (valueM: number): number =>
  Math.round(clamp(valueM, -LIMITS.coordinateM, LIMITS.coordinateM) * 10) / 10 + 0;

/** Puts bubbles at new centres, by id. A route whose two ends both move takes its waypoints along. */
export const moveBubbles =
  (centres: ReadonlyMap<string, Point>): Edit =>
  (draft) => {
    const shifts = new Map<string, Point>();
    // Reading a bubble through the draft would make a draft of it, at every move of a drag.
    for (const [at, { id }] of current(draft).bubbles.entries()) {
      const centre = centres.get(id);
      if (!centre) continue;
      const bubble = draft.bubbles[at];
      shifts.set(bubble.id, { x: centre.x - (bubble.x ?? centre.x), y: centre.y - (bubble.y ?? centre.y) });
      bubble.x = tidyCoordinate(centre.x);
      bubble.y = tidyCoordinate(centre.y);
    }
    if (shifts.size < 2) return;
    for (const route of draft.routes) {
      const [first, second] = [shifts.get(route.from), shifts.get(route.to)];
      if (!first || !second) continue;
      for (const waypoint of route.waypoints) {
        waypoint[0] = tidyCoordinate(waypoint[0] + (first.x + second.x) / 2);
        waypoint[1] = tidyCoordinate(waypoint[1] + (first.y + second.y) / 2);
      }
    }
  };

export const resizeBubble =
  (id: string, radiusM: number): Edit =>
  (draft) => {
    const bubble = draft.bubbles.find((each) => each.id === id);
    if (!bubble) return;
    const space = spaceOfZone(draft, bubble.zone);
    const [stepM, { least, most }] = [space === 'land' ? 1 : 0.5, rangesIn(space).radiusM];
    bubble.radius = clamp(Math.round(radiusM / stepM) * stepM, least, most);
  };
