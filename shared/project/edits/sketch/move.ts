import { current } from 'immer';
import { clamp } from '../../../geometry/maths';
import type { Point } from '../../../geometry/plane';
import { LIMITS } from '../../records/limits';
import { PLACED_LISTS } from '../../records/placedSchema';
import type { Edit } from '../../schema';
import { rangesIn, spaceOfZone } from '../../spaces';

/** A coordinate as the file keeps it: on the map, and to a tenth of a metre. Adding 0 turns -0 into 0. */
export const tidyCoordinate = (valueM: number): number =>
  Math.round(clamp(valueM, -LIMITS.coordinateM, LIMITS.coordinateM) * 10) / 10 + 0;

/** What is placed by hand is kept to a centimetre. */
export const toCentimetres = (valueM: number): number =>
  Math.round(clamp(valueM, -LIMITS.coordinateM, LIMITS.coordinateM) * 100) / 100 + 0;

/** The edit, after which the objects and entities of each bubble stand where they stood within it. */
export const carryingContents =
  (edit: Edit): Edit =>
  (draft) => {
    const before = current(draft);
    edit(draft);
    if (before.objects.length + before.entities.length === 0) return;
    const was = new Map(before.bubbles.map((bubble) => [bubble.id, bubble]));
    const now = new Map(current(draft).bubbles.map((bubble) => [bubble.id, bubble]));
    for (const list of Object.values(PLACED_LISTS)) {
      for (const [at, { bubble = '', x, y }] of before[list].entries()) {
        const [from, to] = [was.get(bubble), now.get(bubble)];
        if (from === to || from?.x === undefined || to?.x === undefined) continue;
        draft[list][at].x = toCentimetres(x + to.x - from.x);
        draft[list][at].y = toCentimetres(y + (to.y ?? 0) - (from.y ?? 0));
      }
    }
  };

/** As `putBubbles`, and each takes along what belongs to it. */
export const moveBubbles = (centres: ReadonlyMap<string, Point>): Edit => carryingContents(putBubbles(centres));

/**
 * Puts bubbles at new centres, by id. A route whose two ends both move takes its waypoints along. What was placed by hand
 * stays, as it does when the generator moves a bubble.
 */
export const putBubbles =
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
