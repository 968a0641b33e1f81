import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import type { Point } from '../../shared/geometry';
import type { Command } from '../commandRegistry/command';
import { isEnabled } from '../commandRegistry/registry';
import { closeDialog } from '../store/dialogStore';
import { leaveFocus, MenuEntries } from '../ui/MenuEntries';

const MOST_ENTRIES = 10;

/** A submenu of one command is that command, and lines part only the commands of different menus. */
function shortened(offered: Command[]): Command[] {
  const commands = offered.map((command) => {
    const isAlone = !offered.some((other) => other !== command && other.submenu === command.submenu);
    return { ...command, section: command.menu, submenu: isAlone ? undefined : command.submenu };
  });
  if (new Set(commands.map(({ id, submenu = id }) => submenu)).size <= MOST_ENTRIES) return commands;
  return [
    ...commands.filter(({ isSeldomWanted }) => !isSeldomWanted),
    ...commands.flatMap((command) => (command.isSeldomWanted ? { ...command, submenu: 'More', section: 'more' } : [])),
  ];
}

/** A right drag pans, so the canvas decides when this opens, and it hangs from the point that was clicked. */
export function ContextMenu({ on, atPx }: { on: string; atPx: Point }): ReactElement {
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={closeDialog}>
      <DropdownMenu.Trigger aria-label="Actions" style={{ position: 'fixed', left: atPx.x, top: atPx.y }} />
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          side="right"
          align="start"
          sideOffset={2}
          collisionPadding={8}
          onCloseAutoFocus={leaveFocus}
          onContextMenu={(event) => event.preventDefault()}
        >
          <MenuEntries
            parts={DropdownMenu}
            arranged={shortened}
            lists={(command) => isEnabled(command) && (command.offeredOn?.some((kind) => kind === on) ?? false)}
          />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
