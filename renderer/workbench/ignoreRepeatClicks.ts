const PARTS_OF_A_CLICK = ['mousedown', 'click', 'dblclick'] as const;

/** For a button that gives way to other controls: the rest of a double click must not press what has come in its place. */
export function ignoreRepeatClicks(): void {
  const watch = new AbortController();
  const intercept = (event: MouseEvent): void => {
    // The system counts the clicks, at the speed that the user has set.
    if (event.detail < 2) return watch.abort();
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of PARTS_OF_A_CLICK)
    window.addEventListener(type, intercept, { capture: true, signal: watch.signal });
}
