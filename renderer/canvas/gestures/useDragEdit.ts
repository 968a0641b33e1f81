import { useReactFlow } from '@xyflow/react';
import type { PointerEvent as ReactPointerEvent } from 'react';
import type { Point } from '../../../shared/geometry/plane';
import type { Edit } from '../../../shared/project/edit';
import { beginGesture } from '../../store/projectStore';

const DRAG_THRESHOLD_PX = 2;

type StartDrag = (press: ReactPointerEvent, label: string, editAt: (pointerM: Point, pressedM: Point) => Edit) => void;

/** Turns a press on a handle into one gesture. It listens on the window, since the edit may remove the handle. */
export function useDragEdit(): StartDrag {
  const { screenToFlowPosition } = useReactFlow();
  return (press, label, editAt) => {
    if (press.button !== 0) return;
    press.stopPropagation();
    const gesture = beginGesture(label);
    const listening = new AbortController();
    const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', act: (event: PointerEvent) => void): void =>
      window.addEventListener(type, act, { signal: listening.signal });
    const pressedM = screenToFlowPosition({ x: press.clientX, y: press.clientY });
    let hasMoved = false;

    on('pointermove', ({ clientX: x, clientY: y }) => {
      hasMoved ||= Math.hypot(x - press.clientX, y - press.clientY) > DRAG_THRESHOLD_PX;
      if (hasMoved) gesture.update(editAt(screenToFlowPosition({ x, y }), pressedM));
    });
    on('pointerup', () => {
      gesture.finish();
      listening.abort();
    });
    on('pointercancel', () => {
      gesture.cancel();
      listening.abort();
    });
  };
}
