import { curveOf, discOf, isRouteSpan, lineSpansOf, STEPS_PER_STOP } from '../../../shared/drawing';
import { distanceToSegment, type Point } from '../../../shared/geometry';
import type { Bubble, Project } from '../../../shared/project';
import { zoneAt, type ZoneOutline } from './zoneOutlines';

/** How much further from the rest of its zone a bubble of land must be pulled before it leaves. */
const TEAR_OFF_M = 60;

/** The zone of a bubble that is dragged to a point. `outlines` are those of the bubbles that stay. */
export function zoneAfterMove(
  bubble: Bubble,
  to: Point,
  outlines: readonly ZoneOutline[],
  scale: number,
): string | undefined {
  const from = discOf(bubble);
  const own = outlines.find(({ zone }) => zone === bubble.zone);
  const entered = zoneAt(outlines, to);
  // Outlines overlap, so lying in one is no sign of belonging to it. Crossing into it is.
  if (entered !== undefined && entered !== zoneAt(outlines, from)) return entered;
  const isTornOff = own && own.distanceM(to) > Math.max(0, own.distanceM(from)) + TEAR_OFF_M * scale;
  return isTornOff ? entered : bubble.zone;
}

export interface RouteHit {
  route: string;
  waypointsBefore: number;
}

/** Makes the function that finds the nearest route within reach of a point, as the routes are drawn. */
export function routeFinderOf(project: Project): (point: Point, reachM: number) => RouteHit | undefined {
  const curves = lineSpansOf(project)
    .filter(isRouteSpan)
    .map((span) => ({ route: span.element, curve: curveOf(span) }));
  return ({ x, y }, reachM) => {
    let [hit, nearestM]: [RouteHit | undefined, number] = [undefined, reachM];
    for (const { route, curve } of curves) {
      for (let at = 0; at + 1 < curve.length; at++) {
        const gapM = distanceToSegment(curve[at], curve[at + 1], x, y);
        if (gapM >= nearestM) continue;
        nearestM = gapM;
        hit = { route: route.id, waypointsBefore: Math.floor(at / STEPS_PER_STOP) };
      }
    }
    return hit;
  };
}
