import { produce } from 'immer';
import { boxOf, distance, middleOf, moved } from '../../../geometry/plane';
import { SPACE_SIZES, type Space } from '../../../vocabulary/builtWords';
import { placeBubbles } from '../../layout/placeBubbles';
import { tightPlaces } from '../../layout/tighten';
import { centreOfBubble } from '../../outlines';
import type { Bubble, Project, Route } from '../../schema';
import { formsBetween, scaleOf, spaceOfZone, usualGapIn, widestOf } from '../../spaces';
import { moveBubbles } from './move';
import { scaleBubbles } from './scale';

/** Fits bubbles that were drawn for one space to another. */

/** Bubbles whose space an edit has changed, and whose size is still that of the old one. */
export interface Misfit {
  readonly bubbles: readonly Bubble[];
  readonly from: Space;
  readonly to: Space;
}

/** Sizes that differ by less than this factor suit either space. */
const TOLERANCE = 1.6;
/** Of the usual gap between rims: what scaling leaves between the nearest two. */
const LEAST_GAP_SHARE = 0.5;

const apartM = (one: Bubble, other: Bubble): number => distance(centreOfBubble(one), centreOfBubble(other));
const overlap = (one: Bubble, other: Bubble): boolean => apartM(one, other) < one.radius + other.radius;
const medianOf = (values: readonly number[]): number | undefined =>
  values.toSorted((one, other) => one - other).at(values.length >> 1);

export function misfitAfter(before: Project, after: Project): Misfit | undefined {
  const was = new Map(before.bubbles.map(({ id, zone }) => [id, spaceOfZone(before, zone)]));
  const bubbles = after.bubbles.filter(({ id, zone }) => spaceOfZone(after, zone) !== was.get(id));
  if (bubbles.length === 0) return undefined;
  const to = widestOf(bubbles.map(({ zone }) => spaceOfZone(after, zone)));
  const from = widestOf(bubbles.map(({ id }) => was.get(id) ?? to));
  const radiusM = medianOf(bubbles.map(({ radius }) => radius)) ?? 0;
  const offBy = (space: Space): number =>
    Math.max(radiusM / SPACE_SIZES[space].radiusM, SPACE_SIZES[space].radiusM / radiusM);
  return offBy(to) > Math.max(TOLERANCE, offBy(from)) ? { bubbles, from, to } : undefined;
}

/** So that a middling route gets the usual gap of the new space, unless two bubbles that were apart would then meet. */
function spacingFor({ bubbles, from, to }: Misfit, routes: readonly Route[], size: number): number {
  const byId = new Map(bubbles.map((bubble) => [bubble.id, bubble]));
  const giving = (gapM: number, one: Bubble, other: Bubble): number =>
    (size * (one.radius + other.radius) + gapM) / apartM(one, other);
  const wanted = routes.flatMap((route) => {
    const [one, other] = [byId.get(route.from), byId.get(route.to)];
    return one && other && !overlap(one, other) ? giving(usualGapIn(to), one, other) : [];
  });
  let spacing = medianOf(wanted) ?? scaleOf(to).spacing / scaleOf(from).spacing;
  for (const [at, one] of bubbles.entries())
    for (const other of bubbles.slice(0, at))
      if (!overlap(one, other)) spacing = Math.max(spacing, giving(LEAST_GAP_SHARE * usualGapIn(to), one, other));
  return spacing;
}

/** Gives the bubbles the sizes and the distances of their new space, and their routes no form that it lacks. */
function scaledToFit(project: Project, misfit: Misfit): Project {
  const ids = new Set(misfit.bubbles.map(({ id }) => id));
  const size = scaleOf(misfit.to).size / scaleOf(misfit.from).size;
  const spaces = new Map(project.bubbles.map(({ id, zone }) => [id, spaceOfZone(project, zone)]));
  return produce(project, (draft) => {
    scaleBubbles(ids, { size, spacing: spacingFor(misfit, project.routes, size) })(draft);
    for (const route of draft.routes.filter(({ from, to }) => ids.has(from) || ids.has(to))) {
      const forms = formsBetween(spaces.get(route.from) ?? 'land', spaces.get(route.to) ?? 'land');
      if (route.form && !forms.includes(route.form)) delete route.form;
    }
  });
}

const withoutPlaces = (project: Project, ids: ReadonlySet<string>): Project => ({
  ...project,
  bubbles: project.bubbles.map((bubble) => (ids.has(bubble.id) ? { ...bubble, x: undefined, y: undefined } : bubble)),
  routes: project.routes.map((route) =>
    ids.has(route.from) || ids.has(route.to) ? { ...route, waypoints: [] } : route,
  ),
});

/** Keeps the arrangement. Land has no storeys, so there a bubble that would lie on another is given a new place. */
export function rescaled(project: Project, misfit: Misfit): Promise<Project> {
  const scaled = scaledToFit(project, misfit);
  const waiting = new Set(misfit.to === 'land' ? misfit.bubbles.map(({ id }) => id) : []);
  const standing = scaled.bubbles.filter(({ id }) => !waiting.has(id));
  for (const bubble of scaled.bubbles.filter(({ id }) => waiting.has(id))) {
    if (standing.some((other) => overlap(bubble, other))) continue;
    standing.push(bubble);
    waiting.delete(bubble.id);
  }
  return placeBubbles(withoutPlaces(scaled, waiting));
}

/** Gives up the arrangement. Built places are packed side by side, around the middle of where they were. */
export async function laidOutAfresh(project: Project, misfit: Misfit): Promise<Project> {
  const ids = new Set(misfit.bubbles.map(({ id }) => id));
  const scaled = scaledToFit(project, misfit);
  const unplaced = withoutPlaces(scaled, ids);
  if (misfit.to === 'land') return placeBubbles(unplaced);
  const places = tightPlaces({ ...scaled, bubbles: scaled.bubbles.filter(({ id }) => ids.has(id)) }, misfit.to);
  const middle = middleOf(boxOf(misfit.bubbles.map(centreOfBubble)));
  const shift = { x: Math.round(middle.x), y: Math.round(middle.y) };
  return produce(unplaced, moveBubbles(new Map([...places].map(([id, place]) => [id, moved(place, shift, 1)]))));
}
