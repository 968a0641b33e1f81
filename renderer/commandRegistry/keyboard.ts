import type { Command } from './command';
import { allCommands, isEnabled, runCommand } from './registry';
import { commandForKeys } from './shortcuts';

const POPUPS = '[role=dialog], [role=alertdialog], [role=menu]';
const TEXT_FIELDS = 'input, textarea';

/** Whether the focused element has its own use for the key. */
function ownsKey(target: Element, { key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (target.matches(TEXT_FIELDS)) return true;
  if (target.matches('select')) return !ctrlKey && !metaKey && key !== 'Escape';
  return key === 'Enter' && target.matches('button:focus-visible, a, summary');
}

/** Whether a key that has risen this far is still free: no control has used it, and none is being typed into. */
export const isStray = (press: KeyboardEvent): boolean =>
  !press.defaultPrevented &&
  press.target instanceof Element &&
  !press.target.closest(POPUPS) &&
  !ownsKey(press.target, press);

/** In the workbench, no key is meant for the sketch or what is selected in it. */
const isAimedElsewhere = ({ menu, offeredOn }: Command, target: Element | null): boolean =>
  Boolean(target?.closest('.workbench')) && (menu === 'Sketch' || offeredOn !== undefined);

function mayTake(command: Command, target: Element, press: KeyboardEvent): boolean {
  if (isAimedElsewhere(command, target)) return false;
  if (command.onCanvasOnly) return target.matches('body, .canvas') && isEnabled(command);
  return command.worksInFields === true || !ownsKey(target, press);
}

function takeClipboardEvent(event: ClipboardEvent): void {
  const isCopyingText = event.type === 'copy' && getSelection()?.isCollapsed === false;
  if (isCopyingText || !event.clipboardData || document.activeElement?.closest(`${TEXT_FIELDS}, ${POPUPS}`)) return;
  const command = allCommands().find(({ clipboardEvent }) => clipboardEvent === event.type);
  if (!command || !isEnabled(command) || isAimedElsewhere(command, document.activeElement)) return;
  event.preventDefault();
  void runCommand(command, event.clipboardData);
}

export function listenForShortcuts(): void {
  for (const type of ['cut', 'copy', 'paste'] as const) document.addEventListener(type, takeClipboardEvent);
  window.addEventListener('keydown', (event) => {
    const { target } = event;
    if (event.defaultPrevented || !(target instanceof Element) || target.closest(POPUPS)) return;
    const command = commandForKeys(allCommands(), event);
    if (!command || command.clipboardEvent || !mayTake(command, target, event)) return;
    event.preventDefault();
    if (!event.repeat || command.repeats) void runCommand(command);
  });
}
