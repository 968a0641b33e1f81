import { create } from 'zustand';
import { discOf, planOfStorey, withStoreys } from '../../../shared/drawing';
import { storeysOfSketch } from '../../../shared/flow';
import { moved, offsetOf, type Point } from '../../../shared/geometry';
import { elementId } from '../../../shared/graph';
import {
  changeFields,
  LIMITS,
  moveBubbles,
  scaleOfZone,
  splitRoute,
  together,
  type Edit,
} from '../../../shared/project';
import { randomId } from '../../elements/randomId';
import { useLayoutStore } from '../../store/layoutStore';
import { beginGesture, currentProject } from '../../store/projectStore';
import { highlight } from '../../store/selectionStore';
import { MANY_BUBBLES } from '../layout/sketchElements';
import { routeFinderOf, zoneAfterMove, type RouteHit } from './dropping';
import { onGridOf, snapped, type Guide } from './snap';
import { zoneOutlinesOf } from './zoneOutlines';

const SNAP_PX = 5;
/** A bubble snaps only to those that are near enough to be compared with it by eye. */
const SNAP_RANGE_PX = 400;

export const useGuideStore = create<{ guides: readonly Guide[] }>(() => ({ guides: [] }));

export interface BubbleDrag {
  /** Follows the centre of the bubble that is held. The others keep their distance from it. */
  moveTo(centres: ReadonlyMap<string, Point>, zoom: number): void;
  drop(): void;
}

/** One gesture that moves bubbles, snaps them, changes their zones and, on a route, splits it. */
export function beginBubbleDrag(heldId: string, ids: readonly string[]): BubbleDrag {
  const gesture = beginGesture('Move', { defersWork: currentProject().bubbles.length > MANY_BUBBLES });
  const project = currentProject();
  const moving = project.bubbles.filter(({ id }) => ids.includes(id));
  const staying = project.bubbles.filter(({ id }) => !ids.includes(id));
  const held = moving.find(({ id }) => id === heldId) ?? moving[0];
  // What lies on other storeys can be lined up with, but not dropped into.
  const level = {
    ...project,
    bubbles: planOfStorey(withStoreys(project), storeysOfSketch(project).get(held.id) ?? 0).bubbles,
  };
  const outlines = zoneOutlinesOf({ ...level, bubbles: level.bubbles.filter(({ id }) => !ids.includes(id)) });
  const { size } = scaleOfZone(project, held.zone);
  // A zone that moves whole stays whole.
  const free = moving.filter(
    ({ zone }) => moving.length === 1 || zone === undefined || outlines.some((each) => each.zone === zone),
  );
  // Only a bubble without routes splits one, or tidying a diagram would rewire it.
  const isLoose = moving.length === 1 && !project.routes.some(({ from, to }) => from === held.id || to === held.id);
  const routeAt = isLoose && project.routes.length < LIMITS.routes ? routeFinderOf(level) : undefined;
  let last: { edit: Edit; hit: RouteHit | undefined } | undefined;
  let waiting: { pointer: Point; zoom: number } | undefined;

  function catchUp(): void {
    if (!waiting || !gesture.isActive()) return;
    const { pointer, zoom } = waiting;
    waiting = undefined;
    const near = staying
      .map(discOf)
      .filter(({ x, y }) => Math.hypot(x - pointer.x, y - pointer.y) * zoom < SNAP_RANGE_PX);
    const { at, guides } = useLayoutStore.getState().snap
      ? snapped(pointer, near, SNAP_PX / zoom, onGridOf(project, held.zone, pointer))
      : { at: pointer, guides: [] };
    const shift = offsetOf(discOf(held), at);
    const placed = new Map(moving.map((bubble) => [bubble.id, moved(discOf(bubble), shift, 1)]));
    const rezoned = free.flatMap((bubble) => {
      const zone = zoneAfterMove(bubble, moved(discOf(bubble), shift, 1), outlines, size);
      return zone === bubble.zone ? [] : [changeFields('bubbles', [bubble.id], { zone })];
    });
    last = { edit: together(moveBubbles(placed), ...rezoned), hit: routeAt?.(at, held.radius / 2) };
    gesture.update(last.edit);
    highlight(last.hit ? [elementId('route', last.hit.route)] : []);
    useGuideStore.setState({ guides });
  }

  return {
    moveTo(centres, zoom) {
      const pointer = centres.get(held.id);
      if (!pointer) return;
      waiting = { pointer, zoom };
      // The pointer is heard in the task that paints the frame, which among many bubbles has enough to do.
      if (gesture.defersWork) setTimeout(catchUp);
      else catchUp();
    },
    drop() {
      catchUp();
      if (last?.hit)
        gesture.update(together(last.edit, splitRoute(last.hit.route, held.id, last.hit.waypointsBefore, randomId())));
      gesture.finish();
      highlight([]);
      useGuideStore.setState({ guides: [] });
    },
  };
}
