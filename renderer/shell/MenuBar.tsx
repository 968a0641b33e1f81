import { Check, ChevronRight } from 'lucide-react';
import { Menubar } from 'radix-ui';
import { Fragment, type ReactElement } from 'react';
import { MENUS, type Command, type MenuName } from '../commands/command';
import { allCommands, isEnabled, runCommand } from '../commands/registry';
import { shortcutLabel } from '../commands/shortcuts';

function Item({ command }: { command: Command }): ReactElement {
  const { icon: Icon, checked } = command;
  const item = { className: 'menu-item', disabled: !isEnabled(command), onSelect: () => void runCommand(command) };
  const words = (
    <>
      <span className="ellipsis">{command.label}</span>
      <kbd aria-hidden>{shortcutLabel(command)}</kbd>
    </>
  );
  return checked ? (
    <Menubar.CheckboxItem {...item} checked={checked()}>
      <i>{checked() && <Check />}</i>
      {words}
    </Menubar.CheckboxItem>
  ) : (
    <Menubar.Item {...item}>
      <i>{Icon && <Icon />}</i>
      {words}
    </Menubar.Item>
  );
}

function Submenu({ name, commands }: { name: string; commands: Command[] }): ReactElement {
  return (
    <Menubar.Sub>
      <Menubar.SubTrigger className="menu-item">
        <i />
        <span className="ellipsis">{name}</span>
        <ChevronRight />
      </Menubar.SubTrigger>
      <Menubar.Portal>
        <Menubar.SubContent className="menu" sideOffset={4} alignOffset={-4}>
          {commands.map((command) => (
            <Item key={command.id} command={command} />
          ))}
        </Menubar.SubContent>
      </Menubar.Portal>
    </Menubar.Sub>
  );
}

/** Mounted when its menu opens, so it reads the commands as they then stand. */
function Entries({ menu }: { menu: MenuName }): ReactElement[] {
  const commands = allCommands().filter((command) => command.menu === menu);
  const under = (submenu: string): Command[] => commands.filter((command) => command.submenu === submenu);
  const entries = commands.filter((command) => !command.submenu || under(command.submenu)[0] === command);
  return entries.map((command, at) => (
    <Fragment key={command.id}>
      {at > 0 && entries[at - 1].section !== command.section && <Menubar.Separator className="menu-line" />}
      {command.submenu ? (
        <Submenu name={command.submenu} commands={under(command.submenu)} />
      ) : (
        <Item command={command} />
      )}
    </Fragment>
  ));
}

/** A command may have put the focus in a field, and the menu must not take it back. */
const leaveFocus = (event: Event): void => event.preventDefault();

export function MenuBar(): ReactElement {
  return (
    <Menubar.Root className="menu-bar">
      {MENUS.map((menu) => (
        <Menubar.Menu key={menu}>
          <Menubar.Trigger>{menu}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" sideOffset={4} onCloseAutoFocus={leaveFocus}>
              <Entries menu={menu} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}
