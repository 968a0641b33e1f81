import { discOf, planOfStorey, withStoreys } from '../../../shared/drawing';
import { keepingStoreys, putOnStoreys, squaredIn } from '../../../shared/flow';
import {
  angleOf,
  cheapestPointNear,
  distance,
  heading,
  moved,
  offsetOf,
  type Disc,
  type Point,
} from '../../../shared/geometry';
import { elementId } from '../../../shared/graph';
import {
  addBubble,
  addRoute,
  addSightline,
  LIMITS,
  scaleOf,
  spaceOfZone,
  together,
  usualGapIn,
  usualRadiusIn,
  type Edit,
  type Project,
} from '../../../shared/project';
import { SPACE_SIZES, type Space } from '../../../shared/vocabulary';
import { randomId } from '../../elements/randomId';
import { reveal } from '../../elements/reveal';
import { currentStoreys, showStoreyOf } from '../../elements/storeys';
import { setRenaming, useCanvasStore } from '../../store/canvasStore';
import { useLayoutStore } from '../../store/layoutStore';
import { notify } from '../../store/noticeStore';
import { commit, currentProject } from '../../store/projectStore';
import { select, selectedElements } from '../../store/selectionStore';
import { routeFinderOf } from './dropping';
import { onGridOf } from './snap';
import { zoneAt, zoneOutlinesOf } from './zoneOutlines';

/** These two are on land. */
const CLEARANCE_M = 25;
const GROWN_ROUTE_M = 45;
/** In twelfths of a circle from straight on, in the order that they are tried. */
const GROWING_TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5];
const SQUARE_TURNS = [0, 3, -3, 6];

function isFull(list: 'bubbles' | 'routes'): boolean {
  const full = currentProject()[list].length >= LIMITS[list];
  if (full) notify({ severity: 'error', title: `A project holds at most ${LIMITS[list]} ${list}.` });
  return full;
}

function connection(from: string, to: string): { label: string; element: string; edit: Edit } {
  const { connector } = useCanvasStore.getState();
  const id = randomId();
  if (connector === 'sightline') {
    return { label: 'Add sightline', element: elementId('sightline', id), edit: addSightline({ id, from, to }) };
  }
  const edit = addRoute({ id, from, to, oneWay: connector === 'one-way' });
  return { label: 'Add route', element: elementId('route', id), edit };
}

export function drawConnection(from: string, to: string): void {
  if (isFull('routes')) return;
  const { label, element, edit } = connection(from, to);
  commit(label, keepingStoreys(edit));
  select([element]);
}

/** What a new bubble must keep clear of. Under all storeys, that is every bubble. */
const shownPart = (storey = useCanvasStore.getState().storey): Project =>
  planOfStorey(withStoreys(currentProject()), storey);

/** A storey with nothing on it yet takes the zones of the others. */
const zoneOfNewAt = (at: Point): string | undefined =>
  zoneAt(zoneOutlinesOf(shownPart()), at) ??
  (useCanvasStore.getState().storey ? zoneAt(zoneOutlinesOf(currentProject()), at) : undefined);

/**
 * Adds a bubble on the shown storey, and asks for its name. Drawn out of another bubble, it is joined to that one and
 * shares its zone.
 */
export function drawBubble(at: Point, from?: string): void {
  if (isFull('bubbles') || (from !== undefined && isFull('routes'))) return;
  const project = currentProject();
  const id = randomId();
  const zone = project.bubbles.find((bubble) => bubble.id === from)?.zone ?? zoneOfNewAt(at);
  const storey = spaceOfZone(project, zone) === 'land' ? undefined : useCanvasStore.getState().storey;
  const add = addBubble({
    id,
    ...(useLayoutStore.getState().snap ? onGridOf(project, zone, at) : at),
    ...(project.bubbles.length === 0 ? { kind: 'start', label: 'Start' } : { label: 'New place' }),
    radius: usualRadiusIn(project, zone),
    ...(zone !== undefined && { zone }),
  });
  const joined = from === undefined ? add : together(add, connection(from, id).edit);
  commit('Add bubble', storey === undefined ? joined : together(joined, putOnStoreys(new Map([[id, storey]]))));
  showStoreyOf([elementId('bubble', id)]);
  select([elementId('bubble', id)]);
  setRenaming(elementId('bubble', id));
}

const hasRoom = (discs: readonly Disc[], at: Point, radiusM: number, space: Space): boolean =>
  discs.every((disc) => distance(disc, at) >= disc.radius + radiusM + CLEARANCE_M * scaleOf(space).gap);

/** The nearest point to `centre` with room for something round, which is a new bubble unless it has a radius. */
export function freePlaceNear(centre: Point, radiusM?: number, suits?: (at: Point) => boolean): Point {
  const [discs, space] = [shownPart().bubbles.map(discOf), spaceOfZone(currentProject(), zoneOfNewAt(centre))];
  return cheapestPointNear(centre, (at, offsetM) =>
    hasRoom(discs, at, radiusM ?? SPACE_SIZES[space].radiusM, space) && (suits?.(at) ?? true) ? offsetM : Infinity,
  );
}

/** Adds a bubble joined to another: straight on from that one's routes, or as near to that as there is room. */
export function growBubble(from: string): void {
  const { bubbles, routes } = currentProject();
  const parent = bubbles.find(({ id }) => id === from);
  if (!parent) return;
  const space = spaceOfZone(currentProject(), parent.zone);
  const { radiusM } = SPACE_SIZES[space];
  const arrival = routes.find((route) => route.from === from || route.to === from);
  const behind = bubbles.find(({ id }) => id === (arrival?.from === from ? arrival.to : arrival?.from));
  const onward = behind ? angleOf(squaredIn(space, offsetOf(discOf(behind), discOf(parent)))) : 0;
  const [turns, gapM] = space === 'land' ? [GROWING_TURNS, GROWN_ROUTE_M] : [SQUARE_TURNS, usualGapIn(space)];
  const places = turns.map((turn) =>
    moved(discOf(parent), heading(onward + (turn * Math.PI) / 6), parent.radius + gapM + radiusM),
  );
  const level = shownPart(useCanvasStore.getState().storey ?? currentStoreys().get(from));
  const routeAt = routeFinderOf(level);
  const isFree = (at: Point): boolean =>
    hasRoom(level.bubbles.map(discOf), at, radiusM, space) && !routeAt(at, radiusM);
  drawBubble(places.find(isFree) ?? freePlaceNear(places[0]), from);
  reveal(selectedElements());
}
