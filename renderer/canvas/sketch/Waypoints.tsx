import type { ReactElement } from 'react';
import type { Point } from '../../../shared/geometry/plane';
import { insertWaypoint, moveWaypoint, removeWaypoint } from '../../../shared/project/edits/routes';
import type { Route } from '../../../shared/project/schema';
import { commit } from '../../store/projectStore';
import { pointAlong, rimToRim, SAMPLES_PER_SPAN, type Disc } from '../curve';
import { useDragEdit } from '../gestures/useDragEdit';
import { Knob } from './Knob';

interface WaypointsProps {
  route: Route;
  /** From centre to centre. */
  curve: Point[];
  from: Disc;
  to: Disc;
}

/** A handle on each waypoint, and a fainter one on each span, which a drag turns into a waypoint. */
export function Waypoints({ route, curve, from, to }: WaypointsProps): ReactElement {
  const startDrag = useDragEdit();
  const spanCount = route.waypoints.length + 1;
  const spans = Array.from({ length: spanCount }, (_, span) =>
    spanCount === 1 ? curve : curve.slice(span * SAMPLES_PER_SPAN, (span + 1) * SAMPLES_PER_SPAN + 1),
  );
  return (
    <>
      {spans.map((span, index) => (
        <Knob
          key={index}
          at={pointAlong(rimToRim(span, from, to), 0.5)}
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
