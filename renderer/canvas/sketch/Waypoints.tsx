import type { ReactElement } from 'react';
import { curveOf, lineOf, STEPS_PER_STOP, type LineSpan } from '../../../shared/drawing';
import { pointAlong } from '../../../shared/geometry';
import { insertWaypoint, moveWaypoint, removeWaypoint, type Route } from '../../../shared/project';
import { commit } from '../../store/projectStore';
import { useDragEdit } from '../gestures/useDragEdit';
import { Knob } from './Knob';

/** A handle on each waypoint, and a fainter one on each stretch between, which a drag turns into a waypoint. */
export function Waypoints({ span }: { span: LineSpan<Route> }): ReactElement {
  const startDrag = useDragEdit();
  const [route, curve] = [span.element, curveOf(span)];
  const stretches =
    route.waypoints.length === 0
      ? [curve]
      : Array.from({ length: route.waypoints.length + 1 }, (_, at) =>
          curve.slice(at * STEPS_PER_STOP, (at + 1) * STEPS_PER_STOP + 1),
        );
  return (
    <>
      {stretches.map((stretch, index) => (
        <Knob
          key={index}
          at={pointAlong(lineOf(span, stretch), 0.5)}
          kind="bend"
          title="Drag to bend the route"
          onPointerDown={(press) => startDrag(press, 'Add waypoint', (at) => insertWaypoint(route.id, index, at))}
        />
      ))}
      {route.waypoints.map(([x, y], index) => (
        <Knob
          key={index}
          at={{ x, y }}
          kind="waypoint"
          title="Drag to move, double-click to remove"
          onPointerDown={(press) => startDrag(press, 'Move waypoint', (at) => moveWaypoint(route.id, index, at))}
          onDoubleClick={(event) => {
            event.stopPropagation();
            commit('Remove waypoint', removeWaypoint(route.id, index));
          }}
        />
      ))}
    </>
  );
}
