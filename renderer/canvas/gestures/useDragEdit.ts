import { useReactFlow } from '@xyflow/react';
import type { PointerEvent } from 'react';
import type { Point } from '../../../shared/geometry';
import type { Edit } from '../../../shared/project';
import { dragEdit } from '../../ui/dragEdit';

type StartDrag = (press: PointerEvent, label: string, editAt: (pointerM: Point, pressedM: Point) => Edit) => void;

/** A drag in the metres of the canvas. */
export function useDragEdit(): StartDrag {
  const { screenToFlowPosition } = useReactFlow();
  return (press, label, editAt) => {
    const pressedM = screenToFlowPosition({ x: press.clientX, y: press.clientY });
    dragEdit(press, label, (pointerPx) => editAt(screenToFlowPosition(pointerPx), pressedM));
  };
}
