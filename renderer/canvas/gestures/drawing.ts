import { discOf } from '../../../shared/drawing/bubbles';
import type { Disc } from '../../../shared/geometry/discs';
import { angleOf, distance, heading, moved, offsetOf, type Point } from '../../../shared/geometry/plane';
import { cheapestPointNear } from '../../../shared/geometry/separate';
import { elementId } from '../../../shared/graph/elementId';
import type { Edit } from '../../../shared/project/edit';
import { addBubble, addRoute, addSightline } from '../../../shared/project/edits/add';
import { together } from '../../../shared/project/edits/change';
import { LIMITS } from '../../../shared/project/schema';
import { DEFAULT_RADIUS_M } from '../../../shared/vocabulary/flowKinds';
import { randomId } from '../../elements/randomId';
import { reveal } from '../../elements/reveal';
import { setRenaming, useCanvasStore } from '../../store/canvasStore';
import { notify } from '../../store/noticeStore';
import { commit, currentProject } from '../../store/projectStore';
import { select, selectedElements } from '../../store/selectionStore';
import { routeFinderOf } from './dropping';
import { zoneAt, zoneOutlinesOf } from './zoneOutlines';

const CLEARANCE_M = 25;
const GROWN_ROUTE_M = 45;
/** In twelfths of a circle from straight on, in the order that they are tried. */
const GROWING_TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5];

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
  commit(label, edit);
  select([element]);
}

/** Adds a bubble and asks for its name. Drawn out of another bubble, it is joined to that one and shares its zone. */
export function drawBubble(at: Point, from?: string): void {
  if (isFull('bubbles') || (from !== undefined && isFull('routes'))) return;
  const { bubbles } = currentProject();
  const id = randomId();
  const zone = bubbles.find((bubble) => bubble.id === from)?.zone ?? zoneAt(zoneOutlinesOf(currentProject()), at);
  const role = bubbles.length === 0 ? { kind: 'start', label: 'Start' } : { label: 'New place' };
  const add = addBubble({ id, ...at, ...role, ...(zone !== undefined && { zone }) });
  commit('Add bubble', from === undefined ? add : together(add, connection(from, id).edit));
  select([elementId('bubble', id)]);
  setRenaming(elementId('bubble', id));
}

const hasRoom = (discs: readonly Disc[], at: Point, radiusM: number): boolean =>
  discs.every((disc) => distance(disc, at) >= disc.radius + radiusM + CLEARANCE_M);

/** The nearest point to `centre` with room for something round. */
export function freePlaceNear(centre: Point, radiusM = DEFAULT_RADIUS_M, suits?: (at: Point) => boolean): Point {
  const discs = currentProject().bubbles.map(discOf);
  return cheapestPointNear(centre, (at, offsetM) =>
    hasRoom(discs, at, radiusM) && (suits?.(at) ?? true) ? offsetM : Infinity,
  );
}

/** Adds a bubble joined to another: straight on from that one's routes, or as near to that as there is room. */
export function growBubble(from: string): void {
  const project = currentProject();
  const discs = new Map(project.bubbles.map((bubble) => [bubble.id, discOf(bubble)]));
  const parent = discs.get(from);
  if (!parent) return;
  const arrival = project.routes.find((route) => route.from === from || route.to === from);
  const behind = arrival && discs.get(arrival.from === from ? arrival.to : arrival.from);
  const onward = behind ? angleOf(offsetOf(behind, parent)) : 0;
  const places = GROWING_TURNS.map((turn) =>
    moved(parent, heading(onward + (turn * Math.PI) / 6), parent.radius + GROWN_ROUTE_M + DEFAULT_RADIUS_M),
  );
  const routeAt = routeFinderOf(project);
  const isFree = (at: Point): boolean =>
    hasRoom([...discs.values()], at, DEFAULT_RADIUS_M) && !routeAt(at, DEFAULT_RADIUS_M);
  drawBubble(places.find(isFree) ?? freePlaceNear(places[0]), from);
  reveal(selectedElements());
}
