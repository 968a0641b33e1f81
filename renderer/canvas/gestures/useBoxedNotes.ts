import { useReactFlow, type ReactFlowProps } from '@xyflow/react';
import { useRef, type MouseEvent } from 'react';
import type { Point } from '../../../shared/geometry';
import { elementId } from '../../../shared/graph';
import { currentProject } from '../../store/projectStore';
import { select, selectedElements } from '../../store/selectionStore';

/** React Flow's box selects only what React Flow draws. This adds the sticky notes that lie in it. */
export function useBoxedNotes(): Pick<ReactFlowProps, 'onSelectionStart' | 'onSelectionEnd'> {
  const { screenToFlowPosition } = useReactFlow();
  const corner = useRef<Point>({ x: 0, y: 0 });
  const placeOf = ({ clientX: x, clientY: y }: MouseEvent): Point => screenToFlowPosition({ x, y });
  return {
    onSelectionStart: (event) => void (corner.current = placeOf(event)),
    onSelectionEnd(event) {
      const [from, to] = [corner.current, placeOf(event)];
      const isBoxed = ({ x, y }: Point): boolean => (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
      const notes = currentProject().stickyNotes.filter(isBoxed);
      select([...selectedElements(), ...notes.map(({ id }) => elementId('stickyNote', id))]);
    },
  };
}
