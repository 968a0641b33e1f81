import type { Command } from './command';
import { allCommands, isEnabled, runCommand } from './registry';
import { matchesShortcut } from './shortcuts';

const OVERLAYS = '[role=dialog], [role=alertdialog], [role=menu]';

/** Whether the focused element has its own use for the key. */
function ownsKey(target: Element, { key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (target.matches('input, textarea')) return true;
  if (target.matches('select')) return !ctrlKey && !metaKey && key !== 'Escape';
  if (key === 'c' && getSelection()?.isCollapsed === false) return true;
  return key === 'Enter' && target.matches('button:focus-visible, a, summary');
}

function mayTake(command: Command, target: Element, press: KeyboardEvent): boolean {
  if (command.onCanvasOnly) return target.matches('body, .canvas') && isEnabled(command);
  return command.worksInFields === true || !ownsKey(target, press);
}

export function listenForShortcuts(): void {
  window.addEventListener('keydown', (event) => {
    const { target } = event;
    if (event.defaultPrevented || !(target instanceof Element) || target.closest(OVERLAYS)) return;
    const command = allCommands().find(({ shortcut }) => shortcut && matchesShortcut(event, shortcut));
    if (!command || !mayTake(command, target, event)) return;
    event.preventDefault();
    void runCommand(command);
  });
}
