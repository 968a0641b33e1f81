import { signedDistance, type Point } from '../geometry/plane';
import { Polyline } from '../geometry/polyline';
import type { Graph } from '../graph/graph';
import { coverOf } from '../land/settlements/buildSettlements';
import { gapTo, piecesOf } from '../land/settlements/pieces';
import type { Corridor, Ground, View } from '../land/shapes/features';
import type { Fault } from './findFaults';

/** A fault may show this far from what caused it. */
const REACH_M = { spot: 8, line: 1.5 };

/** Whether a painted wall, or the tower or bridge that came of a stroke, accounts for a fault. */
export function isBuiltByHand(
  fault: Fault,
  graph: Graph,
  { grounds, corridors, views }: { grounds: Ground[]; corridors: Corridor[]; views: View[] },
): boolean {
  const works = piecesOf(graph, 'wall', 'tower', 'bridge').flatMap(coverOf);
  if (works.length === 0) return false;
  const isObstructed = (line: readonly Point[]): boolean =>
    new Polyline(line, 1).points.some((point) => gapTo(works, point) < REACH_M.line);
  if ('sightline' in fault) {
    const view = views.find(({ sightline }) => sightline === fault.sightline);
    return (
      fault.kind === 'view-blocked' && !!view && isObstructed([view.eye, view.target].map(([x, , y]) => ({ x, y })))
    );
  }
  if (gapTo(works, { x: fault.at.x, y: fault.at.z }) < REACH_M.spot) return true;
  if (fault.kind === 'blocked')
    return corridors.some(({ way, stations }) => way === fault.way && isObstructed(stations));
  // A bridge with one end on a ground lets the player out, however far off the leak is noticed.
  const outline = grounds.find(({ bubble }) => bubble === fault.bubble)?.outline;
  return piecesOf(graph, 'bridge').some((bridge) => {
    const sides = coverOf(bridge).map(({ from }) => outline && signedDistance(outline, from.x, from.y) < 0);
    return sides.includes(true) && sides.includes(false);
  });
}
