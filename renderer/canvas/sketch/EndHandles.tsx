import type { ReactElement } from 'react';
import { distance, type Point } from '../../../shared/geometry/plane';
import type { Edit } from '../../../shared/project/edit';
import { changeFields } from '../../../shared/project/edits/change';
import type { Route, Sightline } from '../../../shared/project/schema';
import { currentProject } from '../../store/projectStore';
import { useDragEdit } from '../gestures/useDragEdit';
import { Anchor } from '../marks';
import { discOf } from './sketchElements';

interface EndHandlesProps {
  list: 'routes' | 'sightlines';
  element: Route | Sightline;
  /** From rim to rim. */
  line: readonly Point[];
}

/** Dragging an end takes it to the bubble nearest the pointer. */
export function EndHandles({ list, element, line }: EndHandlesProps): ReactElement[] {
  const startDrag = useDragEdit();

  function reconnect(end: 'from' | 'to', pointer: Point): Edit {
    const others = currentProject().bubbles.filter(({ id }) => id !== element[end === 'from' ? 'to' : 'from']);
    const gapsM = others.map((bubble) => distance(discOf(bubble), pointer) - bubble.radius);
    return changeFields(list, [element.id], { [end]: others[gapsM.indexOf(Math.min(...gapsM))].id });
  }

  return (['from', 'to'] as const).map((end) => (
    <Anchor key={end} at={line[end === 'from' ? 0 : line.length - 1]} className="handle">
      <div
        className="knob end nopan"
        data-end={end}
        title="Drag to another bubble"
        onPointerDown={(press) => startDrag(press, 'Reconnect', (pointer) => reconnect(end, pointer))}
      />
    </Anchor>
  ));
}
