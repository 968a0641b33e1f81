import { Check, ChevronRight } from 'lucide-react';
import type { DropdownMenu, Menubar } from 'radix-ui';
import { Fragment, type ReactElement } from 'react';
import type { Command } from '../commandRegistry/command';
import { allCommands, isEnabled, runCommand } from '../commandRegistry/registry';
import { shortcutLabel } from '../commandRegistry/shortcuts';

/** The widget that the entries stand in. */
type Parts = typeof Menubar | typeof DropdownMenu;

function Item({ parts: Menu, command }: { parts: Parts; command: Command }): ReactElement {
  const { icon: Icon, checked } = command;
  const item = { className: 'menu-item', disabled: !isEnabled(command), onSelect: () => void runCommand(command) };
  const whyNot = item.disabled && command.whyNot?.();
  const words = (
    <>
      <span className="ellipsis">{command.label}</span>
      {whyNot ? <small>{whyNot}</small> : <kbd aria-hidden>{shortcutLabel(command)}</kbd>}
    </>
  );
  return checked ? (
    <Menu.CheckboxItem {...item} checked={checked()}>
      <i>{checked() && <Check />}</i>
      {words}
    </Menu.CheckboxItem>
  ) : (
    <Menu.Item {...item}>
      <i>{Icon && <Icon />}</i>
      {words}
    </Menu.Item>
  );
}

function Submenu({ parts: Menu, commands }: { parts: Parts; commands: Command[] }): ReactElement {
  return (
    <Menu.Sub>
      <Menu.SubTrigger className="menu-item" disabled={!commands.some(isEnabled)}>
        <i />
        <span className="ellipsis">{commands[0].submenu}</span>
        <ChevronRight />
      </Menu.SubTrigger>
      <Menu.Portal>
        <Menu.SubContent className="menu" sideOffset={4} alignOffset={-4} collisionPadding={8}>
          {commands.map((command) => (
            <Item key={command.id} parts={Menu} command={command} />
          ))}
        </Menu.SubContent>
      </Menu.Portal>
    </Menu.Sub>
  );
}

interface MenuEntriesProps {
  parts: Parts;
  lists: (command: Command) => boolean;
  /** Gives the commands another order, or other submenus. */
  arranged?: (commands: Command[]) => Command[];
}

/** Mounted when its menu opens, so it reads the commands as they then stand. */
export function MenuEntries({ parts: Menu, lists, arranged = (same) => same }: MenuEntriesProps): ReactElement[] {
  const commands = arranged(allCommands().filter(lists));
  const under = (submenu: string): Command[] => commands.filter((command) => command.submenu === submenu);
  const entries = commands.filter((command) => !command.submenu || under(command.submenu)[0] === command);
  return entries.map((command, at) => (
    <Fragment key={command.id}>
      {at > 0 && entries[at - 1].section !== command.section && <Menu.Separator className="menu-line" />}
      {command.submenu ? (
        <Submenu parts={Menu} commands={under(command.submenu)} />
      ) : (
        <Item parts={Menu} command={command} />
      )}
    </Fragment>
  ));
}

/** A command may have put the focus in a field, and a menu that closes must not take it back. */
export const leaveFocus = (event: Event): void => event.preventDefault();
