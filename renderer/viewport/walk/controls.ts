import { isStray } from '../../commandRegistry/keyboard';
import { useWalkFrames } from './frames';
import type { Walk } from './Walk';

const LOOK_RAD_PER_PX = 0.0024;

/** Gives a walk the keys and the pointer of an element, and runs its clock. Returns what ends that. */
export function connectControls(walk: Walk, element: HTMLElement, onStop: () => void): () => void {
  const life = new AbortController();
  const { signal } = life;
  const isLocked = (): boolean => document.pointerLockElement === element;

  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === 'Tab') return;
    // Every other key is the walk's, so that a stray one cannot edit the sketch.
    event.preventDefault();
    if (event.key === 'Escape') onStop();
    else walk.press(event);
  }

  /** After a click on a button or a menu, the player's next step takes the keyboard back. */
  function resume(event: KeyboardEvent): void {
    if (!/^(Key|Arrow)/.test(event.code) || event.ctrlKey || event.metaKey || event.altKey || !isStray(event)) return;
    element.focus();
    press(event);
  }

  function look({ movementX, movementY, buttons }: MouseEvent): void {
    if (isLocked() || buttons === 1) walk.look(movementX * LOOK_RAD_PER_PX, -movementY * LOOK_RAD_PER_PX);
  }

  // Where the lock is refused, dragging and the arrow keys still turn.
  const lock = (): void => void Promise.resolve(element.requestPointerLock()).catch(() => undefined);

  element.addEventListener('keydown', press, { signal });
  document.addEventListener('keydown', resume, { signal });
  element.addEventListener('keyup', (event) => walk.release(event), { signal });
  element.addEventListener('blur', () => walk.releaseAll(), { signal });
  element.addEventListener('mousemove', look, { signal });
  element.addEventListener('click', lock, { signal });
  // A menu that closes gives the focus back to its button, and the walk must come after that.
  const focusTimer = window.setTimeout(() => element.focus());

  let request = requestAnimationFrame(function tick(nowMs) {
    walk.advanceTo(nowMs);
    useWalkFrames.setState((count) => count + 1);
    request = requestAnimationFrame(tick);
  });

  return () => {
    life.abort();
    clearTimeout(focusTimer);
    cancelAnimationFrame(request);
    if (isLocked()) document.exitPointerLock();
  };
}
