const PANES = '.top-bar, .dock, .timeline, .status-bar';
/** Where the work of a pane is done, if that is not at its first control. */
const HEART = '.canvas, .inspector input';
const CONTROL = ':is(button, input, select, [tabindex="0"]):not(:disabled, [tabindex="-1"])';
const FLASH = { outline: ['2px solid var(--accent)', '2px solid transparent'], outlineOffset: ['-2px', '-2px'] };
const FLASH_MS = 900;

/** Moves the keyboard's focus to the next open pane, or to the one before. */
export function focusPane(step: 1 | -1): void {
  const stops = [...document.querySelectorAll(PANES)].flatMap((pane) => {
    const target = pane.querySelector<HTMLElement>(HEART) ?? pane.querySelector<HTMLElement>(CONTROL);
    return target ? [{ pane, target }] : [];
  });
  const current = stops.findIndex(({ pane }) => pane.contains(document.activeElement));
  const next = stops.at((current < 0 ? Math.min(step, 0) : current + step) % stops.length);
  next?.target.focus();
  next?.pane.animate(FLASH, { duration: FLASH_MS, easing: 'ease-in' });
}
