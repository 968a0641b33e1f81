import { ChevronDown } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { EXPORT_COMMANDS } from '../commands/exportCommands';
import { CommandButton } from '../ui/CommandButton';
import { leaveFocus, MenuEntries } from './MenuEntries';

/** A GLB at one click, and every other export at two. */
export function ExportButton(): ReactElement {
  return (
    <span className="split-button">
      <CommandButton id="file.exportGlb" text="Export" className="button primary" />
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger className="button primary" aria-label="Other formats" title="Other formats">
          <ChevronDown />
        </DropdownMenu.Trigger>
        <DropdownMenu.Portal>
          <DropdownMenu.Content className="menu" align="end" sideOffset={4} onCloseAutoFocus={leaveFocus}>
            <MenuEntries parts={DropdownMenu} lists={(command) => EXPORT_COMMANDS.includes(command)} />
          </DropdownMenu.Content>
        </DropdownMenu.Portal>
      </DropdownMenu.Root>
    </span>
  );
}
