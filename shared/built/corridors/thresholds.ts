import { isGated } from '../../flow/ways';
import type { GraphEdge } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { ROOM } from '../../vocabulary/builtKinds';
import type { DoorwayForm } from '../../vocabulary/builtWords';
import type { BuiltSketch, BuiltWay } from '../plan/builtSketch';
import { doorwayOn, type Opening } from '../plan/floorPlan';
import { lengthOfSpan, type Grid, type Span } from '../plan/grid';
import { passageIdOf, roomIdOf } from '../rooms/divideRooms';

/** A navigation mesh that is baked out of doors is coarse, and closes any narrower door. */
const OPEN_AIR_DOOR_M = 2.6;
const WIDEST_THRESHOLD_M = 20;

/** The passage whose attributes a way is built by: its leader's, if it has a twin. */
export function passageOfWay(graph: Graph, { ways, twins }: BuiltSketch, way: BuiltWay): GraphEdge | undefined {
  const leader = twins.leaderOf(way.id);
  return graph.edge(passageIdOf(leader === way.id ? way : (ways.find(({ id }) => id === leader) ?? way)));
}

/** A door of a way. The one that is its threshold must be able to hold a gate, if it is locked or leads one way. */
export function doorOfWay(
  grid: Grid,
  graph: Graph,
  way: BuiltWay,
  span: Span,
  form: DoorwayForm,
  isThreshold: boolean,
): Opening {
  const needsFrame =
    isThreshold &&
    form === 'none' &&
    (way.oneWay || isGated(way) || lengthOfSpan(span) * grid.gridM > WIDEST_THRESHOLD_M);
  const isOutdoors = [way.from, way.to].every(
    ({ id, space }) => space === 'land' || ROOM.cover(graph.node(roomIdOf(id))) !== 'roof',
  );
  return doorwayOn(
    grid,
    span,
    needsFrame ? 'arch' : !isThreshold && form === 'secret' ? 'door' : form,
    isOutdoors ? OPEN_AIR_DOOR_M : 0,
  );
}
