import { gapTo } from '../geometry/capsule';
import { signedDistance, type Point } from '../geometry/plane';
import { Polyline } from '../geometry/polyline';
import type { Graph } from '../graph/graph';
import { groundCoveredBy } from '../land/settlements/buildSettlements';
import type { Corridor, Ground } from '../land/shapes/features';
import { markersOf } from '../scene/markers';
import type { Scene } from '../scene/scene';
import { nodesOf } from '../vocabulary/kind';
import { BRIDGE, PAINTED_WALL, TOWER } from '../vocabulary/pieceKinds';
import type { Fault } from './fault';

/** A fault may show this far from what caused it. */
const REACH_M = { spot: 8, line: 1.5 };

/** Whether a painted wall, or the tower or bridge that came of a stroke, accounts for a fault. */
export function isBuiltByHand(
  fault: Fault,
  graph: Graph,
  { grounds, corridors, scene }: { grounds: Ground[]; corridors: Corridor[]; scene: Scene },
): boolean {
  const works = nodesOf(graph, PAINTED_WALL, TOWER, BRIDGE).flatMap(groundCoveredBy);
  if (works.length === 0) return false;
  const isObstructed = (line: readonly Point[]): boolean =>
    new Polyline(line, 1).points.some((point) => gapTo(works, point) < REACH_M.line);
  if ('sightline' in fault) {
    const view = markersOf(scene, 'sightline').find(({ id }) => id === fault.sightline);
    return fault.kind === 'view-blocked' && !!view && isObstructed([view.a, view.b].map(([x, , y]) => ({ x, y })));
  }
  if (gapTo(works, { x: fault.at.x, y: fault.at.z }) < REACH_M.spot) return true;
  if (fault.kind === 'blocked')
    return corridors.some(({ way, stations }) => way === fault.way && isObstructed(stations));
  // A bridge with one end on a ground lets the player out, however far off the leak is noticed.
  const outline = grounds.find(({ bubble }) => bubble === fault.bubble)?.outline;
  return nodesOf(graph, BRIDGE).some((bridge) => {
    const sides = groundCoveredBy(bridge).map(({ from }) => outline && signedDistance(outline, from.x, from.y) < 0);
    return sides.includes(true) && sides.includes(false);
  });
}
