import { current, original, produce, type Draft } from 'immer';
import { between, boxOf, distance, middleOf, type Point } from '../../../geometry/plane';
import { elementId, localIdOf } from '../../../graph/elementId';
import type { SymmetryKind } from '../../../vocabulary/words';
import { centreOfBubble } from '../../outlines';
import { LIMITS } from '../../records/limits';
import { symmetrySchema } from '../../records/sketchSchema';
import type { Bubble, Edit, Project, Route, Sightline, Symmetry } from '../../schema';
import { imageOf, twinsOf } from '../../symmetry';
import { assign } from '../change';
import { removeElements } from '../remove';
import { moveBubbles, tidyCoordinate } from '../sketch/move';
import { mirrorPlaced } from './mirrorPlaced';
import { Reflection, reflectWords } from './reflection';
import { differForTwin, fieldsToEven, fieldsToFollow, type Twinned } from './twinFields';

const KINDS = ['bubble', 'route', 'sightline'] as const;
type Kind = (typeof KINDS)[number];

/** Between a half that has been drawn and its image. */
const GAP_M = 60;

const listOf = (project: Project, kind: Kind): Twinned[] => project[`${kind}s`];

/** Nothing for an element whose image would be off the map, or would lack an end. */
function imageOfElement(element: Twinned, kind: Kind, reflection: Reflection, symmetry: Symmetry): Twinned | undefined {
  const isOnMap = (point: Point): boolean =>
    Object.values(imageOf(symmetry, point)).every((valueM) => Math.abs(valueM) <= LIMITS.coordinateM);
  if (kind === 'bubble') {
    const bubble = element as Bubble;
    return bubble.x !== undefined && isOnMap(centreOfBubble(bubble)) ? reflection.bubble(bubble) : undefined;
  }
  const line = element as Route | Sightline;
  if (!reflection.twinOfBubble(line.from) || !reflection.twinOfBubble(line.to)) return undefined;
  if (!('waypoints' in line)) return reflection.line(line);
  return line.waypoints.every(([x, y]) => isOnMap({ x, y })) ? reflection.route(line) : undefined;
}

/** A bubble on the mirror stays there. With `mayJoin`, so does one that arrives so near that it would overlap its twin. */
function holdToMirror(
  draft: Draft<Project>,
  symmetry: Symmetry,
  twins: ReadonlyMap<string, string>,
  mayJoin: boolean,
): void {
  const centres = new Map<string, Point>();
  const project = current(draft);
  const paired = twinsOf(project);
  for (const bubble of project.bubbles) {
    const [id, centre] = [elementId('bubble', bubble.id), centreOfBubble(bubble)];
    const image = imageOf(symmetry, centre);
    const isArriving = mayJoin && !twins.has(id) && !paired.has(id) && distance(centre, image) < 2 * bubble.radius;
    if (bubble.x !== undefined && (twins.get(id) === id || isArriving))
      centres.set(bubble.id, between(centre, image, 0.5));
  }
  for (const [id, centre] of centres) moveBubbles(new Map([[id, centre]]))(draft);
}

/** Makes the twin of each changed element its image again. If both have changed, the one further left or up leads. */
function follow(
  draft: Draft<Project>,
  before: Project,
  kind: Kind,
  reflection: Reflection,
  twins: ReadonlyMap<string, string>,
): void {
  const { symmetry } = before;
  const old = new Map(listOf(before, kind).map((element) => [element.id, element]));
  const list = listOf(current(draft), kind);
  const indexOf = new Map(list.map(({ id }, index) => [id, index]));
  const sideOf = ({ id }: Twinned): Point => ({ x: 0, y: 0, ...old.get(id) });
  const changed = list.filter((element) => differForTwin(element, old.get(element.id) ?? element));
  const led = new Set<string>();
  for (const leader of changed.sort(
    (one, other) => sideOf(one).x - sideOf(other).x || sideOf(one).y - sideOf(other).y,
  )) {
    const id = localIdOf(twins.get(elementId(kind, leader.id)) ?? '');
    const [index, was] = [indexOf.get(id), old.get(leader.id)];
    if (!symmetry || !was || index === undefined || id === leader.id || led.has(leader.id)) continue;
    const [image, twin] = [imageOfElement(leader, kind, reflection, symmetry), list[index]];
    if (!image) continue;
    led.add(id);
    const isOriginal = index > (indexOf.get(leader.id) ?? 0);
    assign(
      listOf(draft, kind)[index],
      fieldsToFollow({ was, now: leader, image, twin, twinWas: old.get(id), isOriginal }, reflection),
    );
  }
}

function evenCrossings(draft: Draft<Project>, before: Project, symmetry: Symmetry): void {
  const project = current(draft);
  if (project.routes === before.routes) return;
  const twins = twinsOf(project);
  const reflection = new Reflection(project, symmetry, twins);
  const old = new Map(before.routes.map((route) => [route.id, route]));
  for (const [index, route] of project.routes.entries()) {
    const [id, was] = [elementId('route', route.id), old.get(route.id)];
    const isCrossing = twins.get(id) === id && reflection.twinOfBubble(route.from) === route.to;
    if (isCrossing && (!was || differForTwin(route, was)))
      assign(draft.routes[index], fieldsToEven(route, was, reflection));
  }
}

function addMissingTwins(draft: Draft<Project>, symmetry: Symmetry, kind: Kind): void {
  const project = current(draft);
  const twins = twinsOf(project);
  const reflection = new Reflection(project, symmetry, twins);
  const taken = new Set(listOf(project, kind).map(({ id }) => id));
  for (const element of listOf(project, kind)) {
    const image = !twins.has(elementId(kind, element.id)) && imageOfElement(element, kind, reflection, symmetry);
    if (!image) continue;
    let id = reflectWords(symmetry, element.id);
    while (taken.has(id)) id += '-twin';
    taken.add(id);
    listOf(draft, kind).push({ ...image, id });
  }
  if (kind !== 'sightline' && taken.size > LIMITS[`${kind}s`]) {
    throw new Error(`With their twins, there would be more than ${LIMITS[`${kind}s`]} ${kind}s.`);
  }
}

function restoreSymmetry(draft: Draft<Project>, before: Project, symmetry: Symmetry): void {
  const after = current(draft);
  const twins = symmetry === before.symmetry ? twinsOf(before) : new Map<string, string>();
  const left = new Set(KINDS.flatMap((kind) => listOf(after, kind).map(({ id }) => elementId(kind, id))));
  const bereft = [...twins].flatMap(([id, twin]) => (left.has(id) ? [] : [twin]));
  if (bereft.length > 0) removeElements(new Set(bereft))(draft);
  // To join one of several that arrive together would open a way between the halves that nobody drew.
  const drawn = new Set(before.bubbles.map(({ id }) => id));
  holdToMirror(draft, symmetry, twins, after.bubbles.filter(({ id }) => !drawn.has(id)).length <= 1);
  for (const kind of KINDS) {
    const project = current(draft);
    follow(draft, before, kind, new Reflection(project, symmetry, kind === 'bubble' ? twins : twinsOf(project)), twins);
    addMissingTwins(draft, symmetry, kind);
  }
  evenCrossings(draft, before, symmetry);
  mirrorPlaced(draft, before, symmetry);
}

/** The edit, and then whatever makes the sketch symmetric again. It must be the whole of what is done to its draft. */
export const keepingSymmetry =
  (edit: Edit): Edit =>
  (draft) => {
    const before = original(draft);
    edit(draft);
    if (!draft.symmetry) return;
    const after = current(draft);
    const { symmetry } = after;
    if (!before || !symmetry || after === before) return;
    // What the edit has put into its draft is no draft itself and may be frozen, so this takes a draft of its own.
    const restored = produce(after, (fresh) => restoreSymmetry(fresh, before, symmetry));
    const fields = Object.keys(restored) as (keyof Project)[];
    for (const field of fields)
      if (restored[field] !== after[field]) Object.assign(draft, { [field]: restored[field] });
  };

/**
 * Without a centre, it is the middle of a sketch that is symmetric already. Any other sketch is taken for one half, and
 * the centre goes beside it.
 */
export const chooseSymmetry =
  (kind: SymmetryKind | undefined, centre?: Point): Edit =>
  (draft) => {
    if (kind === undefined) return void delete draft.symmetry;
    const project = current(draft);
    const about = ({ x, y }: Point): Symmetry => symmetrySchema.parse({ ...project.symmetry, kind, x, y });
    if (centre || project.bubbles.length === 0) return void (draft.symmetry = about(centre ?? { x: 0, y: 0 }));
    const middle = about(middleOf(boxOf(project.bubbles.map(centreOfBubble))));
    const twins = twinsOf({ ...project, symmetry: middle });
    const isWhole =
      project.bubbles.every(({ id }) => twins.has(elementId('bubble', id))) &&
      [...twins].some(([id, twin]) => id !== twin);
    const axis = kind === 'top-bottom' ? 'y' : 'x';
    const edgeM = Math.max(...project.bubbles.map((bubble) => centreOfBubble(bubble)[axis] + bubble.radius));
    draft.symmetry = isWhole ? middle : about({ ...middle, [axis]: tidyCoordinate(edgeM + GAP_M / 2) });
  };
