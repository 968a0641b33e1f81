import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import type { Point } from '../../shared/geometry';
import { isEnabled } from '../commandRegistry/registry';
import { closeDialog } from '../store/dialogStore';
import { leaveFocus, MenuEntries } from '../ui/MenuEntries';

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
            lists={(command) => isEnabled(command) && (command.offeredOn?.some((kind) => kind === on) ?? false)}
          />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
