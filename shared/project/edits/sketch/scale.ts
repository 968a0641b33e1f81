import { clamp } from '../../../geometry/maths';
import { boxOf, middleOf, type Point } from '../../../geometry/plane';
import { centreOfBubble, ROUTE_ENDS } from '../../outlines';
import { LIMITS } from '../../records/limits';
import type { Edit } from '../../schema';
import { rangesIn, spaceOfZone } from '../../spaces';
import { carryingContents, tidyCoordinate } from './move';
import { tidyOffset } from './outlines';

/** Halves round away from the centre, so that two twins are still each other's image. */
function scaledAbout(centreM: number, valueM: number, factor: number): number {
  // Subtraction leaves noise that differs from side to side, and would tip a half.
  const offsetM = Math.round(Math.abs(valueM - centreM) * 1e6) / 1e6;
  const aboveM = Math.round((centreM + offsetM * factor) * 10) / 10;
  return tidyCoordinate(valueM < centreM ? 2 * centreM - aboveM : aboveM);
}

const sized = (sizeM: number, factor: number, { least, most }: { least: number; most: number }): number =>
  clamp(Math.round(sizeM * factor * 10) / 10, least, most);

/**
 * Scales some bubbles and the routes among them, about their middle. If they are the whole sketch, its notes and its
 * picture go along, and a symmetry gives the centre. A size stops at the limit of its space.
 */
export const scaleBubbles = (ids: ReadonlySet<string>, { spacing, size }: Record<'spacing' | 'size', number>): Edit =>
  carryingContents((draft) => {
    const bubbles = draft.bubbles.filter(({ id }) => ids.has(id));
    if (bubbles.length === 0) return;
    const isWhole = bubbles.length === draft.bubbles.length;
    const centre = (isWhole && draft.symmetry) || middleOf(boxOf(bubbles.map(centreOfBubble)));
    const along = (axis: keyof Point, valueM: number): number => scaledAbout(centre[axis], valueM, spacing);
    const spaces = new Map(bubbles.map(({ id, zone }) => [id, spaceOfZone(draft, zone)]));

    for (const placed of [...bubbles, ...(isWhole ? [...draft.stickyNotes, draft.reference] : [])]) {
      if (placed?.x !== undefined) placed.x = along('x', placed.x);
      if (placed?.y !== undefined) placed.y = along('y', placed.y);
    }
    const offsetOf = ([x, y]: readonly number[]): [number, number] => tidyOffset({ x: x * size, y: y * size });
    for (const bubble of bubbles) {
      bubble.radius = sized(bubble.radius, size, rangesIn(spaces.get(bubble.id) ?? 'land').radiusM);
      if (bubble.outline) bubble.outline = bubble.outline.map(offsetOf);
    }
    for (const route of draft.routes) {
      for (const end of ROUTE_ENDS) {
        const door = route[`${end}Door`];
        if (door && spaces.has(route[end])) route[`${end}Door`] = offsetOf(door);
      }
      const [from, to] = [spaces.get(route.from), spaces.get(route.to)];
      if (!from || !to) continue;
      route.waypoints = route.waypoints.map(([x, y]) => [along('x', x), along('y', y)]);
      if (route.width !== undefined) route.width = sized(route.width, size, rangesIn(from, to).routeWidthM);
    }
    if (isWhole && draft.reference)
      draft.reference.width = sized(draft.reference.width, spacing, LIMITS.referenceWidthM);
  });

/** Scales every place, size and height. */
export const scaleSketch =
  (factor: number): Edit =>
  (draft) => {
    scaleBubbles(new Set(draft.bubbles.map(({ id }) => id)), { spacing: factor, size: factor })(draft);
    for (const bubble of draft.bubbles)
      if (bubble.height !== undefined) bubble.height = sized(bubble.height, factor, LIMITS.heightM);
  };
