import { useReactFlow, useViewportStore } from '@xyflow/react';
import type { ReactElement } from 'react';
import { discOf, planOfStorey, withStoreys } from '../../../shared/drawing';
import { keepingStoreys } from '../../../shared/flow';
import { direction, distance, moved, type Point } from '../../../shared/geometry';
import { localIdOf } from '../../../shared/graph';
import { changeFields, type Bubble, type Edit, type Route, type Sightline } from '../../../shared/project';
import { useCanvasStore } from '../../store/canvasStore';
import { currentProject } from '../../store/projectStore';
import { useDragEdit } from '../gestures/useDragEdit';
import { Knob, KNOB_CLEARANCE_PX } from './Knob';

interface EndHandlesProps {
  list: 'routes' | 'sightlines';
  element: Route | Sightline;
  bubbles: Record<'from' | 'to', Bubble>;
  /** From rim to rim. */
  line: readonly Point[];
}

/** The id of the bubble whose row of a list is at a point of the screen. */
function bubbleListedAt({ x, y }: Point): string | undefined {
  const row = document.elementsFromPoint(x, y).find(({ classList }) => classList.contains('storey-row'));
  const element = row?.closest<HTMLElement>('.react-flow__node')?.dataset.id;
  return element && localIdOf(element);
}

/** Dragging an end takes it to the row under the pointer, or else to the nearest bubble on the shown storey. */
export function EndHandles({ list, element, bubbles, line }: EndHandlesProps): ReactElement[] {
  const startDrag = useDragEdit();
  const { flowToScreenPosition } = useReactFlow();
  const leastOutM = useViewportStore(({ transform }) => (KNOB_CLEARANCE_PX + 1) / transform[2]);

  /** On the rim, or clear of a bubble that is too small to share. */
  function placeOf(end: 'from' | 'to'): Point {
    const [centre, tip] = [discOf(bubbles[end]), line[end === 'from' ? 0 : line.length - 1]];
    return centre.radius < leastOutM ? moved(centre, direction(centre, tip), leastOutM) : tip;
  }

  function reconnect(end: 'from' | 'to', pointer: Point): Edit {
    const shown = planOfStorey(withStoreys(currentProject()), useCanvasStore.getState().storey).bubbles;
    const others = [bubbles[end], ...shown].filter(({ id }) => id !== element[end === 'from' ? 'to' : 'from']);
    const gapsM = others.map((bubble) => distance(discOf(bubble), pointer) - bubble.radius);
    const listed = bubbleListedAt(flowToScreenPosition(pointer));
    const { id } = others.find((bubble) => bubble.id === listed) ?? others[gapsM.indexOf(Math.min(...gapsM))];
    const fields = { [end]: id, ...(id !== element[end] && { [`${end}Door`]: undefined }) };
    // A bubble that changed storey would move the rows under the pointer.
    return keepingStoreys(changeFields(list, [element.id], fields));
  }

  return (['from', 'to'] as const).map((end) => (
    <Knob
      key={end}
      at={placeOf(end)}
      kind="end"
      data-end={end}
      title="Drag to another bubble"
      onPointerDown={(press) => startDrag(press, 'Reconnect', (pointer) => reconnect(end, pointer))}
    />
  ));
}
