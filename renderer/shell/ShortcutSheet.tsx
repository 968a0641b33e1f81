import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { ReactElement } from 'react';
import { fullLabel, MENUS } from '../commandRegistry/command';
import { allCommands } from '../commandRegistry/registry';
import { shortcutLabel } from '../commandRegistry/shortcuts';
import { closeDialog } from '../store/dialogStore';

type Line = [action: string, keys: string | undefined];

const POINTER: Line[] = [
  ['Add a bubble', 'Double-click'],
  ['Connect', 'Drag from a rim'],
  ['Add to the selection', 'Shift+click'],
  ['Pan', 'Right-drag, Space'],
  ['Zoom', 'Wheel'],
];

export function ShortcutSheet(): ReactElement {
  const commands = allCommands().filter(({ shortcut }) => shortcut);
  const groups = MENUS.map((title) => ({
    title,
    lines: commands
      .filter(({ menu }) => menu === title)
      .map((command): Line => [fullLabel(command).replace('…', ''), shortcutLabel(command)]),
  }));
  return (
    <Dialog.Root open onOpenChange={closeDialog}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content className="dialog shortcut-sheet" aria-describedby={undefined}>
          <header>
            <Dialog.Title>Shortcuts</Dialog.Title>
            <Dialog.Close className="icon-button" aria-label="Close">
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
