import type { ReactElement } from 'react';
import type { Command } from '../../commandRegistry/command';
import { CommandMenu } from '../../ui/CommandMenu';
import { INSIDE_VIEWS } from '../viewportStore';

const hasOwnSwitch = ({ id }: Command): boolean => INSIDE_VIEWS.some((view) => id === `viewport.${view}`);

export function LevelMenus(): ReactElement {
  return (
    <div>
      <CommandMenu text="Camera" lists={({ submenu }) => submenu === '3D camera'} />
      <CommandMenu text="Show" lists={(command) => command.submenu === '3D display' && !hasOwnSwitch(command)} />
    </div>
  );
}
