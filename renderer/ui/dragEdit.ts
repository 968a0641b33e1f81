import type { PointerEvent as ReactPointerEvent } from 'react';
import { distance, type Point } from '../../shared/geometry';
import type { Edit } from '../../shared/project';
import { beginGesture } from '../store/projectStore';

const DRAG_THRESHOLD_PX = 2;

/**
 * Turns a press on a handle into one gesture. It listens on the window, since the edit may remove the handle. Where
 * `editAt` has no edit, the last one stands.
 */
export function dragEdit(
  press: ReactPointerEvent,
  label: string,
  editAt: (pointerPx: Point, pressedPx: Point) => Edit | undefined,
  onEnd?: () => void,
  { defersWork = false } = {},
): void {
  if (press.button !== 0) return;
  press.stopPropagation();
  const gesture = beginGesture(label, { defersWork });
  const listening = new AbortController();
  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', act: (event: PointerEvent) => void): void =>
    window.addEventListener(type, act, { signal: listening.signal });
  const pressedPx = { x: press.clientX, y: press.clientY };
  let hasMoved = false;

  function end(outcome: 'finish' | 'cancel'): void {
    gesture[outcome]();
    listening.abort();
    onEnd?.();
  }
  on('pointermove', ({ clientX: x, clientY: y }) => {
    hasMoved ||= distance({ x, y }, pressedPx) > DRAG_THRESHOLD_PX;
    const edit = hasMoved && editAt({ x, y }, pressedPx);
    if (edit) gesture.update(edit);
  });
  on('pointerup', () => end('finish'));
  on('pointercancel', () => end('cancel'));
}
