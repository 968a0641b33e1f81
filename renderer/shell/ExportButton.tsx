import { ChevronDown } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { EXPORT_COMMANDS } from '../commands/exportCommands';
import { CommandButton } from '../ui/CommandButton';
import { Tip } from '../ui/controls';
import { leaveFocus, MenuEntries } from '../ui/MenuEntries';

/** A GLB at one click, and every other export at two. */
export function ExportButton(): ReactElement {
  return (
    <span className="split-button">
      <CommandButton id="file.exportGlb" text="Export" className="button primary" />
      <DropdownMenu.Root modal={false}>
        <Tip label="Other formats">
          <DropdownMenu.Trigger className="button primary" aria-label="Other formats">
            <ChevronDown />
          </DropdownMenu.Trigger>
        </Tip>
        <DropdownMenu.Portal>
          <DropdownMenu.Content className="menu" align="end" sideOffset={4} onCloseAutoFocus={leaveFocus}>
            <MenuEntries parts={DropdownMenu} lists={(command) => EXPORT_COMMANDS.includes(command)} />
          </DropdownMenu.Content>
        </DropdownMenu.Portal>
      </DropdownMenu.Root>
    </span>
  );
}
