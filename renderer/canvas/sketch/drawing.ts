import { distance, type Point } from '../../../shared/geometry/plane';
import type { Edit } from '../../../shared/project/edit';
import { addBubble, addRoute, addSightline } from '../../../shared/project/edits/add';
import { together } from '../../../shared/project/edits/change';
import { elementId } from '../../../shared/project/elementId';
import { DEFAULT_RADIUS_M, LIMITS } from '../../../shared/project/schema';
import { randomId } from '../../elements/randomId';
import { setRenaming, useCanvasStore } from '../../store/canvasStore';
import { notify } from '../../store/noticeStore';
import { commit, currentProject } from '../../store/projectStore';
import { select } from '../../store/selectionStore';
import { discOf } from './sketchElements';

const CLEARANCE_M = 25;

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
  const zone = bubbles.find((bubble) => bubble.id === from)?.zone;
  const role = bubbles.length === 0 ? { kind: 'start', label: 'Start' } : { label: 'New place' };
  const add = addBubble({ id, ...at, ...role, ...(zone !== undefined && { zone }) });
  commit('Add bubble', from === undefined ? add : together(add, connection(from, id).edit));
  select([elementId('bubble', id)]);
  setRenaming(elementId('bubble', id));
}

/** The first point on a spiral out from `centre` with room for a new bubble. */
export function freePlaceNear(centre: Point): Point {
  const discs = currentProject().bubbles.map(discOf);
  for (let turn = 0; ; turn += 0.4) {
    const at = { x: centre.x + 6 * turn * Math.cos(turn), y: centre.y + 6 * turn * Math.sin(turn) };
    if (discs.every((disc) => distance(disc, at) >= disc.radius + DEFAULT_RADIUS_M + CLEARANCE_M)) return at;
  }
}
