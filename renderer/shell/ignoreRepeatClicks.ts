const PARTS_OF_A_CLICK = ['mousedown', 'mouseup', 'click', 'dblclick'] as const;
const BUTTONS = 'button, [role=button], [role=option], [role^=menuitem]';
/** Each click on these is meant, as on Undo. */
const REPEATING = '[data-repeats=true]';

/**
 * From now on, a double click presses a button once. Its second half neither presses it again, nor reaches whatever
 * has come to lie under the pointer.
 */
export function ignoreRepeatClicks(): void {
  let firstPressed: Element | null = null;
  let pointerId = 0;
  window.addEventListener('pointerdown', (event) => (pointerId = event.pointerId), { capture: true });
  function intercept(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest(BUTTONS) : null;
    // The system counts the clicks, at the speed that the user has set.
    if (event.detail < 2) {
      if (event.type === 'mousedown') firstPressed = button;
    } else if (button !== firstPressed || (button && event.type !== 'dblclick' && !button.matches(REPEATING))) {
      event.preventDefault();
      event.stopPropagation();
      // A pointer's events come first and are not counted, so whatever they have begun is called off.
      if (event.type === 'mousedown')
        event.target?.dispatchEvent(new PointerEvent('pointercancel', { bubbles: true, pointerId }));
    }
  }
  for (const type of PARTS_OF_A_CLICK) window.addEventListener(type, intercept, { capture: true });
}
