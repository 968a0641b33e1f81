import type { Point } from '../../../geometry/plane';
import type { Edit } from '../../schema';
import { assign } from '../change';
import { tidyCoordinate } from './move';

export const reverseRoutes =
  (ids: readonly string[]): Edit =>
  (draft) => {
    for (const route of draft.routes) {
      if (!ids.includes(route.id)) continue;
      [route.from, route.to] = [route.to, route.from];
      route.waypoints.reverse();
      const { fromDoor, toDoor, gate } = route;
      assign(route, {
        fromDoor: toDoor,
        toDoor: fromDoor,
        gate: gate === undefined ? undefined : Math.round(1000 - 10 * gate) / 10,
      });
    }
  };

const spliceWaypoints =
  (routeId: string, index: number, removed: number, added: readonly Point[]): Edit =>
  (draft) => {
    const waypoints = added.map(({ x, y }): [number, number] => [tidyCoordinate(x), tidyCoordinate(y)]);
    draft.routes.find(({ id }) => id === routeId)?.waypoints.splice(index, removed, ...waypoints);
  };

export const insertWaypoint = (routeId: string, index: number, at: Point): Edit =>
  spliceWaypoints(routeId, index, 0, [at]);

export const moveWaypoint = (routeId: string, index: number, to: Point): Edit =>
  spliceWaypoints(routeId, index, 1, [to]);

export const removeWaypoint = (routeId: string, index: number): Edit => spliceWaypoints(routeId, index, 1, []);

export const reverseSightlines =
  (ids: readonly string[]): Edit =>
  (draft) => {
    for (const line of draft.sightlines) if (ids.includes(line.id)) [line.from, line.to] = [line.to, line.from];
  };

/**
 * Leads a route through a bubble, after `waypointsBefore` of its waypoints. The old route becomes the second half and
 * keeps its labels and locks, so that a key is still spent only once.
 */
export const splitRoute =
  (routeId: string, through: string, waypointsBefore: number, firstHalfId: string): Edit =>
  (draft) => {
    const route = draft.routes.find(({ id }) => id === routeId);
    if (!route) return;
    const { requiresBack, link, duration, durationBack, notes, toDoor, gate, ...shared } = route;
    const waypoints = route.waypoints.splice(0, waypointsBefore);
    draft.routes.push({ ...shared, id: firstHalfId, to: through, label: '', labelBack: '', requires: '', waypoints });
    assign(route, { from: through, fromDoor: undefined, gate: undefined });
  };
