import { ChevronDown } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import type { Command } from '../commandRegistry/command';
import { leaveFocus, MenuEntries } from './MenuEntries';

const flattened = (commands: Command[]): Command[] => commands.map((command) => ({ ...command, submenu: undefined }));

interface CommandMenuProps {
  text: string;
  lists: (command: Command) => boolean;
  align?: 'start' | 'end';
}

/** A button that opens some commands, with their names and their keys, as one list. */
export function CommandMenu({ text, lists, align = 'start' }: CommandMenuProps): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="button menu-button">
        {text}
        <ChevronDown />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align={align}
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={leaveFocus}
        >
          <MenuEntries parts={DropdownMenu} lists={lists} arranged={flattened} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
