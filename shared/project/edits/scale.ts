import { clamp } from '../../geometry/maths';
import { boxOf, type Point } from '../../geometry/plane';
import type { Edit } from '../edit';
import { LIMITS } from '../schema';
import { tidyCoordinate } from './move';

/** Scales every place and size about the middle of the bubbles. A size stops at its limit. */
export const scaleSketch =
  (factor: number): Edit =>
  (draft) => {
    if (draft.bubbles.length === 0) return;
    const { minX, minY, maxX, maxY } = boxOf(draft.bubbles.map(({ x = 0, y = 0 }) => ({ x, y })));
    const middle = { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
    const along = (axis: keyof Point, valueM: number): number =>
      tidyCoordinate(middle[axis] + (valueM - middle[axis]) * factor);
    const sized = (sizeM: number, { least, most }: { least: number; most: number }): number =>
      clamp(Math.round(sizeM * factor * 10) / 10, least, most);

    for (const placed of [...draft.bubbles, ...draft.stickyNotes, draft.reference, draft.symmetry]) {
      if (placed?.x !== undefined) placed.x = along('x', placed.x);
      if (placed?.y !== undefined) placed.y = along('y', placed.y);
    }
    for (const bubble of draft.bubbles) {
      bubble.radius = sized(bubble.radius, LIMITS.radiusM);
      if (bubble.height !== undefined) bubble.height = sized(bubble.height, LIMITS.heightM);
    }
    for (const route of draft.routes) {
      route.waypoints = route.waypoints.map(([x, y]) => [along('x', x), along('y', y)]);
      if (route.width !== undefined) route.width = sized(route.width, LIMITS.routeWidthM);
    }
    if (draft.reference) draft.reference.width = sized(draft.reference.width, LIMITS.referenceWidthM);
  };
