import { Menubar } from 'radix-ui';
import type { ReactElement } from 'react';
import { MENUS } from '../commandRegistry/command';
import { leaveFocus, MenuEntries } from '../ui/MenuEntries';

export function MenuBar(): ReactElement {
  return (
    <Menubar.Root className="menu-bar">
      {MENUS.map((menu) => (
        <Menubar.Menu key={menu}>
          <Menubar.Trigger>{menu}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" sideOffset={4} onCloseAutoFocus={leaveFocus}>
              <MenuEntries parts={Menubar} lists={(command) => command.menu === menu} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}
