import { clamp } from '../../geometry/maths';
import { boxOf, middleOf, type Point } from '../../geometry/plane';
import type { Edit } from '../edit';
import { LIMITS } from '../schema';
import { tidyCoordinate } from './move';

/** Halves round away from the centre, so that two twins are still each other's image. */
function scaledAbout(centreM: number, valueM: number, factor: number): number {
  // Subtraction leaves noise that differs from side to side, and would tip a half.
  const offsetM = Math.round(Math.abs(valueM - centreM) * 1e6) / 1e6;
  const aboveM = Math.round((centreM + offsetM * factor) * 10) / 10;
  return tidyCoordinate(valueM < centreM ? 2 * centreM - aboveM : aboveM);
}

/** Scales every place and size about the symmetry's centre, or else the middle of the bubbles. A size stops at its limit. */
export const scaleSketch =
  (factor: number): Edit =>
  (draft) => {
    if (draft.bubbles.length === 0) return;
    const centre = draft.symmetry ?? middleOf(boxOf(draft.bubbles.map(({ x = 0, y = 0 }) => ({ x, y }))));
    const along = (axis: keyof Point, valueM: number): number => scaledAbout(centre[axis], valueM, factor);
    const sized = (sizeM: number, { least, most }: { least: number; most: number }): number =>
      clamp(Math.round(sizeM * factor * 10) / 10, least, most);

    for (const placed of [...draft.bubbles, ...draft.stickyNotes, draft.reference]) {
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
