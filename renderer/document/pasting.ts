import { z } from 'zod';
import { discOf } from '../../shared/drawing';
import { writeProject } from '../../shared/formats';
import { between, boxOf, distance, offsetOf, type Point } from '../../shared/geometry';
import { addSketch, type Fragment } from '../../shared/grammar';
import { kindOf, localIdOf } from '../../shared/graph';
import { imageOf, type Project } from '../../shared/project';
import { freePlaceNear } from '../canvas/gestures/drawing';
import { randomId } from '../elements/randomId';
import { reveal } from '../elements/reveal';
import { notify } from '../store/noticeStore';
import { commit, currentLevel, currentProject, useProjectStore } from '../store/projectStore';

/**
 * Two projects may each have a `key`, so an id alone does not say that two things are one. A copy therefore carries a
 * mark of the open project that it came from.
 */
const originSchema = z.object({ project: z.string(), level: z.string().default(''), wholeZones: z.array(z.string()) });

/** From a sticky note to its duplicate, down and to the right. */
const NOTE_STEP_M = 20;

let ownMark = randomId();
/** By the mark of a project: what its zones and items were called when they were pasted here. */
const pastedBefore = new Map<string, ReadonlyMap<string, string>>();

useProjectStore.subscribe((now, before) => {
  if (now.projectsOpened === before.projectsOpened) return;
  ownMark = randomId();
  pastedBefore.clear();
});

export const marked = ({ sketch, wholeZones }: Fragment): Project =>
  Object.assign({}, sketch, { copiedFrom: { project: ownMark, level: currentLevel(), wholeZones } });

/** A fragment travels as the text of a project. */
export const clipboardTextOf = (fragment: Fragment): string => writeProject(marked(fragment));

/** Puts a copy in the nearest free place to `near` or, without it, to the original. Its bubbles must have positions. */
export function placeSketch(label: string, sketch: Project, near?: Point): void {
  const origin = originSchema.safeParse(Reflect.get(sketch, 'copiedFrom')).data;
  const known = origin && pastedBefore.get(origin.project);
  // Levels share their items, but each has zones of its own.
  const keyOf = (element: string): string =>
    kindOf(element) === 'zone' ? JSON.stringify([origin?.level, currentLevel(), element]) : element;
  const isAtHome = (element: string): boolean =>
    origin?.project === ownMark && (kindOf(element) !== 'zone' || origin.level === currentLevel());
  const same = (element: string): string | undefined => {
    if (!origin || origin.wholeZones.includes(element)) return undefined;
    return isAtHome(element) ? localIdOf(element) : known?.get(keyOf(element));
  };
  const discs = [...sketch.bubbles.map(discOf), ...sketch.stickyNotes.map(({ x, y }) => ({ x, y, radius: 0 }))];
  const { minX, minY, maxX, maxY } = boxOf(discs.length > 0 ? discs : [{ x: 0, y: 0 }]);
  const centre = between({ x: minX, y: minY }, { x: maxX, y: maxY }, 0.5);
  const radiusM = Math.max(0, ...discs.map((disc) => distance(disc, centre) + disc.radius));
  const { symmetry } = currentProject();
  const isClearOfImage = (at: Point): boolean => !symmetry || distance(at, imageOf(symmetry, at)) > 2 * radiusM;
  const place =
    sketch.bubbles.length > 0
      ? freePlaceNear(near ?? centre, radiusM, isClearOfImage)
      : (near ?? { x: centre.x + NOTE_STEP_M, y: centre.y + NOTE_STEP_M });
  const { edit, placed, ids, notes } = addSketch(currentProject(), sketch, {
    shift: offsetOf(centre, place),
    newId: randomId,
    same,
  });
  commit(label, edit);
  const learnt = [...ids].map(([element, id]) => [keyOf(element), id] as const);
  if (origin) pastedBefore.set(origin.project, new Map([...(known ?? []), ...learnt]));
  reveal(placed);
  if (notes.length > 0) notify({ severity: 'warning', title: 'Some names were taken.', details: notes });
}
