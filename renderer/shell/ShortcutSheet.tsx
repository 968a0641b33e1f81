import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactElement } from 'react';
import { grouped } from '../../shared/graph';
import { MENUS, type Command } from '../commandRegistry/command';
import { allCommands } from '../commandRegistry/registry';
import { shortcutLabel } from '../commandRegistry/shortcuts';
import { closeDialog } from '../store/dialogStore';

type Line = [action: string, keys: string | undefined];

const POINTER: Line[] = [
  ['Add a bubble', 'Double-click'],
  ['Connect', 'Drag from a rim'],
  ['Add to the selection', 'Shift+click'],
  ['Pick things by a box, in the 3D pane', 'Shift+drag'],
  ['Pan', 'Right-drag, Space'],
  ['Zoom', 'Wheel'],
];

/** Each menu's own commands, and then each of its submenus that has enough to earn a heading. */
function groupsOf(commands: Command[]): { title: string; lines: Line[] }[] {
  const hasHeading = ({ submenu }: Command): boolean =>
    submenu !== undefined && commands.filter((other) => other.submenu === submenu).length > 1;
  const inOrder = MENUS.flatMap((menu) =>
    commands.filter((command) => command.menu === menu).sort((a, b) => Number(hasHeading(a)) - Number(hasHeading(b))),
  );
  const groups = grouped(
    inOrder.map((command): [string, Line] => [
      (hasHeading(command) && command.submenu) || command.menu,
      [command.label.replace('…', ''), shortcutLabel(command)],
    ]),
  );
  return [...groups].map(([title, lines]) => ({ title, lines }));
}

export function ShortcutSheet(): ReactElement {
  const groups = groupsOf(allCommands().filter(({ shortcut }) => shortcut));
  return (
    <Dialog.Root open onOpenChange={closeDialog}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content className="dialog shortcut-sheet" aria-describedby={undefined}>
          <header>
            <Dialog.Title>Shortcuts</Dialog.Title>
            <Dialog.Close className="icon-button" aria-label="Close" title="Close  Esc">
              <X />
            </Dialog.Close>
          </header>
          <div className="scroll" tabIndex={0}>
            <div className="columns">
              {[{ title: 'Pointer', lines: POINTER }, ...groups].map(({ title, lines }) => (
                <section key={title}>
                  <h3>{title}</h3>
                  <dl>
                    {lines.map(([action, keys]) => (
                      <div key={action}>
                        <dt>{action}</dt>
                        <dd>
                          <kbd>{keys}</kbd>
                        </dd>
                      </div>
                    ))}
                  </dl>
                </section>
              ))}
            </div>
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
